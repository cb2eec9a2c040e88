"""A paragraph as office formats hold it: runs of text, of which some are raised or not shown."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from summ_core.reading.layout.blocks import Block
from summ_core.reading.layout.notation import lowered, raised
from summ_core.reading.layout.reasons import HIDDEN

_LEAST_SHIFT = 3  # half points; converters move whole words by less


class StyledText(NamedTuple):
    text: str
    hidden: bool = False  # or struck out, or deleted
    rise: int = 0  # 1 above the line, and -1 below it


def rise_of(shift: float) -> int:
    """Of text that is moved up by this many half points."""
    return (shift >= _LEAST_SHIFT) - (shift <= -_LEAST_SHIFT)


def run_blocks(runs: Iterable[StyledText]) -> list[Block]:
    """The paragraph as it is shown, and then each stretch of it that is not."""
    filled = [run for run in runs if run.text]
    stretches = groupby(filled, key=lambda run: run.hidden)
    hidden = [Block(spelled(alike), HIDDEN) for is_hidden, alike in stretches if is_hidden]
    return [Block(spelled(run for run in filled if not run.hidden)), *hidden]


def spelled(runs: Iterable[StyledText]) -> str:
    text = ""
    for rise, alike in groupby(runs, key=lambda run: run.rise):
        own = "".join(run.text for run in alike)
        text += (raised if rise > 0 else lowered)(own, text) if rise else own
    return text
