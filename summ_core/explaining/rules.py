"""What a method's own rule adds to a verdict, where two scores do not tell the whole of it."""

from summ_core.mkm_hmm.records import HmmRun, Turns
from summ_core.mkm_hmm.runs import Runs
from summ_core.pipeline.result import SideResult
from summ_core.rivals.rival import CoverRun
from summ_core.sslda.records import SsldaRun
from summ_core.summarizing.selection.record import Pick

SHOWN = 1e-3  # the last digit of a margin


def allowances(result: SideResult, step: Pick, other: int, margin: float) -> str:
    """Says why the winner's margin over another sentence is not the difference of their scores."""
    run = result.run
    if abs(margin - (run.scores[step.row] - run.scores[other])) < SHOWN:
        return ""
    return f"That allows for {_beside_the_score(result, step.row != run.selection.rows[0])}."


def _beside_the_score(result: SideResult, after_others: bool) -> str:
    if isinstance(result.run, SsldaRun) and result.run.proportion:
        return "what was left of each topic's share"
    if isinstance(result.run, HmmRun):
        return "what a sentence gains by standing beside a quoted one"
    return "what was already chosen" if after_others else "its closeness to the query's topics"


def covered_topic(result: SideResult, number: int, row: int) -> str:
    """If the sentence would have beaten this step's winner but for its topic, says so."""
    run = result.run
    if not isinstance(run, SsldaRun) or run.proportion is None:
        return ""
    *before, winner = run.selection.rows[:number]
    costs, left = run.proportion.costs(before), run.proportion.left(before)
    topic, wanted = int(run.proportion.phi[row].argmax()), run.proportion.wanted
    decisive = costs[row] - costs[winner] > run.selection.misses.margin[row]
    if not decisive or round(left[topic], 2) == round(wanted[topic], 2):
        return ""
    return (
        f"Its topic was already covered: Topic {topic + 1} had {wanted[topic]:.0%} of the "
        f"question, and the sentences before left it {left[topic]:.0%}."
    )


def joins_on(result: SideResult, row: int) -> str:
    """If the HMM chose a sentence beside one that it had already, says what that was worth."""
    run = result.run
    if not isinstance(run, HmmRun) or not isinstance(run.choosing, Runs):
        return ""
    before = run.selection.rows[: run.selection.rows.index(row)]
    if not (bonus := run.choosing.bonuses(before)[row]):
        return ""
    if row + 1 in before and run.goes_on(row + 1) and run.choosing.leaning[row + 1]:
        return f"It gained {bonus:g} because a quoted sentence leans on it."
    return f"It gained {bonus:g} for making a passage with a quoted sentence."


def whose_turn(result: SideResult, row: int) -> str:
    """As printed, the HMM compares a sentence only with those of its own theme."""
    run = result.run
    if isinstance(run, HmmRun) and isinstance(run.choosing, Turns):
        return f", on the turn of {_group(run, run.choosing, row)}"
    return ""


def no_turn(run: HmmRun, turns: Turns, row: int) -> str:
    due = turns.claims[turns.groups[row]]
    return (
        f"It is in {_group(run, turns, row)}, which is due "
        f"{f'{due:.0%}' if due >= 0.01 else 'under 1%'} of the length and had no turn while the "
        "sentence could be chosen. Each turn goes to the theme that is furthest behind its share."
    )


def _group(run: HmmRun, turns: Turns, row: int) -> str:
    theme = run.fit.theme[row]
    whole = (turns.groups[run.fit.theme == theme] == turns.groups[row]).all()
    return f"Theme {theme + 1}{'' if whole else ' of its document'}"


def outside_cover(run: CoverRun, result: SideResult, row: int) -> str:
    """Why the integer programme did not take a sentence."""
    worth = (
        f"Its {result.corpus.lengths[row]} words hold word pairs worth {run.scores[row]:.2f}, of "
        f"which the summary lacks {run.gains[row]:.2f}."
    )
    if row in run.shortlist:
        return f"It is not in the set of sentences that together cover the most. {worth}"
    return (
        f"Only the {len(run.shortlist)} candidates with the most value for their length were "
        f"tried, and it is not among them. {worth}"
    )
