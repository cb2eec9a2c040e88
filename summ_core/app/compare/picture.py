"""How the summaries were made: each document as each side sees it, with a pin at each quotation."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import numpy as np
from markupsafe import Markup

from summ_core.app.compare.strips import BLOCKS, Strip, nearness_of, strips_of
from summ_core.app.html import parts, summaries
from summ_core.app.html.templating import Macros
from summ_core.explaining.tracing.result import TracedResult
from summ_core.pipeline.catalogue import MODELS
from summ_core.pipeline.result import SideResult
from summ_core.project.groups import THEME, TOPIC, Groups
from summ_core.project.results import ProjectResults
from summ_core.support.arrays import Floats, Ints

_HTML = Macros("compare/picture")
_DEFINITIONS = {
    TOPIC: "A topic is a set of sentences about the same thing, wherever they stand.",
    THEME: "A theme is a subject that a document stays on for a stretch: a segment.",
}
_HEIGHT, _FLOOR = 20, 2  # of a block, and of its bar when it is far from the question
_GAP = 0.125  # of a block
_WHOLE_KEY = 80  # groups
_PIN = 0.048  # of the picture's side: the room that a pin takes


class _Pin(NamedTuple):
    number: int
    row: int
    strip: int
    at: float  # its middle, from 0 to 1 across the side
    width: float


def picture(results: ProjectResults, current: int | None = None, with_key: bool = False) -> Markup:
    """`current` is a sentence to point out."""
    sides = results.summaries
    near = [nearness_of(side.request) for side in sides]
    strips = strips_of(results.corpus, [row for side in sides for row in side.rows], near[0])
    slots = min(max(10, *(len(strip.rows) for strip in strips if not strip.is_rest)), BLOCKS)
    drawn, keys = [], []
    for index, (summary, nearness) in enumerate(zip(sides, near, strict=True)):
        groups = results.groups(summary) if summary.method in MODELS else None
        blocks, heights = [strip.blocks(nearness) for strip in strips], _heights(nearness)
        bands = [(min(len(rows) / slots, 1), _band(groups, rows, heights)) for rows in blocks]
        here = [] if current is None else [_pin(strips, slots, 0, [current])]
        drawn.append(_HTML.side(index, bands, _pins(summary, strips, slots), here))
        keys.append(_key(groups, np.concatenate(blocks)))
    names = [(strip.label, strip.rows[near[0][strip.rows].argmax()]) for strip in strips]
    block = "a sentence" + " or more" * any(len(strip.rows) > BLOCKS for strip in strips)
    return _HTML.picture(drawn, names, block, any(each.any() for each in near), keys, with_key)


def _heights(nearness: Floats) -> Floats:
    if not nearness.any():
        return np.full(len(nearness), _HEIGHT)
    return np.rint(_FLOOR + (_HEIGHT - _FLOOR) * nearness).astype(int)


def _band(groups: Groups | None, rows: Ints, heights: Floats) -> Markup:
    of = groups.of[rows].tolist() if groups else [-1] * len(rows)
    labels = tuple((group, groups.label(group) if groups else "") for group in dict.fromkeys(of))
    cells = tuple(zip(rows.tolist(), of, heights[rows].tolist(), strict=True))
    return _drawn(groups.kind if groups else "", labels, cells)


@lru_cache(maxsize=512)
def _drawn(
    kind: str, labels: tuple[tuple[int, str], ...], cells: tuple[tuple[int, int, int], ...]
) -> Markup:
    """Most sliders move only the pins. A topic's blocks stand apart, if there is room."""
    pale: dict[int, str] = defaultdict(str)
    strong: dict[int, str] = defaultdict(str)
    joined_up = kind == THEME or len(cells) == BLOCKS
    for _, run in groupby(enumerate(cells), key=lambda cell: cell[1][1] if joined_up else cell):
        stretch = list(run)
        x, (_, group, _) = stretch[0]
        pale[group] += f"M{x} 0h{len(stretch) - _GAP}V{_HEIGHT}H{x}z"
        steps = "h1".join(f"V{_HEIGHT - height}" for _, (_, _, height) in stretch)
        strong[group] += f"M{x} {_HEIGHT}{steps}h{1 - _GAP}V{_HEIGHT}z"
    shapes = [(g, parts.colour(g, kind), label, pale[g], strong[g]) for g, label in labels]
    return parts.still(_HTML.band([row for row, _, _ in cells], shapes, _HEIGHT))


def _key(groups: Groups | None, drawn: Ints) -> Markup:
    """Of all the groups, unless they are too many: then a slider need not redraw it."""
    if groups is None:
        return parts.quiet("This side has no topics or themes, so it has one colour.")
    shown = np.unique(groups.of[drawn]).tolist() if groups.used[_WHOLE_KEY:] else groups.used
    return parts.still(parts.quiet(_DEFINITIONS[groups.kind]) + parts.legend(groups, shown))


def _pins(summary: SideResult, strips: Sequence[Strip], slots: int) -> list[_Pin]:
    """In the order of their numbers, so that each is seen to move. None hides another."""
    traced = isinstance(summary, TracedResult)
    pins = [
        _pin(strips, slots, number, own)
        for number, rows in enumerate(summaries.quoted_rows(summary), 1)
        for own in ([[row] for row in rows] if traced else [rows])
    ]
    spread: list[_Pin] = []
    in_place = sorted(pins, key=lambda pin: (pin.strip, pin.at))
    for _, run in groupby(in_place, key=lambda pin: pin.strip):
        own = list(run)
        room = min(_PIN, 1 / len(own)) * np.arange(len(own))
        pushed = np.maximum.accumulate([pin.at for pin in own] - room)
        places = np.minimum(pushed, 1 - room[-1]) + room
        spread += (pin._replace(at=at) for pin, at in zip(own, places.tolist(), strict=True))
    return sorted(spread)


def _pin(strips: Sequence[Strip], slots: int, number: int, passage: Sequence[int]) -> _Pin:
    line, rows = next((at, s.rows) for at, s in enumerate(strips) if passage[0] in s.rows)
    start, end = np.searchsorted(rows, [passage[0], passage[-1] + 1]).tolist()
    sentence = min(len(rows) / slots, 1) / len(rows)  # its width
    return _Pin(number, passage[0], line, sentence * (start + end) / 2, sentence * (end - start))
