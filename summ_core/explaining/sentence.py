"""Why a sentence was chosen, or why not, from the record of the run."""

import math
from dataclasses import dataclass

from summ_core.explaining import rules
from summ_core.mkm_hmm.records import HmmRun, Turns
from summ_core.pipeline.quotation import Quotation
from summ_core.pipeline.result import SideResult
from summ_core.rivals.rival import CoverRun
from summ_core.sslda.records import SsldaRun
from summ_core.summarizing.selection.barriers import SHORTEST, Barrier, copies
from summ_core.summarizing.settings.catalogue import REJECT, WITHOUT, WORDS

_REPEATS = "It repeats a chosen sentence."
_TIE = ": a tie goes to the earlier sentence"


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


def explain_row(result: SideResult, row: int) -> Explanation:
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


def _why(result: SideResult, row: int) -> _Verdict:
    run, steps = result.run, result.run.selection.steps
    number = run.selection.rows.index(row) + 1
    step = steps[number - 1]
    if step.kept:
        though = ", although its document is left out" if _is_left_out(result, row) else ""
        return _Verdict("kept", f"You kept it, so it went in before any other{though}.", number)
    if isinstance(run, CoverRun) and row in run.cover:
        reason = "It is in the set of sentences that together cover the most valuable word pairs."
        return _Verdict("chosen", reason, number)
    when = f"Chosen at step {number} of {len(steps)}{rules.whose_turn(result, row)}"
    if isinstance(run, CoverRun):
        when += ", to fill what the best cover left of the length"
    if step.runner_up is None:
        return _Verdict("chosen", f"{when}, as the only candidate.", number)
    margin = step.merit - step.runner_up_merit
    lead = (
        f"{_amount(margin)} ahead of the runner-up" if margin else f"level with the runner-up{_TIE}"
    )
    why = rules.joins_on(result, row) or rules.allowances(result, step, step.runner_up, margin)
    reason = _joined(f"{when}, {lead}.", why)
    return _Verdict("chosen", reason, number, step.runner_up, margin)


def _why_not(result: SideResult, row: int) -> _Verdict:
    run, misses = result.run, result.run.selection.misses
    barrier, margin = misses.barrier[row], float(misses.margin[row])
    if barrier == Barrier.REJECTED:
        return _Verdict("rejected", _rejection(result, row))
    if barrier == Barrier.INELIGIBLE:
        if not result.corpus.term_totals[row]:
            return _Verdict("ineligible", "It is never a candidate: it has only stop words.")
        reason = f"It has fewer than {SHORTEST} words, so it could only be a last resort."
        return _Verdict("ineligible", reason)
    if quoted := set(copies(result.corpus, row)) & set(run.selection.rows):
        barred_from = run.selection.rows.index(min(quoted)) + 2
        return _Verdict("too similar", _REPEATS, barred_from, min(quoted), similarity=1.0)
    if isinstance(run, CoverRun) and row not in run.cover and run.candidates[row]:
        return _Verdict("outscored", rules.outside_cover(run, result, row))
    if barrier in (Barrier.REPEAT, Barrier.SIMILAR):
        return _too_similar(result, row)
    if barrier != Barrier.NONE:
        return _too_long(result, row)
    if math.isfinite(margin):
        return _outscored(result, row)
    by_hand = all(step.kept for step in run.selection.steps)
    if isinstance(run, HmmRun) and isinstance(run.choosing, Turns) and not by_hand:
        return _Verdict("outscored", rules.no_turn(run, run.choosing, row))
    return _Verdict("outscored", "The sentences that you kept had filled the summary.")


def _rejection(result: SideResult, row: int) -> str:
    corpus = result.corpus
    rejected = [corpus.row_at(*place) for place in result.request.settings[REJECT]]
    if row in rejected:
        return "You rejected it."
    if _is_left_out(result, row):
        return "You left its document out."
    same = next(copy for copy in copies(corpus, row) if copy in rejected)
    return f"You rejected the same sentence in {corpus.place(same)[0]}."


def _is_left_out(result: SideResult, row: int) -> bool:
    return result.corpus.place(row)[0] in result.request.settings[WITHOUT]


def _outscored(result: SideResult, row: int) -> _Verdict:
    selection = result.run.selection
    number, margin = int(selection.misses.step[row]) + 1, float(selection.misses.margin[row])
    step = selection.steps[number - 1]
    gap = f"{_amount(margin)} behind the winner" if margin else f"level with the winner{_TIE}"
    reason = _joined(
        rules.covered_topic(result, number, row),
        f"It came closest at step {number}{rules.whose_turn(result, row)}, {gap}.",
        rules.allowances(result, step, row, margin),
    )
    return _Verdict("outscored", reason, number, step.row, margin)


def _too_similar(result: SideResult, row: int) -> _Verdict:
    selection = result.run.selection
    index, likeness = int(selection.misses.step[row]), float(selection.misses.likeness[row])
    if selection.misses.barrier[row] == Barrier.SIMILAR:
        threshold = selection.steps[min(index, len(selection.steps) - 1)].threshold
        reason = (
            f"Its similarity to a chosen sentence is {likeness:.3f}, over Th_sem = {threshold:.2f}."
        )
    elif likeness > 0.999:
        reason = _REPEATS
    else:
        reason = (
            f"It nearly repeats a chosen sentence: their similarity is {likeness:.3f}, "
            f"and the limit is {selection.repeat_limit}."
        )
    rival = int(selection.misses.rival[row])
    return _Verdict("too similar", reason, index + 1, rival, similarity=likeness)


def _too_long(result: SideResult, row: int) -> _Verdict:
    misses, lengths = result.run.selection.misses, result.corpus.lengths
    index = int(misses.step[row])
    left = result.request.settings[WORDS] - int(lengths[result.run.selection.rows[:index]].sum())
    if misses.barrier[row] == Barrier.LEAVES_GAP:
        why = f"its {lengths[row]} words of the {left} left would leave a gap that nothing fills"
    else:
        why = f"it has {lengths[row]} words and only {left} were left"
    when = (
        f"It would have won step {index + 1}, but"
        if misses.margin[row] < 0
        else "When its turn came,"
    )
    return _Verdict("too long", f"{when} {why}.", index + 1)


def _amount(margin: float) -> str:
    return f"{margin:.3f}" if margin >= rules.SHOWN else f"less than {rules.SHOWN}"


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
