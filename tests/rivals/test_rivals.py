"""What every rival must do, whatever its model."""

import numpy as np
import pytest

import summ_core
from summ_core.pipeline.catalogue import METHODS, MODELS
from summ_core.reading.samples import SAMPLE_FOLDER
from summ_core.summarizing.selection.barriers import Barrier
from summ_core.summarizing.settings.catalogue import SEED

RIVALS = [name for name in METHODS if METHODS[name] not in MODELS]
QUERY, OTHER_QUERY = "Why did the levee fail?", "What aid will farmers get?"
ODD_TEXTS = {
    "one word": ["Flood"],
    "one sentence": ["The river broke through the levee on Monday."],
    "copies": ["The river broke the old levee. The river broke the old levee."] * 3,
    "nothing shared": ["Red foxes hunt small mice.", "Old engines burn thick oil."],
    "empty documents": ["", "It is what it is.", "Rain fell on the town all night.", " "],
    "another script": ["Река прорвала дамбу в понедельник. Жители покинули город ночью."],
}

pytestmark = pytest.mark.parametrize("method", RIVALS)


@pytest.fixture(scope="module")
def documents():
    return summ_core.read(SAMPLE_FOLDER / "flood")[:5]


@pytest.fixture(scope="module")
def flood(documents):
    return summ_core.analyse(documents)


@pytest.mark.parametrize("words", [30, 120])
def test_fills_the_budget_without_passing_it(flood, method, words):
    assert 0.85 * words <= flood.summarize(QUERY, method, words=words).words <= words


def test_parts_add_up_to_the_score(flood, method):
    run = flood.summarize(QUERY, method)._result.run
    totals = [sum(run.parts(row).values()) for row in range(len(run.scores))]
    assert np.isfinite(totals).all()
    assert np.ptp(totals) > 0
    assert totals == pytest.approx(run.scores)


def test_no_free_sentence_had_more_merit_than_a_winner(flood, method):
    selection = flood.summarize(QUERY, method)._result.run.selection
    assert all(np.isfinite(s.merit) and s.merit >= s.runner_up_merit for s in selection.steps)
    assert (selection.misses.margin[selection.misses.barrier == Barrier.NONE] >= 0).all()


def test_follows_the_query_or_says_that_it_does_not(flood, method):
    one, other = (flood.summarize(query, method) for query in (QUERY, OTHER_QUERY))
    reason = one._result.run.tuning.idle.get("query")
    assert (one.text == other.text) == (reason is not None)
    assert reason is None or reason in one.notes


def test_follows_the_seed_or_says_that_it_does_not(flood, method):
    one, other = (flood.summarize(QUERY, method, seed=seed)._result.run for seed in (0, 1))
    assert np.array_equal(one.scores, other.scores) == (SEED not in METHODS[method].controls)


def test_repeats_itself_in_any_order_of_documents(flood, documents, method):
    again = summ_core.analyse(documents[::-1])
    assert again.summarize(QUERY, method) == flood.summarize(QUERY, method)


def test_can_be_steered(flood, method):
    before = flood.summarize(QUERY, method)
    rejected, left_out = before.sentences[-1], before.sentences[0].document
    kept = min((s for s in before.candidates if s.document != left_out), key=lambda s: s.score)
    after = flood.summarize(QUERY, method, keep=[kept], reject=[rejected], without=[left_out])
    assert kept in after.sentences
    assert rejected not in after.sentences
    assert left_out not in {sentence.document for sentence in after.sentences}
    assert after.words <= 150


@pytest.mark.parametrize("texts", ODD_TEXTS.values(), ids=ODD_TEXTS)
def test_summarizes_odd_input(method, texts):
    analysis = summ_core.analyse(summ_core.from_texts(texts))
    for query, preset in [("", "tuned"), ("river", "tuned"), ("river zebra", "paper")]:
        summary = analysis.summarize(query, method, preset=preset)
        quoted = [sentence.text for sentence in summary.sentences]
        assert len(set(quoted)) == len(quoted) > 0
        assert np.isfinite(summary._result.run.scores).all()
