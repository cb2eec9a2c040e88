"""One step of a replay: what happened, its formula with the live numbers, and a picture."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from summ_core.app.html.templating import Macros

_HTML = Macros("steps/frame")
_SUBSCRIPT = re.compile(r"_(\{[^}]*\}|\w)")


@dataclass(frozen=True)
class Frame:
    said: str  # one plain sentence
    formula: Sequence[str]  # lines, in which x_k and x_{kw} have subscripts
    figure: Markup

    def html(self) -> Markup:
        return _HTML.frame(self.said, map(_with_subscripts, self.formula), self.figure)


def _with_subscripts(line: str) -> list[tuple[str, str]]:
    """Each stretch of text, and the subscript that follows it."""
    pieces = [*_SUBSCRIPT.split(line), ""]
    return [
        (text, below.strip("{}")) for text, below in zip(pieces[::2], pieces[1::2], strict=True)
    ]


@dataclass(frozen=True)
class Replay:
    steps: int
    frame: Callable[[int], Frame]


def only(said: str) -> Replay:
    """For a run that has no steps of this kind."""
    return Replay(1, lambda _: Frame(said, ["Nothing is computed here."], Markup()))


def figure(value: float, places: int = 2) -> str:
    return f"{value:,.{places}f}".replace("-", "−")


def added(*values: float) -> str:
    """A sum written out, such as 1.00 − 2.50."""
    first, *rest = values
    return " ".join([figure(first), *(f"{'−+'[int(x >= 0)]} {figure(abs(x))}" for x in rest)])
