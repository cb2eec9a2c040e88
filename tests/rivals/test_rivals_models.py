"""Each rival against its definition, a planted answer, or sumy."""

from itertools import combinations

import numpy as np
import pytest
from scipy import sparse
from scipy.stats import spearmanr
from sumy.summarizers.kl import KLSummarizer
from sumy.summarizers.lex_rank import LexRankSummarizer

import summ_core
from results_page import peers
from summ_core.reading.samples import SAMPLE_FOLDER
from summ_core.rivals import icsi, klsum, lexrank, manifold
from summ_core.rivals.hiersum import fit_content
from summ_core.rivals.hybhsum import likeness_to_references
from summ_core.rivals.lda import fit_lda
from summ_core.summarizing.query.reading import read_query
from summ_core.support.arrays import shares, unit

QUERY = "Why did the levee fail?"


@pytest.fixture(scope="module")
def flood():
    return summ_core.analyse(summ_core.read(SAMPLE_FOLDER / "flood")[:4])


@pytest.fixture(scope="module")
def corpus(flood):
    return flood._work.corpus


def analysed(*texts):
    return summ_core.analyse(summ_core.from_texts(texts))


def test_lead_takes_every_first_sentence_before_a_second():
    analysis = analysed(
        "Rain fell on the hills. Rivers rose through the night.",
        "Trams stopped in the city. Drivers asked for more pay.",
    )
    assert analysis.summarize(method="lead", words=10).text.split("\n") == [
        "Rain fell on the hills.",
        "Trams stopped in the city.",
    ]


def test_klsum_merit_is_the_fall_in_the_divergence_that_sumy_computes(flood, corpus):
    peer, sentences = KLSummarizer(), peers.sentences_of(corpus)
    frequencies = peer.compute_tf(sentences)

    def divergence(rows):
        words = [word for row in rows for word in sentences[row].words]
        smoothed = shares([words.count(word) + klsum.SMOOTHING for word in frequencies])
        return peer._kl_divergence(dict(zip(frequencies, smoothed, strict=True)), frequencies)

    selection = flood.summarize(method="klsum")._result.run.selection
    divergences = [divergence(selection.rows[:n]) for n in range(len(selection.rows) + 1)]
    assert [step.merit for step in selection.steps] == pytest.approx(-np.diff(divergences))


def test_lexrank_ranks_much_as_sumy_does(flood, corpus):
    """sumy's is the thresholded form, with another idf, so the two cannot be equal."""
    ours = flood.summarize(method="lexrank")._result.run.scores
    assert spearmanr(ours, peers.ratings(corpus, "LexRank")).statistic > 0.6


@pytest.mark.parametrize("query", ["", QUERY])
def test_lexrank_is_what_sumys_power_method_finds_on_the_same_graph(flood, corpus, query):
    cosines = (corpus.vectors @ corpus.vectors.T).toarray()
    np.fill_diagonal(cosines, 0)
    landing = read_query(flood._work, query).cosine if query else np.ones(len(corpus))
    moves = lexrank.JUMP * shares(landing) + (1 - lexrank.JUMP) * shares(cosines)
    moves[cosines.sum(axis=1) == 0] = shares(landing)
    expected = shares(LexRankSummarizer.power_method(moves, 1e-12))
    assert shares(flood.summarize(query, "lexrank")._result.run.scores) == pytest.approx(
        expected, abs=1e-8
    )


def test_manifold_agrees_with_the_closed_form_and_its_penalty(flood, corpus):
    terms = read_query(flood._work, QUERY).terms
    asked = unit(corpus.idf * np.isin(np.arange(len(corpus.idf)), terms))
    points, document = np.vstack([corpus.vectors.toarray(), asked]), np.append(corpus.document, -1)
    edges = points @ points.T * np.where(document[:, None] == document, manifold.WITHIN_DOCUMENT, 1)
    np.fill_diagonal(edges, 0)
    root = np.sqrt(edges.sum(axis=1) + 1e-300)
    spreading = manifold.ALPHA * edges / root / root[:, None]
    rank = np.linalg.inv(np.eye(len(points)) - spreading)[:-1, -1]
    rank /= rank.max()

    run = flood.summarize(QUERY, "manifold")._result.run
    assert run.scores == pytest.approx(rank, abs=1e-6)
    *earlier, last = run.selection.rows
    penalty = manifold.PENALTY * shares(edges)[last, earlier] @ rank[earlier]
    assert penalty > 0
    assert run.selection.steps[-1].merit == pytest.approx(rank[last] - penalty, abs=1e-6)


def test_mead_has_its_three_features_and_avoids_overlap():
    run = (
        analysed(
            "Floods closed the valley road. Floods closed schools across town. "
            "Bakers sold warm rye bread."
        )
        .summarize(method="mead")
        ._result.run
    )
    assert run.columns["first_sentence_overlap"] == pytest.approx([1, 2 / 4, 0])
    assert shares(run.columns["position"]) == pytest.approx(shares([3, 2, 1]))
    rare, common = np.log(4), 2 * np.log(2)  # count × idf
    centroid = shares([2 * common + 2 * rare, 2 * common + 2 * rare, 5 * rare])
    assert shares(run.columns["centroid"]) == pytest.approx(centroid)
    assert run.scores[1] > run.scores[2]
    assert run.selection.rows == [0, 2, 1]


@pytest.mark.parametrize("seed", range(5))
def test_the_integer_programme_finds_the_best_of_all_subsets(seed):
    random = np.random.default_rng(seed)
    holds, values = random.random((9, 25)) < 0.2, random.random(25)
    lengths, clashes = random.integers(3, 10, 9), np.array([[0, 1], [2, 5], [3, 4]])

    def worth(rows):
        fits = lengths[rows].sum() <= 20 and not np.isin(clashes, rows).all(axis=1).any()
        return values @ holds[rows].any(axis=0) if fits else -1

    best = max(worth(list(rows)) for n in range(1, 8) for rows in combinations(range(9), n))
    cover = icsi.best_cover(sparse.csr_array(holds * 1.0), values, lengths, 20, clashes)
    assert cover.proven
    assert worth(cover.rows) == pytest.approx(best, rel=1e-3)


def test_icsi_passes_over_the_best_sentence_when_two_others_cover_more():
    analysis = analysed(
        "Heavy rain flooded seven northern farming villages overnight.",
        "Trams stopped running across town yesterday.",
        "Bakers sold warm rye bread cheaply.",
    )
    run = analysis.summarize(method="icsi", words=12, switches={"filters": False})._result.run
    assert run.scores.argmax() == 0
    assert sorted(run.selection.rows) == [1, 2]


def test_icsi_says_when_the_search_was_cut_short(flood, monkeypatch, capfd):
    assert icsi._UNPROVEN not in flood.summarize(QUERY, "icsi", words=100).notes
    monkeypatch.setitem(icsi._LIMITS, "time_limit", 0.0)
    summary = flood.summarize(QUERY, "icsi", words=101)
    assert icsi._UNPROVEN in summary.notes
    assert summary.words > 85
    assert capfd.readouterr().out == ""


def test_lda_recovers_planted_topics():
    planted = np.arange(60) % 3
    counts = np.random.default_rng(0).poisson(np.repeat(np.eye(3), 10, axis=1)[planted])
    phi = fit_lda(sparse.csr_array(counts * 1.0), np.arange(60), topics=3, seed=0)
    found = phi.argmax(axis=1)
    assert len(set(found)) == len(set(zip(planted, found, strict=True))) == 3


def test_lda_in_blocks_is_lda_at_once(corpus, monkeypatch):
    whole = fit_lda(corpus.counts, corpus.paragraph, 4, 0)
    monkeypatch.setattr("summ_core.rivals.lda._BLOCK", 70)
    assert fit_lda(corpus.counts, corpus.paragraph, 4, 0) == pytest.approx(whole, abs=1e-4)


def test_lda_refuses_by_name_more_topics_than_memory_allows(flood, corpus, monkeypatch):
    monkeypatch.setattr("summ_core.rivals.lda._MOST_CELLS", 5 * corpus.counts.nnz)
    assert flood.summarize(QUERY, "lda", topics=5).sentences
    with pytest.raises(summ_core.InputError, match="lda can fit at most 5 topics"):
        flood.summarize(QUERY, "lda", topics=6)


def test_hiersum_keeps_background_and_one_documents_words_out_of_the_content():
    # Three blocks of 5 terms, equally frequent: background, shared, and the first document's own.
    document = np.repeat(np.arange(4), 20)
    rates = np.full((80, 200), 0.01)
    rates[:, :10], rates[:, 10:15] = 0.25, (document == 0)[:, None]
    counts = sparse.csr_array(np.random.default_rng(0).poisson(rates) * 1.0)
    background = shares(np.where(np.arange(200) < 5, 100.0, 1.0))
    general = fit_content(counts, document, background, seed=0)
    common, shared, own = general[:15].reshape(3, 5).sum(axis=1)
    assert shared > 2 * max(common, own)


def test_the_topic_tree_scores_sentences_by_what_they_share_with_a_reference():
    def rows(*terms):
        return sparse.csr_array(np.array([np.isin(np.arange(16), own) for own in terms]) * 1.0)

    references = rows([0, 1, 2, 3], [4, 5, 6, 7])
    sentences = rows([4, 5, 6, 7], [0, 1, 8, 9], [10, 11, 12, 13])
    same, half, unrelated = likeness_to_references(sentences, references)
    assert same == pytest.approx(1)
    assert same > half > unrelated
