"""What word processors share: styles that build on each other, and what a style's name tells."""

import re
from collections.abc import Iterable, Mapping
from typing import Generic, NamedTuple, TypeVar

from summ_core.reading.document import Document
from summ_core.reading.layout import reasons
from summ_core.reading.layout.blocks import Block, listed, row_blocks
from summ_core.reading.layout.compose import compose
from summ_core.reading.layout.runs import StyledText, run_blocks
from summ_core.reading.layout.transcripts import transcript_of

Key = TypeVar("Key")
Value = TypeVar("Value")

# A built-in style keeps its English name in every language of Word; only its id is translated.
_REASON_OF_STYLE = {
    r"(?:toc |contents )?heading ?\d?|(?:sub)?title": reasons.HEADING,
    r"(?:image|table|figure)? ?caption": reasons.CAPTION,
    r"(?:toc|contents) ?\d": reasons.CONTENTS,
    r"(?:endnote ?)?bibliography ?\d?": reasons.REFERENCES,
    r"(?:source ?)?code(?: ?block)?|html ?preformatted|preformatted ?text": reasons.CODE,
}


class Style(NamedTuple, Generic[Key, Value]):
    name: str
    base: Key
    look: dict[Key, Value]


def inherited(styles: Mapping[Key, Style[Key, Value]]) -> dict[Key, dict[Key, Value]]:
    """Each style's look, over those of the styles that it is based on."""
    looks: dict[Key, dict[Key, Value]] = {}
    for key in styles:
        line: dict[Key, None] = {}
        while key in styles and key not in looks and key not in line:  # a damaged file may loop
            line[key], key = None, styles[key].base
        for heir in reversed(line):
            looks[heir] = looks.get(styles[heir].base, {}) | styles[heir].look
    return looks


def styled(runs: Iterable[StyledText], style: str, depth: int | None) -> list[Block]:
    """A paragraph in a style of this name. `depth` is its level in a list, if it is in one."""
    (shown, *hidden), style = run_blocks(runs), style.lower()
    for pattern, reason in _REASON_OF_STYLE.items():
        if re.fullmatch(pattern, style):
            return [Block(shown.text, reason), *hidden]
    if depth is None and (named := re.fullmatch(r"list\D*(\d)?", style)):
        depth = int(named[1] or 1) - 1
    return [shown if depth is None else listed(shown, depth), *hidden]


def written(name: str, blocks: list[Block]) -> list[Document]:
    return [compose(name, transcript_of(blocks) or blocks)]


class TextFlow:
    """Blocks from one stream of text with marks between its paragraphs, cells and rows."""

    def __init__(self) -> None:
        self.runs: list[StyledText] = []
        self.floating: list[Block] = []  # what the paragraph in hand anchors
        self._blocks: list[Block] = []
        self._cell: list[Block] = []
        self._row: list[list[Block]] = []

    def end_paragraph(self, style: str, depth: int | None, in_table: bool) -> None:
        if not in_table:
            self.end_row()
        found = [*styled(self.runs, style, depth), *self.floating]
        (self._cell if in_table else self._blocks).extend(found)
        self.runs, self.floating = [], []

    def end_cell(self) -> None:
        self._row.append(self._cell)
        self._cell = []

    def end_row(self) -> None:
        self._blocks += [*row_blocks(self._row), *self._cell]
        self._row, self._cell = [], []

    def blocks(self) -> list[Block]:
        self.end_paragraph("", None, in_table=False)
        return self._blocks
