"""XLSX, XLS and ODS, through python-calamine."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from html import escape
from io import BytesIO
from typing import Any

from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from summ_core.reading import limits
from summ_core.reading.archive import Archive
from summ_core.reading.layout.blocks import is_sentence
from summ_core.reading.layout.runs import StyledText, run_blocks
from summ_core.reading.open_file import OpenFile
from summ_core.reading.tables.columns import prose_size
from summ_core.reading.tables.header import table_of
from summ_core.reading.tables.looks import SheetLooks, column_at, of_archive, of_xls
from summ_core.reading.tables.table import DataTable, HiddenCell, Row, filled_rows, stacked
from summ_core.support.errors import InputError
from summ_core.support.wording import few

_FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^<>]*?\br="([A-Z]{1,3})(\d{1,9})"[^<>]*(?<!/)>')
_LEFT_OUT = "left out unless you take hidden text back in"
_SMALL_SHEET = 0.2  # of the largest one's prose; less than this is a note about the data


def read_workbook(opened: OpenFile) -> DataTable:
    """The sheet with the most prose, and any others that have its header or much prose."""
    grids, hidden = sheets(opened)
    tables = {name: table_of(rows) for name, rows in grids.items() if rows}
    if not tables:
        raise InputError(f"{opened.name} is empty.")
    sizes = {name: sum(map(prose_size, table.rows)) for name, table in tables.items()}
    # A long list of short labels must not crowd out the sheet that has the sentences.
    written = {name: sum(map(_sentence_size, table.rows)) for name, table in tables.items()}
    main, most_written = max(tables, key=sizes.__getitem__), max(written.values())
    kept = []
    for name, table in tables.items():
        is_large = sizes[name] > _SMALL_SHEET * sizes[main]
        has_sentences = written[name] > _SMALL_SHEET * most_written
        if table.columns == tables[main].columns or is_large or has_sentences:
            kept.append(table)
        else:
            opened.problems.append(
                f'{opened.name}: the sheet "{name}" has little prose and is left out.'
            )
    return replace(stacked(opened.name, kept), hidden=tuple(hidden))


def sheets(opened: OpenFile) -> tuple[dict[str, list[Row]], list[HiddenCell]]:
    """The filled rows that each sheet shows, by its name; and the prose that is not shown."""
    archive = opened.archive() if opened.data.startswith(b"PK") else None
    if archive:
        _check_extent(archive)
    grids, hidden = {}, list[HiddenCell]()
    with _explained(opened.name):
        book = CalamineWorkbook.from_filelike(BytesIO(opened.data))
        looks = of_archive(archive) if archive else of_xls(opened.data)
        for each in (s for s in book.sheets_metadata if s.typ == SheetTypeEnum.WorkSheet):
            found = book.get_sheet_by_name(each.name, load_merged_cells=False)
            sheet = _Sheet(each.name, found, looks.get(each.name, SheetLooks()))
            if each.visible == SheetVisibleEnum.Visible:
                grids[each.name], told = filled_rows(opened.name, sheet.shown()), sheet.told()
            else:
                sheet.hidden_rows, told = set(sheet.rows), [f"is hidden, and {_LEFT_OUT}"]
            hidden += sheet.hidden_prose()
            opened.problems += [f'{opened.name}: the sheet "{each.name}" {text}.' for text in told]
    return grids, hidden


class _Sheet:
    """Rows and columns count from the sheet's corner, at 0."""

    def __init__(self, name: str, found: Any, looks: SheetLooks) -> None:
        top, left = found.start or (0, 0)
        self._name, self._left = name, int(left)
        self.rows = {at: [*map(_text, row)] for at, row in enumerate(found.to_python(), top)}
        columns = range(self._left, self._left + len(self.rows.get(top, ())))
        for (row, column), runs in looks.runs.items():
            if row in self.rows and column in columns:
                self.rows[row][column - self._left] = _marked_up(runs)
        self.hidden_rows = _among(range(top, top + len(self.rows)), looks.hidden_rows)
        self._hidden_columns = _among(columns, looks.hidden_columns)

    def shown(self) -> Iterator[Row]:
        for row in (row for at, row in self.rows.items() if at not in self.hidden_rows):
            yield [
                cell for at, cell in enumerate(row, self._left) if at not in self._hidden_columns
            ]

    def hidden_prose(self) -> Iterator[HiddenCell]:
        for row, column, cell in self._hidden():
            if prose_size([cell]):
                yield f"{self._name}, {_letters(column)}{row + 1}", cell

    def told(self) -> list[str]:
        rows, columns = ({cell[axis] for cell in self._hidden()} for axis in (0, 1))
        lost = {
            "rows": [str(row + 1) for row in sorted(self.hidden_rows & rows)],
            "columns": [*map(_letters, sorted(self._hidden_columns & columns))],
        }
        return [f"has hidden {kind}, {_LEFT_OUT}: {few(at)}" for kind, at in lost.items() if at]

    def _hidden(self) -> Iterator[tuple[int, int, str]]:
        for row in self.rows if self._hidden_columns else sorted(self.hidden_rows):
            for column, cell in enumerate(self.rows[row], self._left):
                if cell and (row in self.hidden_rows or column in self._hidden_columns):
                    yield row, column, cell


def _among(filled: range, spans: list[range]) -> set[int]:
    """A span may run on for a million empty rows."""
    return {at for span in spans for at in span[: filled.stop] if at in filled}


def _marked_up(runs: list[StyledText]) -> str:
    """A cell's text. Where some is struck it is HTML, which a cell's document sets aside."""
    shown, *struck = (block.text for block in run_blocks(runs))
    if not struck:
        return shown
    return escape(shown) + "".join(f"<s>{escape(text)}</s><br>" for text in struck)


def _letters(column: int) -> str:
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def _sentence_size(row: Row) -> int:
    return prose_size(cell for cell in row if is_sentence(cell))


def _check_extent(archive: Archive) -> None:
    """calamine makes room for every cell up to the farthest, however few are filled."""
    for index, name in enumerate(archive.names):
        cells = _FILLED_CELL.findall(archive.read(index)) if name.endswith(".xml") else []
        if cells:
            letters = max((column for column, _ in cells), key=lambda column: (len(column), column))
            columns = column_at(letters.decode()) + 1
            rows = max(int(row) for _, row in cells)
            limits.check(archive.name, rows * columns, limits.CELLS, "cells a table")


@contextmanager
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except PasswordError as error:
        raise InputError(f"{name} is encrypted. Save it with no password.") from error
    except InputError:
        raise
    except (CalamineError, OSError, LookupError, ValueError) as error:
        raise InputError(f"{name} is damaged: it does not open as a workbook.") from error


def _text(cell: Any) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)
