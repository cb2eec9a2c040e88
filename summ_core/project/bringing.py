"""Summaries from outside: kept with the documents, and shown as a side."""

from dataclasses import replace
from itertools import count

from summ_core.pipeline.side import DEFAULT_SIDES, Side
from summ_core.project.choices import Project

UNNAMED = "My summary"


def with_brought(project: Project, name: str, text: str, index: int) -> Project:
    """Shown on one side. A name that is taken gets a number, so that nothing is replaced."""
    name, taken = " ".join(name.split()) or UNNAMED, {side.name: side for side in project.brought}
    names = (name if n == 1 else f"{name} {n}" for n in count(1))
    side = Side.outside(next(n for n in names if n not in taken or taken[n].text == text), text)
    return replace(project, brought=tuple({**taken, side.name: side}.values())).showing(index, side)


def without_brought(project: Project, name: str) -> Project:
    brought = tuple(side for side in project.brought if side.name != name)
    return replace(project, brought=brought, sides=models_for_outside(project.sides, name))


def models_for_outside(sides: tuple[Side, ...], name: str = "") -> tuple[Side, ...]:
    """A side that shows the named summary from outside, or any, goes back to its model."""
    return tuple(
        replace(DEFAULT_SIDES[index % 2], own=side.own)
        if side.text and name in ("", side.name)
        else side
        for index, side in enumerate(sides)
    )
