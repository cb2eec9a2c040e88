"""The smallest change of one control that brings a sentence in, or takes it out."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from summ_core.pipeline.result import SideResult
from summ_core.pipeline.running import summarize
from summ_core.summarizing.settings.catalogue import TH_SEM, WEIGHT_RANGE, WEIGHTS
from summ_core.support.progress import Progress

_STEP = 0.01  # of a slider of the usual range
_DISTANCES = (1, 3, 8, 20, 50, 120, 300, 1000)  # in steps


@dataclass(frozen=True)
class Flip:
    setting: str
    """"th_sem", or a weight such as "sslda.length"."""
    before: float
    after: float


class _Control(NamedTuple):
    value: float
    low: float
    high: float
    step: float


def smallest_flip(result: SideResult, row: int, progress: Progress | None = None) -> Flip | None:
    """The smallest change found, confirmed by running it; None if none in range was found.

    Every control is tried at growing distances, and the first that work are narrowed down.
    """
    request, controls = result.request.on_scratch(), live_controls(result)

    def moved(name: str, steps: int) -> float:
        value, low, high, step = controls[name]
        return round(min(max(value + steps * step, low), high), 6)

    def flips(name: str, sign: int, steps: int) -> bool:
        value = moved(name, sign * steps)
        if name == TH_SEM.name:
            varied = request.changed(th_sem=value)
        else:
            varied = request.changed(weights={**request.settings[WEIGHTS], name: value})
        return (row in summarize(varied, result.runnable).rows) != (row in result.rows)

    for done, (failed, distance) in enumerate(zip((0, *_DISTANCES), _DISTANCES, strict=False)):
        if progress:
            progress(done, len(_DISTANCES))
        found = [
            (_narrow(partial(flips, name, sign), failed, distance), name, sign)
            for name in controls
            for sign in (1, -1)
            if moved(name, sign * distance) != moved(name, sign * failed)
            and flips(name, sign, distance)
        ]
        if found:
            steps, name, sign = min(found)
            return Flip(name, controls[name].value, moved(name, sign * steps))
    return None


def live_controls(result: SideResult) -> dict[str, _Control]:
    """Those that the search tries."""
    method, tuning, controls = result.method, result.run.tuning, {}
    if method.sliders:
        reach = tuning.weight_range
        for name, weight in tuning.weights.items():
            span = min(weight, -reach), max(weight, reach)
            controls[method.weight_name(name)] = _Control(
                weight, *span, _STEP * reach / WEIGHT_RANGE
            )
    if TH_SEM in method.controls:
        controls[TH_SEM.name] = _Control(tuning[TH_SEM], TH_SEM.low, TH_SEM.high, _STEP)
    return {name: control for name, control in controls.items() if name not in tuning.idle}


def _narrow(works: Callable[[int], bool], fails: int, succeeds: int) -> int:
    """Bisection. The answer always works, even where the outcome flips more than once."""
    while succeeds - fails > 1:
        middle = (fails + succeeds) // 2
        fails, succeeds = (fails, middle) if works(middle) else (middle, succeeds)
    return succeeds
