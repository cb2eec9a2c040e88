"""XLSX, XLS and ODS, through python-calamine."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from html import escape
from io import BytesIO
from typing import Any

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetVisibleEnum

from summ_core.reading import limits
from summ_core.reading.archive import Archive
from summ_core.reading.layout.blocks import is_sentence
from summ_core.reading.layout.runs import StyledText, run_blocks
from summ_core.reading.open_file import OpenFile
from summ_core.reading.tables.columns import prose_size
from summ_core.reading.tables.header import table_of
from summ_core.reading.tables.looks import SheetLooks, column_at, of_archive, of_xls
from summ_core.reading.tables.table import DataTable, Row, filled_rows, stacked
from summ_core.support.errors import InputError
from summ_core.support.wording import few

_FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^<>]*?\br="([A-Z]{1,3})(\d{1,9})"[^<>]*(?<!/)>')
_SMALL_SHEET = 0.2  # of the largest one's prose; less than this is a note about the data


def read_workbook(opened: OpenFile) -> DataTable:
    """The sheet with the most prose, and any others that have its header or much prose."""
    tables = {name: table_of(rows) for name, rows in sheets(opened).items() if rows}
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
    return stacked(opened.name, kept)


def sheets(opened: OpenFile) -> dict[str, list[Row]]:
    """The filled rows of each sheet that is shown, by its name."""
    archive = opened.archive() if opened.data.startswith(b"PK") else None
    if archive:
        _check_extent(archive)
    grids = {}
    with _explained(opened.name):
        book = CalamineWorkbook.from_filelike(BytesIO(opened.data))
        looks = of_archive(archive) if archive else of_xls(opened.data)
        for sheet in book.sheets_metadata:
            if sheet.visible == SheetVisibleEnum.Visible:
                found = book.get_sheet_by_name(sheet.name, load_merged_cells=False)
                rows: Iterable[list[str]] = ([*map(_text, row)] for row in found.to_python())
                if found.start and sheet.name in looks:
                    rows = _as_shown(opened, sheet.name, rows, found.start, looks[sheet.name])
                grids[sheet.name] = filled_rows(opened.name, rows)
            else:
                opened.problems.append(
                    f'{opened.name}: the sheet "{sheet.name}" is hidden and left out.'
                )
    return grids


def _as_shown(
    opened: OpenFile,
    name: str,
    rows: Iterable[list[str]],
    corner: tuple[int, int],
    looks: SheetLooks,
) -> Iterator[list[str]]:
    grid, (top, left) = list(rows), corner
    for (row, column), runs in looks.runs.items():
        if 0 <= row - top < len(grid) and 0 <= column - left < len(grid[0]):
            grid[row - top][column - left] = _marked_up(runs)
    hidden_rows, hidden_columns = (
        {at - first for span in spans for at in span[: first + size] if 0 <= at - first < size}
        for spans, first, size in (
            (looks.hidden_rows, top, len(grid)),
            (looks.hidden_columns, left, len(grid[0])),
        )
    )
    lost = {
        "rows": [str(top + at + 1) for at in sorted(hidden_rows) if any(grid[at])],
        "columns": [_letters(left + c) for c in sorted(hidden_columns) if any(r[c] for r in grid)],
    }
    opened.problems += [
        f'{opened.name}: the sheet "{name}" has hidden {kind}, which are left out: {few(places)}.'
        for kind, places in lost.items()
        if places
    ]
    shown = (row for at, row in enumerate(grid) if at not in hidden_rows)
    return ([cell for at, cell in enumerate(row) if at not in hidden_columns] for row in shown)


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
