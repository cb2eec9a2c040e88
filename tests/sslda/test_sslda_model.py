import numpy as np
import pytest
from planted import documents, pair_agreement
from scipy import sparse
from scipy.special import gammaln, logsumexp

import summ_core
from summ_core.sslda import model as sslda
from summ_core.sslda.context import ALONE
from summ_core.sslda.eta import ranked_layout, steered_phi
from summ_core.sslda.model import Tolerance, fit_topics, seeded_start


def test_the_bound_lies_just_under_the_enumerated_likelihood():
    counts = sparse.csr_array([[5.0, 0, 1], [4, 1, 0], [0, 6, 1], [0, 4, 2]])
    fit = fit_topics(counts, np.zeros(4, dtype=int), np.eye(2)[[0, 0, 1, 1]])
    terms = []
    for topics in np.ndindex(2, 2, 2, 2):
        sizes = np.bincount(topics, minlength=2)
        prior = np.sum(gammaln(sizes + 0.5) - gammaln(0.5)) - gammaln(5) + gammaln(1)
        terms.append(prior + np.sum(counts.toarray() * fit.log_beta[list(topics)]))
    exact = logsumexp(terms) + sslda.SMOOTHING * fit.log_beta.sum()
    assert exact - 0.01 < fit.bounds[-1] <= exact


@pytest.mark.parametrize(("topics", "seed"), [(2, 0), (10, 1), (60, 2)])
def test_the_paper_bound_never_falls_at_fixed_eta(flood, topics, seed):
    corpus, random = flood._work.corpus, np.random.default_rng(seed)
    fit = fit_topics(
        corpus.counts,
        corpus.document,
        seeded_start(corpus.vectors, ALONE, topics, seed),
        learn_alpha=True,
        feature_logits=5 * random.normal(size=(len(corpus), topics)),
        tolerance=Tolerance(gain=-np.inf),
    )
    assert len(fit.bounds) == sslda.MAX_SWEEPS
    assert np.diff(fit.bounds).min() > -1e-7
    assert fit.bounds[-1] > fit.bounds[0]
    assert fit.alpha != sslda.START_ALPHA


@pytest.mark.parametrize(
    ("sentences", "moved", "gain", "met"),
    [(1000, 4, 9, True), (1000, 5, 9, False), (1000, 5, 0.05, True), (499, 0, 9, False)],
)
def test_em_stops_at_a_small_gain_or_when_few_of_many_sentences_move(sentences, moved, gain, met):
    before = sslda.Sweep(np.zeros(sentences, dtype=int), None, None, -1000)
    after = before._replace(topic=np.arange(sentences) < moved, bound=before.bound + gain)
    assert Tolerance(gain=1e-4, moves=0.005).is_met(before, after) == met


def test_the_paper_preset_records_a_rising_bound(flood, question):
    bounds = flood.summarize(question, preset="paper")._result.run.topics.fit.bounds
    assert len(bounds) > 1
    assert np.diff(bounds).min() > -1e-7


@pytest.mark.parametrize("preset", ["tuned", "paper"])
def test_planted_topics_are_recovered_and_the_query_finds_its_own(preset):
    plans = np.random.default_rng(0).integers(4, size=(6, 25))
    analysis = summ_core.analyse(documents(plans))
    query = "bobabox bocabox"  # words of group 0
    summary = analysis.summarize(query, topics=4, preset=preset, th_sem=1, words=40)
    found = summary._result.run.topics.fit.phi.argmax(axis=1)
    assert pair_agreement(found, plans.ravel()) > 0.95
    assert set(plans.ravel()[list(summary._result.rows)]) == {0}


def test_a_weight_shared_by_all_topics_cancels():
    random = np.random.default_rng(0)
    words, features, eta = (random.normal(size=shape) for shape in ((5, 3), (5, 2), (3, 2)))
    shifted = steered_phi(words, features, eta + np.array([4.0, -1.0]))
    assert shifted == pytest.approx(steered_phi(words, features, eta))


def test_rows_of_eta_go_to_topics_by_rank_and_interpolate():
    layout = ranked_layout(np.log([0.1, 0.6, 0.3]), rows=2)
    assert layout @ np.array([10.0, 0.0]) == pytest.approx([0, 10, 5])


def test_a_paper_weight_sets_eta_for_the_topic_nearest_the_query(flood, question):
    plain = flood.summarize(question, preset="paper", topics=6)
    moved = flood.summarize(question, preset="paper", topics=6, weights={"sslda.length": 4})
    before, after = (summary.settings["eta"]["length"] for summary in (plain, moved))
    assert after == [4, *before[1:]]
    assert moved.settings["weights"]["length"] == 4
    column = list(moved.settings["eta"]).index("length")
    assert (
        moved._result.run.topics.eta[moved._result.run.topics.nearest_first, column].tolist()
        == after
    )


def test_topics_are_numbered_by_size_whatever_the_query(flood, question):
    first, second = (flood.summarize(q)._result.run.topics.fit for q in (question, "farm losses"))
    assert first is second
    assert np.all(np.diff(first.phi.sum(axis=0)) <= 1e-9)
