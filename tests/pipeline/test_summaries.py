import json
import random
from itertools import groupby, pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import summ_core
from summ_core import Document, InputError, SettingsError
from summ_core.pipeline.catalogue import METHODS
from summ_core.reading.samples import SAMPLE_NAMES, sample
from summ_core.summarizing.settings.switches import ALL_SWITCHES
from summ_core.text.form import is_fragment

BOTH = ["sslda", "hmm"]
each_method = pytest.mark.parametrize("method", BOTH)
each_preset = pytest.mark.parametrize("preset", ["tuned", "paper"])

VOCABULARY = "river dam the of levee broke café Zoë 洪水 😀 $5 <b> Dr. rain farms . ! ? \n \n\n"
texts = st.lists(st.sampled_from(VOCABULARY.split(" ")), max_size=80).map(" ".join) | st.text()
runs = st.fixed_dictionaries(
    {
        "query": st.sampled_from(["", "river dam", "zebra", "the"]),
        "method": st.sampled_from(BOTH),
        "preset": st.sampled_from(["tuned", "paper"]),
        "words": st.integers(1, 80),
        "topics": st.none() | st.integers(2, 200),
        "themes": st.none() | st.integers(1, 9),
        "stories": st.none() | st.integers(1, 4),
        "th_sem": st.floats(0, 1),
        "switches": st.dictionaries(st.sampled_from(list(ALL_SWITCHES)), st.booleans(), max_size=3),
    }
)


@pytest.fixture(scope="module", params=SAMPLE_NAMES)
def sampled(request):
    chosen = sample(request.param)
    return summ_core.analyse(chosen.documents), list(chosen.references)


@given(st.lists(texts, min_size=1, max_size=4), runs)
def test_any_text_gives_exact_quotations_within_the_budget_in_any_order(contents, run):
    documents = summ_core.from_texts(contents)
    try:
        summary = summ_core.analyse(documents).summarize(**run)
    except InputError as error:
        assert "nothing to summarize" in str(error) or "No sentence fits" in str(error)
        return
    sources = {document.name: document.text for document in documents}
    quoted = [sentence.text for sentence in summary.sentences]
    assert quoted == [sources[s.document][s.start : s.end] for s in summary.sentences]
    assert 0 < summary.words <= run["words"]
    assert len(set(quoted)) == len(quoted)
    json.dumps([summary.settings, [s.score for s in summary.candidates]], allow_nan=False)
    assert summ_core.analyse(documents[::-1]).summarize(**run) == summary


@each_method
@each_preset
def test_upload_order_changes_nothing(flood, question, method, preset):
    shuffled = random.Random(0).sample(flood.documents, len(flood.documents))
    again = summ_core.analyse(shuffled).summarize(question, method, preset=preset)
    assert again == flood.summarize(question, method, preset=preset)


@each_method
@pytest.mark.parametrize("words", [20, 33, 60, 150, 700])
@pytest.mark.parametrize("th_sem", [0, None])
def test_tuned_fills_the_budget(sampled, method, words, th_sem):
    analysis, queries = sampled
    for query in (*queries, ""):
        summary = analysis.summarize(query, method, words=words, th_sem=th_sem)
        assert 0.85 * words <= summary.words <= words


@each_method
@pytest.mark.parametrize("match", ["meaning", "words"])
def test_filling_the_length_never_pushes_out_the_answer(method, match):
    answer = "The levee broke because a rusted drainage pipe had leaked."
    others = "Farmers moved their cattle to higher fields. Schools will open again early next week."
    analysis = summ_core.analyse(summ_core.from_texts(f"{others} {answer}"))
    assert (
        analysis.summarize("Why did the levee break?", method, words=14, match=match).text == answer
    )


def test_among_equals_the_sentence_that_leaves_a_gap_gives_way():
    text = "Rain fell on the northern hills. Cattle were moved to higher fields. "
    text += "Schools in the lower town will open again early next week."
    analysis = summ_core.analyse(summ_core.from_texts(text))
    assert analysis.summarize("", "lead", words=17).words == 17
    assert analysis.summarize("", "lead", words=17, switches={"filters": False}).words == 12


def test_paper_says_why_it_stops_short_and_tuned_says_what_it_relaxed(flood, question):
    short = flood.summarize(question, preset="paper", topics=3)
    assert len(short.sentences) == 3
    assert any("Stopped at" in note and "Th_sem = 0.5" in note for note in short.notes)
    assert any("raised" in note for note in flood.summarize(question, th_sem=0, words=500).notes)


@each_method
def test_summaries_read_in_order_and_stand_alone(sampled, method):
    analysis, queries = sampled
    found = [analysis.summarize(query, method)._result for query in (*queries, "")]
    for result in found:
        rows, document = list(result.rows), result.corpus.document
        keys = [*zip(result.run.headings[rows], document[rows], strict=True)]
        for key in (result.run.headings[rows].tolist(), keys):  # each stands together
            assert len(set(key)) == len([*groupby(key)])
        assert all(a < b for (k, a), (j, b) in pairwise(zip(keys, rows, strict=True)) if k == j)
    leaning = {"He", "She", "It", "They", "This", "That", "These", "Those", "But", "And"}
    quoted = [sentence.text for result in found for sentence in result.sentences]
    alone = [r.corpus.texts[row] for r in found for row in r.rows if row - 1 not in r.rows]
    assert all(text.rstrip('"”’)')[-1] in ".!" and not text[0].islower() for text in quoted)
    assert np.mean([text.split()[0] in leaning for text in alone]) < 0.15


@each_method
def test_each_query_gets_its_own_summary(sampled, method):
    analysis, queries = sampled
    assert len({analysis.summarize(query, method).text for query in (*queries, "")}) > len(queries)


@pytest.mark.parametrize(
    ("method", "setting", "values"),
    [
        ("sslda", "topics", (2, 5, 10, 20, 40, 120)),
        ("sslda", "th_sem", (0.1, 0.3, 0.5, 1)),
        ("hmm", "themes", (1, 2, 4, 8, 16)),
        ("hmm", "stories", (1, 2, 4, 8)),
    ],
)
def test_no_setting_is_dead(sampled, method, setting, values):
    analysis, queries = sampled

    def moves(query, match):
        runs = (analysis.summarize(query, method, match=match, **{setting: v}) for v in values)
        return len({run.text for run in runs}) > 1

    assert [query for query in queries if not moves(query, "words")] == []
    # The encoder rounds a little differently from one onnxruntime to the next.
    assert any(moves(query, "meaning") for query in queries)


@each_method
def test_no_weight_is_dead(sampled, method):
    analysis, queries = sampled
    plain = analysis.summarize(queries[0], method)
    for feature in plain.settings["weights"]:
        name = f"{method}.{feature}"
        moved = (analysis.summarize(queries[0], method, weights={name: w}).text for w in (5, -5))
        assert any(text != plain.text for text in moved) != (
            name in plain._result.run.tuning.idle
        ), name
    # The samples' only fragments are their headlines, which the reader sets aside.
    idle = {name.partition(".")[2] for name in plain._result.run.tuning.idle}
    assert idle <= {"states_nothing", "lead_unasked", "replies_to_it"}


# By meaning most seeds agree, and which of them do not depends on the processor.
@pytest.mark.parametrize(("match", "seeds"), [("words", 8), ("meaning", 48)])
def test_the_seed_changes_the_topics_and_some_summary(sampled, match, seeds):
    analysis, queries = sampled

    def summaries(seed):
        return [analysis.summarize(query, match=match, seed=seed).text for query in queries]

    assert len({str(analysis.topics(match=match, seed=seed)) for seed in range(8)}) > 1
    first = summaries(0)
    assert any(summaries(seed) != first for seed in range(1, seeds))


@each_method
def test_the_weight_against_fragments_acts_where_there_are_some(method):
    articles = [summ_core.Document(d.name, d.text) for d in sample("flood").documents]
    summary = summ_core.analyse(articles).summarize(
        "", method, weights={f"{method}.states_nothing": 9}
    )
    assert is_fragment(summary.sentences[0].text)


@pytest.mark.parametrize("name", ALL_SWITCHES)
def test_every_switch_changes_some_summary(flood, name):
    analysis = flood
    assert any(
        analysis.summarize(query, method, switches=others | {name: True}, **extra).text
        != analysis.summarize(query, method, switches=others | {name: False}, **extra).text
        for others in ({}, {"tied_eta": False})
        for extra in ({}, {"th_sem": 0.01}, {"preset": "paper"}, {"match": "words"})
        for query in sample("flood").references
        for method in BOTH
        if ALL_SWITCHES[name] in METHODS[method].all_switches
    )


def test_a_control_that_cannot_act_says_why(flood, question):
    printed = flood.summarize(question, "hmm", preset="paper")
    assert printed.sentences == flood.summarize("", "hmm", preset="paper").sentences
    assert any("no query" in note for note in printed.notes)
    assert "needs a query" in flood.summarize("")._result.run.tuning.idle["sslda.query_cosine"]
    plain = summ_core.analyse(summ_core.from_texts("Rain fell on the farms. The river rose."))
    assert "same value" in plain.summarize("rain")._result.run.tuning.idle["sslda.has_a_number"]


THREE = (
    "The river rose all night long. The levee broke at dawn today. Nobody was hurt by the water."
)


@each_method
@each_preset
@pytest.mark.parametrize(
    ("contents", "query", "note"),
    [
        ([THREE], "levee", "Stopped at"),
        (["Flood."], "", "Stopped at 1 of"),
        ([THREE] * 3, "levee", "same text"),
        ([THREE, "It is what it is."], "levee", "text 2"),
        ([THREE], "zebra stripes", "No word of the query"),
        ([THREE], "what is it", "names no subject"),
        ([THREE], "levee taxes on zebra imports", "barely address"),
    ],
)
def test_small_and_odd_input_gives_a_result_with_a_note(method, preset, contents, query, note):
    summary = summ_core.analyse(summ_core.from_texts(contents)).summarize(
        query, method, preset=preset
    )
    assert 1 <= len(summary.sentences) <= 3
    assert note in " ".join(summary.notes)


@pytest.mark.parametrize("aside", ["## Funding", "| Funding | Year |\n|---|---|\n| 10 | 2019 |"])
def test_a_word_that_is_only_set_aside_is_not_said_to_be_missing_from_the_documents(
    tmp_path, aside
):
    path = tmp_path / "flood.md"
    path.write_text(f"# Flood\n\n{aside}\n\n{THREE}\n")
    notes = summ_core.analyse(summ_core.read(path)).summarize("funding").notes
    assert "Query words not in any sentence: funding." in notes
    assert "in the documents" not in " ".join(notes)


def test_counts_too_large_for_the_text_are_lowered_with_a_note():
    analysis = summ_core.analyse(summ_core.from_texts(THREE))
    topics, themes = (
        analysis.summarize(topics=50),
        analysis.summarize("", "hmm", themes=9, stories=4),
    )
    assert topics.settings["topics"] == 3
    assert "K was lowered from 50 to 3" in " ".join(topics.notes)
    assert themes.settings["stories"] == 1
    assert "Stories were lowered" in " ".join(themes.notes)
    assert "Themes were lowered" in " ".join(themes.notes)


@pytest.mark.parametrize("preset", ["tuned", "paper"])
def test_more_topics_than_memory_allows_are_lowered_with_a_note(preset, monkeypatch):
    analysis = summ_core.analyse(summ_core.from_texts(THREE))
    corpus = analysis._work.corpus
    rows = len(corpus) + len(corpus.documents) + len(corpus.vocabulary)
    monkeypatch.setattr("summ_core.sslda.recipe._MOST_CELLS", 3 * rows - 1)
    summary = analysis.summarize(topics=3, preset=preset)
    assert summary.settings["topics"] == summary._result.run.topics.phi.shape[1] == 2
    assert "K was lowered from 3 to 2: more would take too much memory." in summary.notes
    assert "lowered" not in " ".join(analysis.summarize(topics=2, preset=preset).notes)


@pytest.mark.parametrize(
    ("contents", "cause"),
    [([], "no documents"), ([" \n"], "no text"), (["It is. Or not!"], "stop words")],
)
def test_nothing_to_summarize_names_the_cause(contents, cause):
    with pytest.raises(InputError, match=cause):
        summ_core.analyse(summ_core.from_texts(contents))


def test_a_budget_too_small_for_any_sentence_names_the_shortest():
    with pytest.raises(InputError, match="the shortest has 6"):
        summ_core.analyse(summ_core.from_texts(THREE)).summarize(words=3)


@pytest.mark.parametrize(
    "wrong",
    [
        {"topics": 1},
        {"topics": 2.5},
        {"th_sem": float("nan")},
        {"words": None},
        {"preset": "best"},
        {"method": "magic"},
        {"colour": 1},
        {"weights": {"sslda.beauty": 1}},
        {"weights": {"beauty": 1}},
        {"eta": {"length": [1]}},
        {"switches": {"speed": True}},
        {"keep": [("nowhere.txt", 0)]},
        {"without": 7},
    ],
    ids=str,
)
def test_a_wrong_setting_is_refused(flood, wrong):
    with pytest.raises(SettingsError):
        flood.summarize("flood", **wrong)


def test_two_documents_with_one_name_are_both_kept():
    analysis = summ_core.analyse([Document("a", "Rain fell hard."), Document("a", "Dams held.")])
    assert [document.name for document in analysis.documents] == ["a", "a (2)"]


@each_preset
@pytest.mark.parametrize("method", METHODS)
def test_a_summary_does_not_depend_on_the_runs_before_it(question, method, preset):
    documents = sample("flood").documents[:4]
    used = summ_core.analyse(documents)
    asked = {"query": question, "method": method, "preset": preset, "topics": 6}
    moves = [{"query": "farms"}, {"words": 60}, {"weights": {"sslda.length": 3}}, {"seed": 1}]
    moves += [{"switches": {name: preset == "paper"}} for name in ("tied_eta", "quote_runs")]
    for move in moves if method in BOTH else moves[:1]:
        used.summarize(**asked)
        after, fresh = (a.summarize(**asked | move) for a in (used, summ_core.analyse(documents)))
        assert (after.sentences, after.candidates) == (fresh.sentences, fresh.candidates)


def test_new_controls_need_no_refit(flood, question, monkeypatch):
    for method in BOTH:
        flood.summarize(question, method)
    monkeypatch.setattr("summ_core.sslda.paper.fit_topics", None)
    monkeypatch.setattr("summ_core.mkm_hmm.paper.estimate", None)
    for method in BOTH:
        weights = {f"{method}.dangling": 2}
        assert flood.summarize("farms", method, words=60, th_sem=0.5, weights=weights).sentences
