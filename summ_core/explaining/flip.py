"""The smallest change of one control that brings a sentence in, or takes it out."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from summ_core.controls import WEIGHT_RANGE
from summ_core.pipeline import rerun
from summ_core.settings import Place
from summ_core.summary import Quotation, Summary, place_of

_STEP = 0.01  # of the sliders
_DISTANCES = (1, 3, 8, 20, 50, 120, 300, 1000)  # in steps

Progress = Callable[[float], object]


@dataclass(frozen=True)
class Flip:
    setting: str
    """"th_sem", or a weight such as "sslda.length"."""
    before: float
    after: float


def what_would_flip(
    summary: Summary, sentence: Quotation | Place, progress: Progress | None = None
) -> Flip | None:
    """The smallest change found, confirmed by running it; None if none in range was found.

    Every control is tried at growing distances, and the first that work are narrowed down.
    """
    row = summary._work.corpus.row_at(*place_of(sentence))
    was_chosen = row in summary._rows
    controls = _live_controls(summary)

    def moved(name: str, steps: int) -> float:
        value, low, high = controls[name]
        return round(min(max(value + steps * _STEP, low), high), 6)

    def flips(name: str, steps: int) -> bool:
        asked, value = summary._asked, moved(name, steps)
        if name == "th_sem":
            asked = replace(asked, th_sem=value)
        else:
            asked = replace(asked, weights={**asked.weights, name: value})
        return (row in rerun(summary, asked)._rows) != was_chosen

    for done, (failed, distance) in enumerate(zip((0, *_DISTANCES), _DISTANCES, strict=False)):
        if progress:
            progress(done / len(_DISTANCES))
        found = [
            (_narrow(lambda steps: flips(name, sign * steps), failed, distance), name, sign)  # noqa: B023
            for name in controls
            for sign in (1, -1)
            if moved(name, sign * distance) != moved(name, sign * failed)
            and flips(name, sign * distance)
        ]
        if found:
            steps, name, sign = min(found)
            return Flip(name, controls[name][0], moved(name, sign * steps))
    return None


def _live_controls(summary: Summary) -> dict[str, tuple[float, float, float]]:
    """Each control's value and range."""
    controls = {
        f"{summary.method}.{name}": (value, min(value, -WEIGHT_RANGE), max(value, WEIGHT_RANGE))
        for name, value in summary.settings.get("weights", {}).items()
        if summary.method in ("sslda", "hmm")
    }
    if "th_sem" in summary.settings:
        controls["th_sem"] = (summary.settings["th_sem"], 0, 1)
    return {name: control for name, control in controls.items() if name not in summary._run.idle}


def _narrow(works: Callable[[int], bool], fails: int, succeeds: int) -> int:
    """Bisection. The answer always works, even where the outcome flips more than once."""
    while succeeds - fails > 1:
        middle = (fails + succeeds) // 2
        fails, succeeds = (fails, middle) if works(middle) else (middle, succeeds)
    return succeeds
