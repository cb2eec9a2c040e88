"""A table with a document a row, whichever format it came in."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from summ_core.errors import InputError
from summ_core.reading import limits
from summ_core.reading.document import Document
from summ_core.reading.txt import from_plain_text
from summ_core.reading.wraps import is_finished

Row = Sequence[str]

_TEXT_NAME = re.compile(
    r"(?:\w+[ _.])?(?:(?:full)?text[eo]?|body|content|article|abstract|testo|tekst|inhalt|текст)"
)
_TITLE_NAME = re.compile(
    r"(?:\w+[ _.])?(?:title|headline|heading|subject|titel|titre|t[ií]tulo|titolo|заголовок)"
)
_ROWS_ABOVE_HEADER = 20
_TITLE_IN_NAME = 60  # characters


@dataclass(frozen=True)
class Table:
    columns: tuple[str, ...]
    rows: tuple[Row, ...]  # a row may stop short of the last columns

    def cells(self, column: str) -> list[str]:
        index = self.columns.index(column)
        return [row[index] if index < len(row) else "" for row in self.rows]


def check_size(name: str, rows: int, columns: int) -> None:
    limits.check(name, rows, limits.SENTENCES, "rows")
    limits.check(name, rows * columns, limits.CELLS, "cells a table")


def filled_rows(name: str, rows: Iterable[Row]) -> list[Row]:
    filled: list[Row] = []
    width = 0
    for row in rows:
        if "".join(row).strip():
            filled.append(row)
            width = max(width, len(row))
            check_size(name, len(filled), width)
    return filled


def table_of(rows: Sequence[Row]) -> Table:
    """The table in a grid of cells: any title above it is dropped, and it needs no header."""
    sizes = [sum(bool(cell.strip()) for cell in row) for row in rows]
    usual = Counter(sizes[::-1]).most_common(1)[0][0] if rows else 0
    top = range(min(len(rows), _ROWS_ABOVE_HEADER))
    first = next((n for n in top if sizes[n] >= usual), 0)
    named = (n for n in top if n <= first + 3 and sizes[n] > usual / 2 and names_text(rows[n]))
    first = next(named, first)
    header = rows[first] if rows and all(map(_is_label, rows[first])) else ()
    # Only a row of one cell above a wider table is surely a title, and not a document.
    body = rows[first + 1 :] if header else rows[first if sizes[:1] == [1] else 0 :]
    columns: dict[str, None] = {}
    for index in range(max(map(len, [header, *body]))):
        label = " ".join(header[index].split()) if index < len(header) else ""
        columns[
            label if label and label not in columns else f"{label} column {index + 1}".strip()
        ] = None
    return Table(tuple(columns), tuple(body))


def names_text(row: Row) -> bool:
    """Whether the row is a header that has a column called "text" or the like."""
    return all(map(_is_label, row)) and any(_TEXT_NAME.fullmatch(_key(cell)) for cell in row)


def _is_label(cell: str) -> bool:
    words = len(cell.split())
    return words <= 3 or (words <= 15 and (cell.strip()[-1] == "?" or not is_finished(cell)))


def _key(column: str) -> str:
    return " ".join(column.split()).casefold()


def find_columns(name: str, table: Table, text: str | None, title: str | None) -> tuple[str, str]:
    """The text and title columns: those asked for, or the likeliest. A title of "" means none."""
    sizes = {column: _size(table.cells(column)) for column in table.columns}
    largest = max(sizes.values(), default=0)
    if text:
        text = _asked(name, table, text)
    elif largest == 0:
        raise InputError(f"{name} has no column of text.")
    else:
        named = [c for c in sizes if _TEXT_NAME.fullmatch(_key(c)) and sizes[c] > largest / 3]
        text = max(named or sizes, key=sizes.__getitem__)
    if title is not None:
        return text, title and _asked(name, table, title)
    others = [column for column in table.columns if column != text]
    named = [column for column in others if _TITLE_NAME.fullmatch(_key(column))]
    return text, next(iter(named or [c for c in others if _are_titles(table.cells(c))]), "")


def _size(cells: list[str]) -> int:
    """Characters in cells that could be prose, unlike a number, a date or a web address."""
    return sum(len(c) for c in cells if re.search(r"[^\W\d][,.]?\s+\w|[\u0e00-\u9fff]", c[:200]))


def _are_titles(cells: list[str]) -> bool:
    fitting = {cell for cell in cells if 2 <= len(cell.split()) <= 20 and _size([cell])}
    return len(fitting) > 0.8 * len(cells)


def _asked(name: str, table: Table, wanted: str) -> str:
    for column in (wanted, *table.columns):
        if column in table.columns and _key(column) == _key(wanted):
            return column
    raise InputError(f'{name} has no column "{wanted}". It has: {", ".join(table.columns)}.')


def row_documents(name: str, table: Table, text: str, title: str) -> list[Document]:
    """A document for each row that has text, numbered from the first row under the header."""
    titles = table.cells(title) if title else [""] * len(table.rows)
    documents = []
    for number, (body, heading) in enumerate(zip(table.cells(text), titles, strict=True), start=1):
        if body.strip():
            label = " ".join([f"{name} #{number}", *heading[:_TITLE_IN_NAME].split()])
            documents.append(from_plain_text(label, body.strip(), heading))
    return documents
