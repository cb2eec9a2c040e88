"""The cells of a table's rows, which a PDF gives as one line with gaps in it."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from summ_core.reading.formats.pdf.line import Line
from summ_core.reading.layout.wraps import BULLET, is_cut_short

_OPENS_SENTENCE = re.compile(r"\W?[^\Wa-z]\S* .*\b[^\W\dA-Z]{2,}\b.* [^\W\dA-Z]")
_MARK = re.compile(r"[\W\d]+|.*:|\w\.")  # of an item, a heading, a reference or a speaker
_NEXT_LINE = 1.6  # line heights
_OPEN_CELLS = 20  # the last so many may yet get another line


class Row(NamedTuple):
    whole: Line
    pieces: Sequence[Line] = ()  # between its wide gaps
    is_ruled: bool = False


def in_cells(rows: Sequence[Row]) -> list[Line]:
    """The lines, with those of one cell together and under one number."""
    groups: list[list[Line]] = []
    cells: list[tuple[list[Line], float]] = []  # each with the place at which the next one begins
    columns = list(_prose_columns(rows))
    for row in rows:
        is_cut = any(_aligned(piece, column) for piece in row.pieces for column in columns)
        pieces = row.pieces if is_cut else [row.whole]
        for piece, beside in zip_longest(pieces, pieces[1:]):
            near = (cell for cell, end in cells[-_OPEN_CELLS:] if piece.right < end)
            if cell := next((each for each in near if _goes_on(each[-1], piece, is_cut)), None):
                piece.cell = cell[0].cell
                cell.append(piece)
                continue
            groups.append([piece])
            if is_cut:
                cells.append((groups[-1], beside.left if beside else float("inf")))
                piece.cell = len(cells)
    return [piece for group in groups for piece in group]


def _prose_columns(rows: Sequence[Row]) -> Iterator[Line]:
    """A cell of each row that has a sentence beside a label. One gap alone makes no table."""
    for row, below in zip_longest(rows, rows[1:]):
        if not (row.pieces[1:] and any(_OPENS_SENTENCE.match(each.text) for each in row.pieces)):
            continue
        first, second, *more = row.pieces
        is_mark = BULLET.fullmatch(f"{first.text} ") or _MARK.fullmatch(first.text)
        others = [piece for other in rows if other is not row for piece in other.pieces[1:]]
        is_column = any(_aligned(second, o) for o in [*others, *([below.whole] if below else [])])
        goes_on = first.text[0].islower() and " " in first.text  # a paragraph's line, spread wide
        if is_column and not goes_on and (row.is_ruled or more or not is_mark):
            yield second


def _aligned(one: Line, other: Line) -> bool:
    return abs(one.left - other.left) < one.height / 8


def _goes_on(above: Line, piece: Line, in_row: bool) -> bool:
    is_below = 0.5 < (above.bottom - piece.bottom) / piece.height < _NEXT_LINE
    is_same = not in_row or piece.text[0].islower() or is_cut_short(above.text)
    return is_below and is_same and abs(above.left - piece.left) < piece.height
