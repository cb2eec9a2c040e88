"""Why a sentence was chosen, or why not, from the record of the run."""

import math
from dataclasses import dataclass

from summ_core.mkm_hmm.records import HmmRun
from summ_core.quotation import Quotation
from summ_core.result import Result
from summ_core.selection.barriers import SHORTEST, Barrier
from summ_core.selection.record import Step
from summ_core.settings.catalogue import WITHOUT, WORDS
from summ_core.sslda.records import SsldaRun

_SHOWN = 1e-3  # the last digit of a margin


@dataclass(frozen=True)
class Explanation:
    sentence: Quotation
    chosen: bool
    verdict: str
    """"chosen", "kept", "outscored", "too similar", "too long", "ineligible" or "rejected"."""
    reason: str
    """The verdict in plain words."""
    parts: dict[str, float]
    """Amounts that add up to `sentence.score`."""
    step: int | None
    """From 1: when it was chosen, or when its fate was decided."""
    rival: Quotation | None
    """The runner-up, the sentence that beat it, or the one that it is too like."""
    margin: float | None
    """Between it and the runner-up or the winner, at that step."""
    similarity: float | None
    topic_mix: tuple[float, ...] | None
    """S-sLDA's φ for this sentence."""
    theme: int | None


@dataclass(frozen=True)
class _Verdict:
    verdict: str
    reason: str
    step: int | None = None
    rival: int | None = None
    margin: float | None = None
    similarity: float | None = None


def explain_row(result: Result, row: int) -> Explanation:
    run = result.run
    chosen = row in run.selection.rows
    found = _why(result, row) if chosen else _why_not(result, row)
    return Explanation(
        sentence=result.quotation(row),
        chosen=chosen,
        verdict=found.verdict,
        reason=found.reason,
        parts=run.parts(row),
        step=found.step,
        rival=None if found.rival is None else result.quotation(found.rival),
        margin=found.margin,
        similarity=found.similarity,
        topic_mix=tuple(run.topics.phi[row].tolist()) if isinstance(run, SsldaRun) else None,
        theme=int(run.fit.theme[row]) if isinstance(run, HmmRun) else None,
    )


def _why(result: Result, row: int) -> _Verdict:
    selection = result.run.selection
    number = selection.rows.index(row) + 1
    step = selection.steps[number - 1]
    if step.kept:
        return _Verdict("kept", "You kept it, so it went in before any other.", number)
    when = f"Chosen at step {number} of {len(selection.steps)}"
    if step.runner_up is None:
        return _Verdict("chosen", f"{when}, as the only candidate in that turn.", number)
    margin = step.merit - step.runner_up_merit
    reason = f"{when}, {margin:.3f} ahead of the runner-up.{_breadth(result, step, step.runner_up)}"
    return _Verdict("chosen", reason, number, step.runner_up, margin)


def _why_not(result: Result, row: int) -> _Verdict:
    selection, corpus = result.run.selection, result.corpus
    misses = selection.misses
    barrier, number, margin = (
        misses.barrier[row],
        int(misses.step[row]) + 1,
        float(misses.margin[row]),
    )
    if barrier == Barrier.REJECTED:
        left_out = corpus.documents[corpus.document[row]].name in result.request.settings[WITHOUT]
        return _Verdict(
            "rejected", "You left its document out." if left_out else "You rejected it."
        )
    if barrier == Barrier.INELIGIBLE:
        lack = f"fewer than {SHORTEST} words" if corpus.term_totals[row] else "only stop words"
        return _Verdict("ineligible", f"It is never a candidate: it has {lack}.")
    if barrier in (Barrier.REPEAT, Barrier.SIMILAR):
        return _too_similar(result, row)
    if barrier != Barrier.NONE:
        return _too_long(result, row)
    if math.isinf(margin):
        return _Verdict("outscored", "Others had every turn while it could still be chosen.")
    step = selection.steps[number - 1]
    reason = _covered_topic(result, number, row)
    reason += f"It came closest at step {number}, {margin:.3f} behind the winner."
    return _Verdict("outscored", reason + _breadth(result, step, row), number, step.row, margin)


def _too_similar(result: Result, row: int) -> _Verdict:
    selection = result.run.selection
    index, likeness = int(selection.misses.step[row]), float(selection.misses.likeness[row])
    if selection.misses.barrier[row] == Barrier.SIMILAR:
        threshold = selection.steps[min(index, len(selection.steps) - 1)].threshold
        reason = (
            f"Its similarity to a chosen sentence is {likeness:.3f}, over Th_sem = {threshold:.2f}."
        )
    elif likeness > 0.999:
        reason = "It repeats a chosen sentence."
    else:
        reason = (
            f"It nearly repeats a chosen sentence: their similarity is {likeness:.2f}, "
            f"and the limit is {selection.repeat_limit}."
        )
    rival = int(selection.misses.rival[row])
    return _Verdict("too similar", reason, index + 1, rival, similarity=likeness)


def _too_long(result: Result, row: int) -> _Verdict:
    selection, lengths = result.run.selection, result.corpus.lengths
    index = int(selection.misses.step[row])
    left = result.request.settings[WORDS] - int(lengths[selection.rows[:index]].sum())
    if index == len(selection.steps):
        reason = f"Its {lengths[row]} words never suited what was left of the length."
    elif selection.misses.barrier[row] == Barrier.LEAVES_GAP:
        reason = (
            f"It would have won step {index + 1}, but its {lengths[row]} words of the {left} left "
            "would leave a gap that no sentence could fill."
        )
    else:
        reason = (
            f"It would have won step {index + 1}, "
            f"but it has {lengths[row]} words and only {left} were left."
        )
    return _Verdict("too long", reason, index + 1)


def _breadth(result: Result, step: Step, other: int) -> str:
    """Says why a margin is not the plain difference of two scores."""
    run, corpus = result.run, result.corpus
    margin = step.merit - step.runner_up_merit if other == step.runner_up else None
    margin = run.selection.misses.margin[other] if margin is None else margin
    unexplained = margin - (run.scores[step.row] - run.scores[other])
    if abs(unexplained) < _SHOWN:
        return ""
    before = run.selection.rows[: run.selection.rows.index(step.row)]
    quoted = [
        corpus.lengths[before] @ (corpus.document[before] == corpus.document[row])
        for row in (other, step.row)
    ]
    by_documents = run.selection.document_cost * (quoted[0] - quoted[1])
    causes = ["which documents were already quoted"] if abs(by_documents) >= _SHOWN else []
    if abs(unexplained - by_documents) >= _SHOWN or not causes:
        in_proportion = isinstance(run, SsldaRun) and run.proportion
        causes.append(
            "each topic's share of the summary" if in_proportion else "what was already chosen"
        )
    return f" That allows for {' and '.join(causes)}."


def _covered_topic(result: Result, number: int, row: int) -> str:
    """If the sentence would have won this step but for its topic, says so."""
    run = result.run
    if not isinstance(run, SsldaRun) or run.proportion is None:
        return ""
    *before, winner = run.selection.rows[:number]
    costs, spent = run.proportion.costs(before), run.proportion.spent(before)
    topic, wanted = int(run.proportion.phi[row].argmax()), run.proportion.wanted
    decisive = costs[row] - costs[winner] > run.selection.misses.margin[row]
    if not decisive or spent[topic] <= wanted[topic]:
        return ""
    return (
        f"Its topic was already covered: Topic {topic + 1} had {spent[topic]:.0%} of the length, "
        f"and the query gives it {wanted[topic]:.0%}. "
    )
