"""The tuned topics and themes, and their labels."""

import json
import re

import numpy as np
import pytest
from planted import documents, pair_agreement, sentence

import summ_core
from summ_core.app.html import bands
from summ_core.app.themes import themes
from summ_core.cli import main
from summ_core.mkm_hmm.emissions import UNIGRAM
from summ_core.mkm_hmm.hmm import estimate
from summ_core.mkm_hmm.records import StoryText
from summ_core.mkm_hmm.tuned import THEME_DEPARTURES, score_left_out
from summ_core.project.choices import Project
from summ_core.project.results import ProjectResults
from summ_core.reading.clusters import read_clusters
from summ_core.reading.samples import sample
from summ_core.sslda import model, tuned
from summ_core.sslda.context import neighbour_weights
from summ_core.summarizing.settings import switches
from summ_core.text.corpus import build_corpus
from summ_core.text.labels import phrase_labels

SAMPLES = ("flood", "health", "transit")
each_match = pytest.mark.parametrize("match", ["meaning", "words"])


@pytest.fixture(scope="module", params=SAMPLES)
def analysis(request):
    return summ_core.analyse(sample(request.param).documents)


def results_of(analysis, **values):
    return ProjectResults(Project(analysis.documents, "", values), analysis._work)


def labels_of(*groups):
    corpus = build_corpus(summ_core.from_texts(groups))
    return phrase_labels(corpus, corpus.document, len(groups))


def test_context_is_a_weighted_mean_that_stays_in_its_document():
    weights = neighbour_weights(np.array([0, 0, 0, 0, 1])).toarray()
    assert weights[1] == pytest.approx(np.array([0.5, 1, 0.5, 0.25, 0]) / 2.25)
    assert weights[4].tolist() == [0, 0, 0, 0, 1]


@each_match
def test_the_bound_in_context_never_falls(analysis, match, monkeypatch):
    never_met = model.Tolerance(gain=-np.inf)
    monkeypatch.setitem(tuned.DEPARTURES[switches.STEADY_START], "tolerance", never_met)
    fit = results_of(analysis, match=match, seed=7).inferred.fit
    assert fit.context.weights is not None and (fit.directions is None) == (match == "words")
    assert len(fit.bounds) == model.MAX_SWEEPS and fit.bounds[-1] > fit.bounds[0]
    assert np.diff(fit.bounds).min() > -1e-3  # the encoder's vectors have seven digits


def test_a_sentence_of_common_words_takes_its_neighbours_topic():
    plans = [[0] * 5 + [18] + [0] * 5 + [1] * 5 + [18] + [1] * 5] * 4
    found = summ_core.analyse(documents(plans)).topics(topics=2, match="words")
    assert found[0] == found[3] and len(set(found[0][:11])) == len(set(found[0][11:])) == 1
    assert found[0][5] != found[0][16]


@each_match
def test_topics_are_few_steady_and_no_copy_of_the_themes(analysis, match):
    def agreement(**settings):
        first, *others = (
            np.concatenate(analysis.topics(match=match, seed=seed, **settings)) for seed in range(5)
        )
        return np.mean([pair_agreement(first, other) for other in others])

    assert agreement() > 1.25 * agreement(switches={"steady_start": False})
    results = results_of(analysis, match=match)
    assert len(results.topics.used) == 11
    assert pair_agreement(results.topics.of, results.themes.of) < 0.5
    assert np.mean([len(results.topics.documents(k)) for k in results.topics.used]) > 2


@each_match
@pytest.mark.parametrize("emission", ["unigram", "poisson"])
@pytest.mark.parametrize("count", [None, 3, 20])
def test_the_hmm_converges_and_tags_its_own_documents_as_it_segments_them(
    analysis, match, emission, count
):
    settings = {"match": match, "emission": emission, "themes": count}
    results = results_of(analysis, **settings)
    assert {story.training.ending for story in results.theme_fit.stories} == {"converged"}
    assert analysis.segment(analysis.documents, **settings) == analysis.segment(**settings)
    assert themes.unsettled(results) == []


def test_an_hmm_that_goes_in_a_circle_says_how_many_sentences_swap(flood, monkeypatch):
    monkeypatch.setitem(THEME_DEPARTURES[switches.LEAVE_OUT], "left_out", (1.0,))
    results = results_of(flood, match="words", switches={"shared_themes": False})
    training = results.theme_fit.stories[0].training
    before_that, last_but_one, last = (each.path for each in training.passes[-3:])
    assert np.array_equal(before_that, last)
    assert f"as {np.sum(last != last_but_one)} sentences kept" in themes.unsettled(results)[0]


def test_leaving_out_a_share_of_a_sentence_equals_taking_it_from_its_theme(flood):
    counts, labels, lengths = (
        flood._work.corpus.counts[:6],
        np.array([0, 0, 0, 1, 1, 1]),
        np.array([6]),
    )
    meanings = np.random.default_rng(0).normal(size=(6, 4))
    whole = estimate(counts, lengths, labels, UNIGRAM, 0.4, 0, meanings)
    found = score_left_out(whole, StoryText(counts, counts, lengths, meanings), labels, 0.6)
    kept = np.array([0.4, 1, 1, 1, 1, 1])[:, None]
    less = estimate((counts * kept).tocsr(), lengths, labels, UNIGRAM, 0.4, 0, meanings * kept)
    assert found[0] == pytest.approx(less.log_emissions(counts, meanings)[0])


@each_match
def test_long_documents_have_themes_inside_them(match):
    papers = documents([np.repeat(range(first, first + 3), 50) for first in (0, 3, 6)])
    found = summ_core.analyse(papers).segment(match=match)
    assert pair_agreement(np.concatenate(found), np.repeat(range(9), 50)) == 1


@each_match
def test_themes_recur_across_papers_that_each_have_their_own_jargon(match):
    """Every sentence is half on its section's subject, and half in its paper's own words."""
    random, plan = np.random.default_rng(0), np.repeat(range(3), 40)

    def paper(number):
        halves = (
            f"{sentence(random, section, 0)[:-1]} {sentence(random, 5 + number, 0).lower()}"
            for section in np.roll(plan, 40 * number)
        )
        return summ_core.Document(str(number), " ".join(halves))

    analysis = summ_core.analyse([*map(paper, range(4))])
    planted = np.concatenate([np.roll(plan, 40 * number) for number in range(4)])
    assert pair_agreement(np.concatenate(analysis.segment(match=match, themes=3)), planted) > 0.9
    apart = analysis.segment(match="words", themes=3, switches={"shared_themes": False})
    assert pair_agreement(np.concatenate(apart), planted) < 0.6


def test_unrelated_long_documents_fall_into_separate_stories():
    texts = [" ".join(d.text for d in sample(name).documents) for name in SAMPLES]
    themes = summ_core.analyse(summ_core.from_texts(texts)).segment()
    assert sum(len(set(own)) for own in themes) == len(set().union(*themes)) > len(texts)


def test_a_label_is_made_of_a_groups_own_noun_phrases():
    water, farms = labels_of(
        "They said the tap water made 40 people ill. Boil the tap water, they said. "
        "The sewage reached the town. Sewage reached the wells on Monday.",
        "They said the cattle drowned in the town. They made 40 of the cattle go. "
        "New Orleans sent hay. Farmers thanked New Orleans on Monday.",
    )
    assert set(water.split(", ")[:2]) == {"tap water", "sewage"}
    assert set(farms.split(", ")[:2]) == {"cattle", "New Orleans"}


def test_labels_in_other_scripts_are_whole_words_and_numbers_make_none():
    assert labels_of("नदी में बाढ़ आई। बाढ़ से खेत डूबे।")[0].startswith("बाढ़")
    assert labels_of("洪水淹没了农田。洪水冲毁了桥梁。")[0].startswith("洪水")
    assert labels_of("12 40. 7 19.") == ("",)


@each_match
def test_no_label_of_a_sample_is_a_number_or_shares_a_phrase(analysis, match):
    results = results_of(analysis, match=match)
    for groups in (results.topics, results.themes):
        phrases = [phrase for k in groups.used for phrase in groups.name(k).split(", ")]
        assert len(set(phrases)) == len(phrases) >= 2 * len(groups.used)
        assert not re.search(r"\b(said|made|\d+)\b", " ".join(phrases))


def test_a_topic_near_the_query_is_not_folded_into_the_others(flood):
    topics, mix = results_of(flood).topics, np.array([0.98, 0.01, 0.01, *[0] * 8])
    assert "Topic 3:" not in bands.mix(topics, mix)
    kept = bands.mix(topics, mix, kept=[2])
    assert ">3<" in kept and "Topic 2:" not in kept


def test_segment_prints_the_topics_that_the_app_shows(flood, tmp_path, capsys):
    given = [{"id": d.name, "text": d.text} for d in reversed(flood.documents)]
    path = tmp_path / "clusters.jsonl"
    path.write_text(json.dumps({"id": "c", "documents": given}))
    assert main(["segment", str(path), "--method", "sslda", "--topics", "5"]) == 0
    printed = json.loads(capsys.readouterr().out)["topics"]
    analysis = summ_core.analyse(next(read_clusters(path)).documents)
    assert (
        np.concatenate(printed[::-1]).tolist() == results_of(analysis, topics=5).topics.of.tolist()
    )
