"""One step of a replay: what happened, its formula with the live numbers, and a picture."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import escape

from summ_core.views import parts

_SUBSCRIPT = re.compile(r"_(?:\{([^}]*)\}|(\w))")


@dataclass(frozen=True)
class Frame:
    said: str  # one plain sentence
    formula: Sequence[str]  # lines, in which x_k and x_{kw} have subscripts
    figure: str  # HTML

    def html(self) -> str:
        lines = (_SUBSCRIPT.sub(r"<sub>\1\2</sub>", escape(line)) for line in self.formula)
        formula = f'<div class="formula">{"<br>".join(lines)}</div>'
        return parts.paragraph(self.said, "lead") + formula + self.figure


@dataclass(frozen=True)
class Replay:
    steps: int
    frame: Callable[[int], Frame]


def only(said: str) -> Replay:
    """For a run that has no steps of this kind."""
    return Replay(1, lambda _: Frame(said, ["Nothing is computed here."], ""))


def figure(value: float, places: int = 2) -> str:
    return f"{value:,.{places}f}".replace("-", "−")


def added(*values: float) -> str:
    """A sum written out, such as 1.00 − 2.50."""
    first, *rest = values
    return " ".join([figure(first), *(f"{'−+'[int(x >= 0)]} {figure(abs(x))}" for x in rest)])
