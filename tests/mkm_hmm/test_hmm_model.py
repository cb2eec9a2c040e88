from itertools import combinations, product

import numpy as np
import pytest
from hmmlearn.hmm import CategoricalHMM
from planted import documents, pair_agreement
from scipy import sparse, stats
from scipy.special import logsumexp

import summ_core
from summ_core.mkm_hmm.cohesion import Words
from summ_core.mkm_hmm.emissions import EMISSIONS, POISSON
from summ_core.mkm_hmm.hmm import estimate
from summ_core.mkm_hmm.mkm import modified_kmeans
from summ_core.mkm_hmm.passages import passage_openings
from summ_core.mkm_hmm.records import StoryText
from summ_core.mkm_hmm.tuned import score_left_out
from summ_core.mkm_hmm.viterbi import posterior, viterbi, viterbi_of_one
from summ_core.support.arrays import unit_rows


def random_hmm(seed, states, symbols=4):
    random = np.random.default_rng(seed)
    shapes = ((states, None), (states, states), (symbols, states))
    return random, [random.dirichlet(np.ones(width), size=height) for width, height in shapes]


def every_path(initial, transitions, emissions):
    steps, states = emissions.shape
    return {
        path: initial[path[0]]
        + transitions[path[:-1], path[1:]].sum()
        + emissions[range(steps), path].sum()
        for path in product(range(states), repeat=steps)
    }


@pytest.mark.parametrize("seed", range(8))
def test_viterbi_and_the_posterior_agree_with_every_path_enumerated(seed):
    random, (initial, transitions, _) = random_hmm(seed, states=3)
    logs = np.log(initial), np.log(transitions)
    lengths = random.permutation([1, 0, 2, 5, 4])
    emissions = random.normal(size=(lengths.sum(), 3))
    path, total = [], 0
    for part in filter(len, np.split(emissions, np.cumsum(lengths))):
        scores = every_path(*logs, part)
        path += max(scores, key=scores.get)
        total += max(scores.values())
        chances = np.zeros_like(part)
        for states, score in scores.items():
            chances[range(len(part)), states] += np.exp(score - logsumexp([*scores.values()]))
        assert posterior(*logs, part) == pytest.approx(chances)
    decoded = viterbi(*logs, emissions, lengths)
    assert decoded.path.tolist() == path
    assert decoded.log_probability == pytest.approx(total)


@pytest.mark.parametrize("seed", range(4))
def test_the_batched_viterbi_is_the_textbook_one_on_each_sequence(seed):
    random, (initial, transitions, _) = random_hmm(seed, states=5)
    logs, lengths = (np.log(initial), np.log(transitions)), random.permutation([1, 40, 7, 40, 2])
    emissions = random.normal(size=(lengths.sum(), 5))
    each = [viterbi_of_one(*logs, part) for part in np.split(emissions, lengths.cumsum()[:-1])]
    batched = viterbi(*logs, emissions, lengths)
    assert batched.path.tolist() == np.concatenate([one.path for one in each]).tolist()
    assert batched.trellis == pytest.approx(np.vstack([one.trellis for one in each]))
    assert batched.log_probability == pytest.approx(sum(one.log_probability for one in each))


@pytest.mark.parametrize("cells", [50, 200_000])
def test_among_many_states_skipping_unseen_moves_changes_no_path(monkeypatch, cells):
    monkeypatch.setattr("summ_core.mkm_hmm.viterbi._MOST_CELLS", cells)
    random, states, lengths = np.random.default_rng(0), 40, np.array([9, 1, 30, 9])
    moves = random.poisson(0.1, (states, states)) + 1 / states
    logs = np.log(random.dirichlet(np.ones(states))), np.log(moves / moves.sum(axis=1)[:, None])
    emissions = random.normal(scale=4, size=(lengths.sum(), states))
    each = [viterbi_of_one(*logs, part) for part in np.split(emissions, lengths.cumsum()[:-1])]
    batched = viterbi(*logs, emissions, lengths)
    assert batched.path.tolist() == np.concatenate([one.path for one in each]).tolist()
    assert batched.trellis == pytest.approx(np.vstack([one.trellis for one in each]))


def test_mkms_kept_sums_give_the_true_scatter_after_every_split():
    points = unit_rows(sparse.csr_array(np.random.default_rng(0).poisson(0.5, (320, 30)) * 1.0))
    splits = modified_kmeans(points, 15).splits
    assert len(splits) == 14
    for split in splits:
        clusters = (points.toarray()[split.labels == each] for each in range(split.clusters))
        assert split.scatter == pytest.approx(sum(len(c) * c.var(axis=0).sum() for c in clusters))


@pytest.mark.parametrize("groups", ["stories", "themes"])
def test_a_count_that_would_take_too_long_is_lowered_with_a_note(flood, monkeypatch, groups):
    def run(count):
        settings = {"match": "words", "stories": 1, groups: count}
        return summ_core.analyse(flood.documents).summarize("", "hmm", **settings)

    three = run(3)
    fit = three._result.run.fit
    items = len((fit if groups == "stories" else fit.stories[0]).clustering.labels)
    monkeypatch.setattr("summ_core.mkm_hmm.paper._MOST_CELLS", 4 * items - 1)
    lowered = run(9)
    assert lowered.settings[groups] == 3 and lowered.sentences == three.sentences
    assert f"{groups.title()} were lowered from 9 to 3: more would take too long." in lowered.notes


def test_viterbi_agrees_with_hmmlearn_on_long_sequences():
    random, (initial, transitions, symbols) = random_hmm(1, states=6, symbols=30)
    peer = CategoricalHMM(6)
    peer.startprob_, peer.transmat_, peer.emissionprob_ = initial, transitions, symbols
    lengths = np.array([2000, 3, 500])
    seen = random.integers(30, size=lengths.sum())
    log_probability, path = peer.decode(seen[:, None], lengths)
    ours = viterbi(np.log(initial), np.log(transitions), np.log(symbols.T[seen]), lengths)
    assert ours.path.tolist() == path.tolist()
    assert ours.log_probability == pytest.approx(log_probability)


COUNTS = np.array([[2.0, 1, 0], [1, 0, 0], [0, 1, 3], [0, 0, 1], [1, 1, 1]])
LABELS, LENGTHS = np.array([0, 0, 1, 1, 0]), np.array([3, 2])


def test_transitions_are_counted_inside_documents_and_smoothed():
    """The moves are 0→0, 0→1 and 1→0, and half a count is added to each."""
    model = estimate(sparse.csr_array(COUNTS), LENGTHS, LABELS, POISSON, 0.01, 0)
    assert model.transitions == pytest.approx(np.array([[0.5, 0.5], [0.75, 0.25]]))


def test_poisson_emissions_are_the_textbook_density():
    counts = sparse.csr_array(COUNTS)
    model = estimate(counts, LENGTHS, LABELS, POISSON, 0.01, 0)
    rates = model.term_counts / model.exposure[:, None]
    assert rates[0] == pytest.approx(COUNTS[LABELS == 0].mean(axis=0), abs=0.01)
    expected = stats.poisson.logpmf(COUNTS[:, None], rates).sum(axis=2)
    assert model.log_emissions(counts) == pytest.approx(expected)


@pytest.mark.parametrize("emission", ["poisson", "unigram"])
def test_leaving_a_sentence_out_equals_removing_its_counts(emission):
    counts = sparse.csr_array(COUNTS)
    model = estimate(counts, LENGTHS, LABELS, EMISSIONS[emission], 0.4, 0)
    found = score_left_out(model, StoryText(counts, counts, LENGTHS), LABELS, 1.0)
    for row, theme in enumerate(LABELS):
        left = model.term_counts[theme] - COUNTS[row]
        if emission == "poisson":
            expected = stats.poisson.logpmf(COUNTS[row], left / (model.exposure[theme] - 1)).sum()
        else:
            expected = COUNTS[row] @ np.log(left / left.sum())
        assert found[row, theme] == pytest.approx(expected)
        assert found[row, 1 - theme] == model.log_emissions(counts)[row, 1 - theme]


def test_mkm_finds_the_number_of_planted_clusters_or_takes_the_one_given():
    planted = np.repeat(range(4), 10)
    noise = np.random.default_rng(0).random((40, 80))
    vectors = unit_rows(sparse.csr_array(noise * (np.arange(80) // 20 == planted[:, None])))
    found = modified_kmeans(vectors)
    assert pair_agreement(found.labels, planted) == 1
    assert all(split.scatter < split.scatter_before for split in found.splits)
    assert modified_kmeans(vectors, count=6).labels.max() == 5


def test_mkm_cannot_split_identical_vectors():
    vectors = unit_rows(sparse.csr_array(np.ones((5, 3))))
    assert modified_kmeans(vectors, count=3).labels.tolist() == [0] * 5


def test_passages_are_cut_where_the_words_change():
    plan = np.repeat([0, 1, 2], [7, 12, 5])
    counts = summ_core.analyse(documents([plan]))._work.corpus.counts
    opens = passage_openings(counts, np.array([len(plan)]), np.zeros(len(plan), dtype=bool))
    assert (opens.cumsum() - 1).tolist() == plan.tolist()


@pytest.mark.parametrize("dimensions", [0, 8])
def test_documents_cut_together_are_cut_as_each_would_be_alone(dimensions):
    random, lengths = np.random.default_rng(0), np.array([9, 1, 14, 8, 450, 2, 15, 260])
    subject = np.arange(lengths.sum()) // 5 % 4
    table = random.poisson(0.05 + 0.8 * (np.arange(40) // 10 == subject[:, None]))
    table[24:32] = 0  # a document with no words
    counts, dangling = sparse.csr_array(table * 1.0), random.random(len(table)) < 0.2
    meanings = random.normal(size=(len(table), dimensions))

    def cut(rows, lengths):
        own = meanings[rows] if dimensions else None
        return passage_openings(counts[rows], np.array(lengths), dangling[rows], own).tolist()

    rows = np.arange(len(table))
    alone = [cut(own, [len(own)]) for own in np.split(rows, lengths.cumsum()[:-1])]
    assert cut(rows, lengths) == [opens for each in alone for opens in each]
    assert [sum(each) for each in alone[1:4]] == [1, 3, 1]


@pytest.mark.parametrize("pairs_at_once", [1, 3, 100])
def test_a_passage_is_scored_as_if_read_word_by_word(pairs_at_once, monkeypatch):
    monkeypatch.setattr("summ_core.mkm_hmm.cohesion._MOST_PAIRS", pairs_at_once)
    texts = [[[0, 1, 0], [], [2, 0, 1], [1, 2]], [[3, 3], [1, 3, 3], [3], [3]]]
    counts = [np.bincount(block, minlength=4) * 1.0 for text in texts for block in text]
    words = Words(sparse.csr_array(counts), np.repeat([0, 1], 4), np.tile(np.arange(4), 2))
    for text, distinct, scores in zip(texts, (3, 2), words.log_likelihoods(0.5), strict=True):
        for start, end in combinations(range(5), 2):
            read = [word for block in text[start:end] for word in block]
            chances = [(read[:n].count(w) + 0.5) / (n + 0.5 * distinct) for n, w in enumerate(read)]
            assert scores[start, end - 1] == pytest.approx(np.log(chances).sum())


PLANS = [np.repeat(order, 8) for order in ([0, 1, 2], [2, 0, 1], [1, 2, 0], [0, 2, 1])]


@pytest.mark.parametrize(
    "settings",
    [{}, {"emission": "poisson"}, {"themes": 3}, {"preset": "paper", "themes": 3}],
    ids=str,
)
def test_planted_themes_are_recovered(settings):
    analysis = summ_core.analyse(documents(PLANS, separator="\n\n"))
    found = np.concatenate(analysis.segment(**settings))
    assert pair_agreement(found, np.concatenate(PLANS)) > 0.95


def test_planted_stories_get_themes_of_their_own():
    plans = [*PLANS, *(plan + 3 for plan in PLANS)]
    summary = summ_core.analyse(documents(plans)).summarize(method="hmm")
    assert summary.settings["stories"] == 2
    assert pair_agreement(summary._result.run.fit.theme, np.concatenate(plans)) > 0.95


def test_a_trained_model_tags_unseen_text():
    analysis = summ_core.analyse(documents(PLANS))
    theme_of = dict(zip(PLANS[0], analysis.segment()[0], strict=True))
    plan = [2, 2, 2, 2, 1, 1, 1, 1]
    unseen = [*documents([plan], seed=9), *summ_core.from_texts(["Wholly new words.", ""])]
    tagged = analysis.segment(unseen)
    assert tagged[0] == [theme_of[group] for group in plan]
    assert [len(labels) for labels in tagged[1:]] == [1, 0]


def test_the_segments_are_the_viterbi_path_of_the_trained_model(flood):
    fit = flood.summarize(method="hmm")._result.run.fit
    for story in fit.stories:
        model = story.training.model
        lengths = np.bincount(flood._work.corpus.document[story.rows])
        logs = np.log(model.initial), np.log(model.transitions)
        path = viterbi(*logs, story.training.evidence, lengths).path
        assert story.theme_of_state[path].tolist() == fit.theme[story.rows].tolist()
        assert story.training.passes[0].moved > 0
    assert np.concatenate(flood.segment()).tolist() == fit.theme.tolist()
