"""What the summaries say. The texts are model-written."""

import json
from pathlib import Path

import numpy as np
import pytest
from summ_core.features.genre import narrative

import summ_core
from summ_core.features.catalogue import FEATURES
from summ_core.features.meaning import _without_subject
from summ_core.pipeline import request_for
from summ_core.reading.samples import SAMPLE_NAMES, sample
from summ_core.settings.values import Settings
from summ_core.teaching.lesson import REWORDED
from summ_core.text.form import are_symbolic, defines_symbol, is_dangling, is_signpost, refers_back
from summ_core.weights import shipped, to_json

each_method = pytest.mark.parametrize("method", ["sslda", "hmm"])
each_match = pytest.mark.parametrize("match", ["meaning", "words"])
FILLER = (
    "Farmers moved their cattle to higher fields before dark. "
    "Schools in the valley will open again early next week. "
    "A brass band played in the market square on Sunday."
)


@pytest.fixture(scope="module")
def samples():
    return {name: summ_core.analyse(sample(name).documents) for name in SAMPLE_NAMES}


def analysed(*texts):
    return summ_core.analyse(summ_core.from_texts(texts))


def runs(samples, method, **settings):
    for name, analysis in samples.items():
        for query in sample(name).references:
            yield analysis.summarize(query, method, **settings)


def column(analysis, feature, query):
    return FEATURES[feature].column(request_for(analysis._work, query, Settings()))


@pytest.mark.parametrize("method", ["sslda", "semantic"])
def test_a_question_in_other_words_is_answered_by_meaning_alone(flood, method):
    def cattle(match):
        return "1,100 cattle" in flood.summarize(REWORDED["flood"], method, match=match).text

    assert cattle("meaning") and not cattle("words")


@each_method
def test_the_flood_summaries_tell_each_thing_once(flood, method):
    for query in (*sample("flood").references, ""):
        text = flood.summarize(query, method).text
        assert text.count("2,300") <= 1
        assert not ("broke through a levee" in text and "levee collapsed" in text)


@each_method
def test_a_paraphrase_is_turned_away_and_another_fact_is_not(method):
    analysis = analysed(
        f"The storm wrecked about 400 houses along the coast. {FILLER}",
        "Some 400 coastal homes were destroyed by the hurricane. Ferries sail again on Friday.",
        "The storm also cut the power to two hospitals. Bakers gave their loaves away.",
    )
    text = analysis.summarize("What damage did the storm do?", method, words=30).text
    assert text.count("400") == 1 and "hospitals" in text


@each_match
def test_th_sem_acts_over_its_whole_range(match):
    told = [
        "The flood damaged about 2,300 homes in the county, the survey found on Monday.",
        "The flood damaged about 2,300 homes in the county, the survey found.",
        "About 2,300 homes in the county were damaged by the flood.",
        "Some 2,300 homes were damaged when the river rose.",
    ]
    documents = [*sample("flood").documents, *summ_core.from_texts(told)]
    analysis, query = summ_core.analyse(documents), "How many homes did the flood damage?"
    found = [
        analysis.summarize(query, th_sem=th_sem, match=match).text
        for th_sem in (0.05, 0.25, 0.5, 0.75, 1)
    ]
    times = [text.count("2,300") for text in found]
    assert len(set(found)) == 5
    assert times == sorted(times) and times[0] == 1 and times[-1] >= 4


@pytest.mark.parametrize(
    "text",
    [
        "The minister announced the measure at the daily briefing.",
        "The measure would apply to people on trains.",
        "The warnings apply from tomorrow night.",
        "If these findings are right, the risk is small.",
        "Ana Reyes had 54.",
        "As a result, the master is lightly loaded.",
    ],
)
def test_a_sentence_that_cannot_stand_alone_is_noticed(text):
    assert refers_back(text)


@pytest.mark.parametrize(
    "text",
    [
        "The council passed the ban on wood stoves.",
        "The decision to close the dam came too late.",
        "Ana Reyes had 54 delegates.",
    ],
)
def test_a_sentence_that_names_its_subject_is_no_flaw(text):
    assert not any(flaw(text) for flaw in (refers_back, is_dangling, is_signpost, defines_symbol))


def test_two_symbols_make_a_sentence_symbolic_whatever_the_others_hold():
    texts = ["Prices rose.", "So a = b.", "So a ≤ b ≤ c.", "Take {x}."]
    assert are_symbolic(texts) == [False, False, True, True]
    assert [are_symbolic([text]) for text in texts] == [[False], [False], [True], [True]]


@each_method
@each_match
def test_picks_that_lean_on_another_sentence_are_rare(samples, method, match):
    picks = [s.text for each in runs(samples, method, match=match) for s in each.sentences]
    assert np.mean([is_dangling(text) or refers_back(text) for text in picks]) <= 0.1


@each_method
@each_match
@pytest.mark.parametrize(
    "lure",
    [
        "In this section we report how the cache evicts old pages from memory.",
        "Let e denote the number of old pages that the cache evicts.",
        "The measure changes which pages the cache evicts from its memory.",
    ],
)
def test_a_signpost_a_definition_or_a_vague_sentence_loses_to_the_answer(method, match, lure):
    answer = "The cache evicts the pages that have gone unread for longest."
    analysis = analysed(f"{FILLER} {lure} {answer}")
    asked = "How does the cache evict old pages?"
    assert analysis.summarize(asked, method, words=13, match=match).text == answer


def test_a_question_is_weak_for_the_other_samples_and_not_for_its_own(samples):
    def weak(analysis, name):
        return [analysis.summarize(query).weak_match for query in sample(name).references]

    for name, analysis in samples.items():
        assert not any(weak(analysis, name))
        assert not analysis.summarize(REWORDED[name]).weak_match
        assert analysis.summarize("What is the best way to bake bread?").weak_match
    assert weak(samples["transit"], "health")[0] and weak(samples["health"], "transit")[0]


@pytest.mark.parametrize(
    ("asked", "written"),
    [
        ("organisation", "organization"),
        ("organization", "organisation"),
        ("istanbul", "İstanbul"),
        ("İstanbul", "Istanbul"),
        ("harbour", "harbor"),
    ],
)
def test_by_words_one_spelling_finds_another(asked, written):
    answer = f"Little was heard from {written} after the long winter."
    summary = analysed(f"{FILLER} {answer}").summarize(asked, words=10, match="words")
    assert (summary.text, summary.weak_match) == (answer, False)


def test_a_german_question_finds_its_answer_in_a_compound():
    answer = "Die Brückensanierung kostete am Ende 14 Millionen Euro."
    analysis = analysed(
        "Der Stadtrat tagte am Montag bis in die Nacht. Viele Bürger waren in den Saal gekommen. "
        f"{answer} Die Schulen der Stadt bleiben bis zum Sommer geschlossen."
    )
    assert analysis.summarize("Wie viel Geld floss in die Sanierung?", words=9).text == answer


def test_the_querys_phrases_count_in_their_own_order_only():
    analysis = analysed("The dog bit the man badly. The man bit the dog badly. Rain fell all day.")
    first, second, third = column(analysis, "query_phrases", "Which dog bit a postman?")
    assert first == pytest.approx(1 / 3) and second == third == 0


def test_a_question_is_also_read_without_the_sets_subject(flood):
    def facet(query):
        request = request_for(flood._work, query, Settings())
        return " ".join(_without_subject(request.corpus, request.query).split())

    assert facet("Who paid for the flood repairs?") == "Who paid for the repairs?"
    assert facet("Who paid for the repairs?") == facet("The flood") == ""


def test_a_deed_answers_what_was_done_and_not_when():
    analysis = analysed("The mayor closed the schools. The fever came from the coast.")
    assert column(analysis, "answer_words", "What steps were taken?").tolist() == [1, 0]
    assert column(analysis, "answer_words", "When did it begin?").tolist() == [0, 0]


def test_the_svm_follows_the_match(flood, question):
    for match in ("meaning", "words"):
        settings = flood.summarize(question, "svm", match=match).settings
        assert settings["match"] == match
        assert ("meaning_cosine" in settings["weights"]) == (match == "meaning")


def test_only_a_long_text_about_people_is_a_narrative():
    story = " ".join(f"She walked to gate {n} alone." for n in range(300))
    paper = " ".join(f"The server writes block {n} twice." for n in range(300))
    corpus = analysed(story, paper, "She walked home. He stayed behind.")._work.corpus
    assert narrative(corpus)[corpus.position == 0] == pytest.approx([0.9, 0, 0])


def test_topics_keep_the_summary_nearer_to_the_querys_mix(samples):
    def distance(summary):
        run, lengths = summary._result.run, summary._result.corpus.lengths
        rows = run.selection.rows
        mix = lengths[rows] @ run.topics.fit.phi[rows] / lengths[rows].sum()
        return np.abs(mix - np.exp(run.topics.log_query)).sum()

    with_topics, without = (
        np.mean([distance(each) for each in runs(samples, "sslda", switches={"use_topics": on})])
        for on in (True, False)
    )
    assert with_topics < without


def test_some_sentence_loses_because_its_topic_was_covered(samples):
    reasons = (
        summ_core.explain(summary, sentence).reason
        for summary in runs(samples, "sslda")
        for sentence in sorted(summary.candidates, key=lambda each: -each.score)[:12]
    )
    assert any("Its topic was already covered" in reason for reason in reasons)


def test_the_hmm_tours_more_themes_than_sslda(samples):
    toured, focused = [], []
    for hmm, sslda in zip(runs(samples, "hmm"), runs(samples, "sslda"), strict=True):
        theme = hmm._result.run.fit.theme
        toured.append(len(set(theme[list(hmm._result.rows)])))
        focused.append(len(set(theme[list(sslda._result.rows)])))
    assert np.mean(toured) >= np.mean(focused) + 0.5


def test_the_opening_summaries_both_answer_and_differ(flood, question):
    sslda, hmm = (flood.summarize(question, method) for method in ("sslda", "hmm"))
    for summary in (sslda, hmm):
        assert all(cause in summary.text for cause in ("rain", "Kelder Dam", "Engineers warned"))
    shared = {s.text for s in sslda.sentences} & {s.text for s in hmm.sentences}
    assert min(len(sslda.sentences), len(hmm.sentences)) - len(shared) >= 2
    assert flood.summarize(question, topics=2).text != sslda.text


def test_weights_from_before_the_encoder_rank_as_they_did_by_either_match(flood, question):
    trained = summ_core.load_weights(Path(__file__).parent / "fixtures" / "weights-v1.json")
    by_meaning, by_words = (
        flood.summarize(question, trained=trained, match=match) for match in ("meaning", "words")
    )
    assert [s.score for s in by_meaning.candidates] == pytest.approx(
        [s.score for s in by_words.candidates]
    )
    assert any("learned without the encoder" in note for note in by_meaning.notes)


def test_the_shipped_weights_name_only_features_that_exist():
    tables = json.loads(to_json(shipped()))["tables"]
    for name in (name for name in tables if name.startswith(("sslda", "hmm", "svm"))):
        assert set(tables[name]) <= set(FEATURES), name
