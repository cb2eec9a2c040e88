"""XLSX, XLS and ODS, through python-calamine."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Any

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetVisibleEnum

from summ_core.errors import InputError
from summ_core.reading import limits
from summ_core.reading.job import Job
from summ_core.reading.layout.blocks import is_sentence
from summ_core.reading.tables.columns import prose_size
from summ_core.reading.tables.header import table_of
from summ_core.reading.tables.table import Row, Table, filled_rows, stacked

_FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^<>]*?\br="([A-Z]{1,3})(\d{1,9})"[^<>]*(?<!/)>')
_SMALL_SHEET = 0.2  # of the largest one's prose; less than this is a note about the data


def read_workbook(job: Job) -> Table:
    """The sheet with the most prose, and any others that have its header or much prose."""
    tables = {name: table_of(rows) for name, rows in sheets(job).items() if rows}
    if not tables:
        raise InputError(f"{job.name} is empty.")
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
            job.problems.append(f'{job.name}: the sheet "{name}" has little prose and is left out.')
    return stacked(job.name, kept)


def sheets(job: Job) -> dict[str, list[Row]]:
    """The filled rows of each sheet that is shown, by its name."""
    if job.data.startswith(b"PK"):
        _check_extent(job)
    grids = {}
    with _explained(job.name):
        book = CalamineWorkbook.from_filelike(BytesIO(job.data))
        for sheet in book.sheets_metadata:
            if sheet.visible == SheetVisibleEnum.Visible:
                rows = book.get_sheet_by_name(sheet.name, load_merged_cells=False).to_python()
                grids[sheet.name] = filled_rows(job.name, ([*map(_text, row)] for row in rows))
            else:
                job.problems.append(f'{job.name}: the sheet "{sheet.name}" is hidden and left out.')
    return grids


def _sentence_size(row: Row) -> int:
    return prose_size(cell for cell in row if is_sentence(cell))


def _check_extent(job: Job) -> None:
    """calamine makes room for every cell up to the farthest, however few are filled."""
    archive = job.archive()
    for index, name in enumerate(archive.names):
        cells = _FILLED_CELL.findall(archive.read(index)) if name.endswith(".xml") else []
        if cells:
            letters = max((column for column, _ in cells), key=lambda column: (len(column), column))
            columns = sum((c - ord("A") + 1) * 26**n for n, c in enumerate(reversed(letters)))
            rows = max(int(row) for _, row in cells)
            limits.check(job.name, rows * columns, limits.CELLS, "cells a table")


@contextmanager
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except PasswordError as error:
        raise InputError(f"{name} is encrypted. Save it with no password.") from error
    except (CalamineError, OSError) as error:
        raise InputError(f"{name} is damaged: it does not open as a workbook.") from error


def _text(cell: Any) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)
