"""Line charts. Places are in per cent, so text keeps its size at any width."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from summ_core.app.html.templating import Macros

_HTML = Macros("html/plots")


class _Axis(NamedTuple):
    title: str
    ticks: list[float]
    upward: bool

    def at(self, value: float) -> str:
        share = (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])
        return f"{1 - share if self.upward else share:.2%}"

    def marks(self) -> list[tuple[str, str]]:
        return [(self.at(tick), f"{tick:,.10g}".replace("-", "−")) for tick in self.ticks]


def lines(series: Mapping[str, Mapping[float, float]], x: str, y: str, height: int = 300) -> Markup:
    """One line or two, each from its values across to its values up."""
    heights = [value for points in series.values() for value in points.values()]
    across = _axis(x, [value for points in series.values() for value in points])
    up = _axis(y, [*heights, 0] if min(heights) >= 0 else heights, upward=True)
    drawn = {
        name: [(across.at(a), up.at(b), f"{a:g}: {b:.4g}") for a, b in points.items()]
        for name, points in series.items()
    }
    return _HTML.lines(across, up, height, drawn)


def _axis(title: str, values: Sequence[float], upward: bool = False) -> _Axis:
    """With about five round numbers that span the values."""
    low, high = min(values), max(values)
    span = high - low or abs(high) or 1
    unit = 10.0 ** math.floor(math.log10(span / 5))
    step = next(unit * times for times in (1, 2, 5, 10) if span <= 6 * unit * times)
    step = max(step, all(isinstance(value, int) for value in values))  # no half of a sweep
    first = math.floor(low / step)
    last = max(math.ceil(high / step), first + 1)
    return _Axis(title, [n * step for n in range(first, last + 1)], upward)
