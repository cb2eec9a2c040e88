from dataclasses import astuple

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from summ_core.evaluation.rouge import METRICS, Score, matched_spans, mode_for, rouge
from summ_core.evaluation.rouge_stems import rouge_stem
from summ_core.evaluation.rouge_tokens import first_words, tokens_of
from summ_core.support.errors import InputError, SettingsError

SUMMARY = (
    "The council's agreement on flood-barriers was signed in 2031, at a cost of $4.5 million.\n"
    "Environmental groups accidentally praised the barriers, and the café owners agreed."
)
REFERENCES = [
    "The council agreed to build flood barriers for 4.5 million. The environment groups objected.",
    "After an accident at the café, owners signed an agreement: the barriers cost the council.",
    "Barriers against floods will be built in 2031 - groups of owners are praising the signing.",
]
# (recall, precision, F) for each metric, from ROUGE-1.5.5.pl -n 2 -2 4 -u -x -f A -p 0.5,
# with -m (and no WordNet exceptions) to stem and -l to limit.
PERL_SCORES = [
    (
        {"stem": False},
        [(0.62222, 0.32184, 0.42424), (0.21429, 0.10714, 0.14286), (0.24324, 0.11392, 0.15517)],
    ),
    ({}, [(0.73333, 0.37931, 0.5), (0.2619, 0.13095, 0.1746), (0.3018, 0.14135, 0.19253)]),
    (
        {"limit": 9},
        [(0.37037, 0.30303, 0.33333), (0.125, 0.1, 0.11111), (0.14912, 0.11333, 0.12878)],
    ),
]
PERL_LEAVING_ONE_OUT = [
    [(0.73333, 0.37931, 0.5), (0.21429, 0.10714, 0.14286), (0.26351, 0.12342, 0.1681)],
    [(0.7, 0.36207, 0.47727), (0.25, 0.125, 0.16667), (0.30405, 0.14241, 0.19397)],
    [(0.76667, 0.39655, 0.52273), (0.32143, 0.16071, 0.21428), (0.33784, 0.15823, 0.21552)],
]


def table(result):
    return np.array([astuple(result.scores[metric]) for metric in METRICS])


def marked(text, others, n, mode="ascii", **options):
    return [text[start:end] for start, end in matched_spans(text, others, n, mode=mode, **options)]


@pytest.mark.parametrize(("options", "expected"), PERL_SCORES)
def test_scores_equal_the_perl_scripts(options, expected):
    assert table(rouge(SUMMARY, REFERENCES, **options)) == pytest.approx(
        np.array(expected), abs=1e-4
    )


def test_jackknife_averages_over_leaving_one_reference_out():
    expected = np.mean(PERL_LEAVING_ONE_OUT, axis=0)
    assert table(rouge(SUMMARY, REFERENCES, jackknife=True)) == pytest.approx(expected, abs=1e-4)


def test_jackknife_keeps_a_lone_reference():
    assert rouge(SUMMARY, REFERENCES[:1], jackknife=True) == rouge(SUMMARY, REFERENCES[:1])


def test_stems_have_the_perl_scripts_quirks():
    stems = {"accidental": "accid", "agreement": "agreem", "additionally": "addit", "was": "was"}
    assert {word: rouge_stem(word) for word in stems} == stems


@pytest.mark.parametrize("summary", ["", " \n", "?!"])
def test_an_empty_summary_scores_zero(summary):
    assert not table(rouge(summary, REFERENCES)).any()


@pytest.mark.parametrize("references", [[], [""], ["Rain fell.", " \n"], "Rain"])
def test_missing_references_are_refused(references):
    with pytest.raises(InputError, match="eference"):
        rouge(SUMMARY, references)


@pytest.mark.parametrize("options", [{"limit": 0}, {"mode": "latin"}])
def test_bad_settings_are_refused(options):
    with pytest.raises(SettingsError):
        rouge(SUMMARY, REFERENCES, **options)


@pytest.mark.parametrize(
    "text", ["Река вышла из берегов", "河水上涨了", "नदी में बाढ़ आई", "น้ำท่วมเมือง"]
)
def test_unicode_mode_scores_what_ascii_mode_zeroes(text):
    in_unicode, in_ascii = rouge(text, [text], mode="unicode"), rouge(text, [text])
    assert (in_unicode.mode, in_ascii.mode) == ("unicode", "ascii")
    assert set(in_unicode.scores.values()) == {Score(1, 1, 1)}
    assert set(in_ascii.scores.values()) == {Score(0, 0, 0)}


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("Straße ﬁn ＡＢ１", ["strasse", "fin", "ab1"]),
        ("Cafe\u0301, CAFÉ", ["café", "café"]),
        ("नदी में", ["नदी", "में"]),
        ("GPS信号。ｶﾞす", ["gps", "信", "号", "ガ", "す"]),
        ("ท่วม", ["ท่", "ว", "ม"]),
        ("강이 넘쳤다", ["강이", "넘쳤다"]),
    ],
)
def test_unicode_tokens(text, tokens):
    assert tokens_of(text, "unicode", stem=False) == tokens


def test_a_limit_counts_unspaced_characters_as_words():
    assert first_words("“河水，上涨了”", 3, "unicode") == "“河水，上"


@given(st.text(st.characters(min_codepoint=32, max_codepoint=126)), st.integers(1, 5))
def test_the_modes_agree_on_ascii_text(text, limit):
    assert tokens_of(text, "unicode", stem=False) == tokens_of(text, "ascii", stem=False)
    assert first_words(text, limit, "unicode") == first_words(text, limit, "ascii")


@pytest.mark.parametrize(
    ("texts", "mode"),
    [
        ([SUMMARY, *REFERENCES], "ascii"),
        (["“Rain” — again…"], "ascii"),
        ([], "ascii"),
        (["Der Fluss trat am Montag über die Ufer."], "unicode"),
        (["The river rose.", "河水上涨了"], "unicode"),
    ],
)
def test_mode_follows_the_share_of_other_letters(texts, mode):
    assert mode_for(iter(texts)) == mode


def test_overlapping_bigrams_are_marked_as_one_span():
    text = "Heavy rains flooded the town, then the mill."
    assert marked(text, ["heavy rain floods", "The mill"], 2) == ["Heavy rains flooded", "the mill"]
    assert marked(text, ["heavy rain floods"], 2, stem=False) == []


def test_marks_are_clipped_to_the_most_that_one_text_has():
    spans = matched_spans("go go go go", ["go", "go on, go"], 1, mode="ascii")
    assert spans == [(0, 2), (3, 5)]


def test_marks_index_the_text_as_given():
    assert marked("ﬁne Straße 河水涨", ["STRASSE 河水"], 1, "unicode") == ["Straße", "河水"]


@given(st.text(), st.text(), st.sampled_from([1, 2]))
def test_marks_are_ordered_and_apart(text, other, n):
    spans = matched_spans(text, [other, text[::2]], n, mode="unicode", stem=False)
    edges = [edge for span in spans for edge in span]
    assert edges == sorted(set(edges))
    assert all(0 <= edge <= len(text) for edge in edges)
