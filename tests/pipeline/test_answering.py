"""What the summaries say. The texts are model-written."""

import json
import re

import numpy as np
import pytest

import summ_core
from summ_core.app.compare.board import board
from summ_core.app.save.reports import REPORTS
from summ_core.pipeline.running import request_for
from summ_core.pipeline.side import Side
from summ_core.project.choices import Project
from summ_core.project.results import ProjectResults
from summ_core.project.teaching.lesson import REWORDED
from summ_core.reading.samples import SAMPLE_NAMES, sample
from summ_core.summarizing.features.catalogue import FEATURES
from summ_core.summarizing.settings.values import Settings
from summ_core.summarizing.weights import shipped, to_json
from summ_core.text.form import is_dangling, is_signpost, refers_back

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
        assert flood.summarize(query, method).text.count("2,300") <= 1


@each_method
def test_the_answers_on_the_flood_tell_of_the_breach_once(flood, method):
    for query in sample("flood").references:
        text = flood.summarize(query, method).text
        assert not ("broke through a levee" in text and "levee collapsed" in text)


@each_method
def test_a_general_summary_passes_over_an_opening_anecdote(flood, method):
    text = flood.summarize("", method).text
    assert "levee" in text and "catfish" not in text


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
    assert not any(flaw(text) for flaw in (refers_back, is_dangling, is_signpost))


@each_method
@each_match
def test_of_two_sentences_that_say_the_same_the_one_that_stands_alone_wins(method, match):
    alone, leaning = (
        f"{s} leaked for two whole winters beneath the levee." for s in ("A pipe", "This pipe")
    )
    analysis = analysed(f"{FILLER} {leaning}", f"{FILLER} {alone}")
    assert analysis.summarize("What leaked?", method, words=10, match=match).text == alone


@each_method
@each_match
@pytest.mark.parametrize(
    "lure",
    [
        "In this section we report how the cache evicts old pages from memory.",
        "How does the cache evict its old pages from memory, then?",
    ],
)
def test_a_signpost_or_an_echo_of_the_question_loses_to_the_answer(method, match, lure):
    answer = "The cache evicts the pages that have gone unread for longest."
    analysis = analysed(f"{FILLER} {lure} {answer}")
    asked = "How does the cache evict old pages?"
    assert analysis.summarize(asked, method, words=13, match=match).text == answer


def is_weak(analysis, query, **settings):
    """The reranker has no say in it, and would take most of the time."""
    return analysis.summarize(query, rerank=False, **settings).weak_match


def test_a_question_is_weak_for_the_other_samples_and_not_for_its_own(samples):
    def weak(analysis, name):
        return [is_weak(analysis, query) for query in sample(name).references]

    for name, analysis in samples.items():
        assert not any(weak(analysis, name))
        assert not is_weak(analysis, REWORDED[name])
        assert is_weak(analysis, "What is the best way to bake bread?")
    assert weak(samples["transit"], "health")[0] and weak(samples["health"], "transit")[0]


@pytest.mark.parametrize(
    ("query", "absent"),
    [
        ("Why did the tram drivers strike?", "tram, strike"),
        ("What caused the earthquake?", "earthquake"),
        ("How many people died in the wildfire?", "wildfire"),
        ("What damage did the tornado do?", "tornado"),
    ],
)
def test_a_question_on_a_subject_that_no_document_has_is_weak(flood, query, absent):
    summary = flood.summarize(query)
    assert summary.weak_match and f"Query words not in any sentence: {absent}." in summary.notes


@each_match
@pytest.mark.parametrize(
    "query",
    [
        "What happened?",
        "Summarize the main points",
        "What are the recommendations?",
        "What are the conclusions?",
    ],
)
def test_a_question_that_suits_any_documents_is_not_weak(samples, query, match):
    assert not any(is_weak(each, query, match=match) for each in samples.values())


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


def test_the_svm_follows_the_match(flood, question):
    for match in ("meaning", "words"):
        settings = flood.summarize(question, "svm", match=match).settings
        assert settings["match"] == match
        assert ("meaning_cosine" in settings["weights"]) == (match == "meaning")


def test_the_summary_has_about_the_questions_mix_of_topics_and_not_the_texts(samples):
    def distances(summary):
        run, lengths = summary._result.run, summary._result.corpus.lengths
        rows, phi, wanted = run.selection.rows, run.topics.fit.phi, np.exp(run.topics.log_query)
        mix = lengths[rows] @ phi[rows] / lengths[rows].sum()
        return np.abs(mix - wanted).sum(), np.abs(mix - phi.mean(axis=0)).sum()

    from_question, from_text = np.mean([*map(distances, runs(samples, "sslda"))], axis=0)
    assert from_question < 0.7 * from_text


def test_a_quoted_sentence_and_its_copy_use_up_their_topics_share(flood):
    result = flood.summarize("How many homes were damaged?")._result
    proportion, first = result.run.proportion, result.run.selection.rows[0]
    same = [
        row for row, text in enumerate(result.corpus.texts) if text == result.corpus.texts[first]
    ]
    assert len(same) == 2
    used = proportion.wanted - proportion.left([first])
    assert used.sum() == pytest.approx(0.98 * proportion.chances[same].sum())
    assert used.argmax() == proportion.phi[first].argmax()


def test_some_sentence_loses_because_its_topic_was_covered(samples):
    reasons = (
        summ_core.explain(summary, sentence).reason
        for summary in runs(samples, "sslda")
        for sentence in sorted(summary.candidates, key=lambda each: -each.score)[:12]
    )
    assert any("Its topic was already covered" in reason for reason in reasons)


@pytest.mark.parametrize(
    ("method", "one", "other"),
    [
        ("sslda", {"topics": 2}, {"topics": 20}),
        ("sslda", {}, {"switches": {"use_topics": False}}),
        ("hmm", {"themes": 2}, {"themes": 8}),
    ],
    ids=str,
)
def test_a_models_own_mechanism_decides_many_picks(samples, method, one, other):
    pairs = zip(runs(samples, method, **one), runs(samples, method, **other), strict=True)
    assert np.mean([s.text not in b.text for a, b in pairs for s in a.sentences]) > 0.15


def test_the_hmm_quotes_passages_where_sslda_quotes_sentences(samples):
    def joined(method):
        found = (summary._result.rows for summary in runs(samples, method))
        return np.mean([row - 1 in rows or row + 1 in rows for rows in found for row in rows])

    assert joined("hmm") > max(0.45, joined("sslda") + 0.15)


def test_the_hmm_gives_a_sentence_the_one_that_it_leans_on():
    cause = "Now and then the lease on a chunk runs out unrenewed."
    effect = "When this happens, the master elects a new primary replica."
    analysis = analysed(f"{FILLER} {cause} {effect} Primary schools elect their prefects.")
    summary = analysis.summarize("When is a new primary replica elected?", "hmm", words=22)
    assert summary.text.splitlines() == [cause, effect]
    assert len(summary._result.passages()) == 1


@each_method
def test_a_summary_stands_under_the_labels_of_its_topics_or_themes(flood, question, method):
    results = ProjectResults(Project(flood.documents, question, sides=(Side(method),)), flood._work)
    summary = results.summaries[0]
    groups = results.groups(summary)
    labels = [groups.label(group) for group in dict.fromkeys(groups.of[list(summary.rows)])]
    assert re.findall("### (.*)", REPORTS[".md"](results)) == labels
    assert board(results).count('class="heading"') == len(labels) > 0


def test_the_opening_summaries_both_answer_and_differ(flood, question):
    sslda, hmm = (flood.summarize(question, method) for method in ("sslda", "hmm"))
    for summary in (sslda, hmm):
        assert all(cause in summary.text for cause in ("rain", "Kelder Dam"))
    shared = {s.text for s in sslda.sentences} & {s.text for s in hmm.sentences}
    assert min(len(sslda.sentences), len(hmm.sentences)) - len(shared) >= 2
    assert flood.summarize(question, topics=2).text != sslda.text


@each_method
def test_the_opening_summary_has_a_warning_that_failed(flood, question, method):
    assert re.search(
        "Engineers warned|siren .* never sounded", flood.summarize(question, method).text
    )


@each_method
@each_match
def test_a_tuned_model_has_at_most_fourteen_weights(flood, method, match):
    assert 8 <= len(flood.summarize("levee", method, match=match).settings["weights"]) <= 14


def test_the_shipped_weights_name_only_features_that_exist():
    tables = json.loads(to_json(shipped()))["tables"]
    for name in (name for name in tables if name.startswith(("sslda", "hmm", "svm"))):
        assert set(tables[name]) <= set(FEATURES), name
