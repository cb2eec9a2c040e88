"""Why a sentence was chosen, or why not, from the record of the run."""

import math
from dataclasses import dataclass

from summ_core.methods.hmm import HmmRun
from summ_core.methods.selection import NEAR_REPEAT, SHORTEST, Bar, Step
from summ_core.methods.sslda import SsldaRun
from summ_core.settings import Place, is_on
from summ_core.summary import Quotation, Summary, place_of, quotation_at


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


def explain(summary: Summary, sentence: Quotation | Place) -> Explanation:
    """Account for any sentence: one of `summary.candidates`, or (document, offset)."""
    row, run = summary._work.corpus.row_at(*place_of(sentence)), summary._run
    chosen = row in run.selection.rows
    found = _why(summary, row) if chosen else _why_not(summary, row)
    return Explanation(
        sentence=quotation_at(summary, row),
        chosen=chosen,
        verdict=found.verdict,
        reason=found.reason,
        parts=run.parts(row),
        step=found.step,
        rival=None if found.rival is None else quotation_at(summary, found.rival),
        margin=found.margin,
        similarity=found.similarity,
        topic_mix=tuple(run.phi[row].tolist()) if isinstance(run, SsldaRun) else None,
        theme=int(run.fit.theme[row]) if isinstance(run, HmmRun) else None,
    )


def _why(summary: Summary, row: int) -> _Verdict:
    selection = summary._run.selection
    number = selection.rows.index(row) + 1
    step = selection.steps[number - 1]
    if step.kept:
        return _Verdict("kept", "You kept it, so it went in before any other.", number)
    when = f"Chosen at step {number} of {len(selection.steps)}"
    if step.runner_up is None:
        return _Verdict("chosen", f"{when}, as the only candidate in that turn.", number)
    margin = step.merit - step.runner_up_merit
    reason = (
        f"{when}, {margin:.3f} ahead of the runner-up.{_breadth(summary, step, step.runner_up)}"
    )
    return _Verdict("chosen", reason, number, step.runner_up, margin)


def _why_not(summary: Summary, row: int) -> _Verdict:
    selection, corpus = summary._run.selection, summary._work.corpus
    chances = selection.chances
    bar, number, margin = chances.bar[row], int(chances.step[row]) + 1, float(chances.margin[row])
    if bar == Bar.REJECTED:
        left_out = corpus.documents[corpus.document[row]].name in summary._asked.without
        return _Verdict(
            "rejected", "You left its document out." if left_out else "You rejected it."
        )
    if bar == Bar.INELIGIBLE:
        lack = f"fewer than {SHORTEST} words" if corpus.term_totals[row] else "only stop words"
        return _Verdict("ineligible", f"It is never a candidate: it has {lack}.")
    if bar in (Bar.REPEAT, Bar.SIMILAR):
        return _too_similar(summary, row)
    if bar != Bar.NONE:
        return _too_long(summary, row)
    if math.isinf(margin):
        return _Verdict("outscored", "Others had every turn while it could still be chosen.")
    step = selection.steps[number - 1]
    reason = f"It came closest at step {number}, {margin:.3f} behind the winner."
    return _Verdict("outscored", reason + _breadth(summary, step, row), number, step.row, margin)


def _too_similar(summary: Summary, row: int) -> _Verdict:
    selection = summary._run.selection
    index, likeness = int(selection.chances.step[row]), float(selection.chances.likeness[row])
    if selection.chances.bar[row] == Bar.SIMILAR:
        threshold = selection.steps[min(index, len(selection.steps) - 1)].threshold
        reason = (
            f"Its similarity to a chosen sentence is {likeness:.3f}, over Th_sem = {threshold:.2f}."
        )
    elif likeness > 0.999:
        reason = "It repeats a chosen sentence."
    else:
        reason = (
            f"It nearly repeats a chosen sentence: their words have a cosine of {likeness:.2f}, "
            f"and the limit is {NEAR_REPEAT}."
        )
    rival = int(selection.chances.rival[row])
    return _Verdict("too similar", reason, index + 1, rival, similarity=likeness)


def _too_long(summary: Summary, row: int) -> _Verdict:
    selection, lengths = summary._run.selection, summary._work.corpus.lengths
    index = int(selection.chances.step[row])
    left = summary._asked.words - int(lengths[selection.rows[:index]].sum())
    if index == len(selection.steps):
        reason = f"Its {lengths[row]} words never suited what was left of the length."
    elif selection.chances.bar[row] == Bar.LEAVES_GAP:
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


def _breadth(summary: Summary, step: Step, other: int) -> str:
    """Says why a margin is not the plain difference of two scores."""
    scores, selection = summary._run.scores, summary._run.selection
    margin = step.merit - step.runner_up_merit if other == step.runner_up else None
    margin = selection.chances.margin[other] if margin is None else margin
    if math.isclose(margin, scores[step.row] - scores[other], abs_tol=1e-3):
        return ""
    by_documents = is_on("breadth", summary._asked) and is_on("no_entropy", summary._asked)
    cause = "which documents were already quoted" if by_documents else "what was already chosen"
    return f" That allows for {cause}."
