"""The cells of an Excel workbook, which is a ZIP of XML files.

Read with the standard library because openpyxl finds no sheet in the "strict" dialect.
"""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from summ_core.errors import InputError
from summ_core.reading.archive import Archive
from summ_core.reading.job import Job
from summ_core.reading.table import Row, Table, filled_rows, table_of

_STRINGS, _WORKBOOK, _LINKS = (
    "xl/sharedStrings.xml",
    "xl/workbook.xml",
    "xl/_rels/workbook.xml.rels",
)
_SHEET = re.compile(r"xl/worksheets/[^/]+\.xml")
_COLUMN_LETTERS = re.compile(r"[A-Z]{1,3}")
_ESCAPED_CONTROL = re.compile(r"_x00([01][0-9A-F])_")  # how Excel writes a carriage return


def read_xlsx(job: Job) -> Table:
    """The sheet with the most text, and any others that have the same header."""
    grids = {name: filled_rows(job.name, rows) for name, rows in sheets(job.archive()).items()}
    tables = {name: table_of(rows) for name, rows in grids.items() if rows}
    if not tables:
        raise InputError(f"{job.name} is empty.")
    main = max(tables.values(), key=lambda table: sum(len("".join(row)) for row in table.rows))
    rows: list[Row] = []
    for name, table in tables.items():
        if table.columns == main.columns:
            rows += table.rows
        else:
            job.problems.append(
                f'{job.name}: the sheet "{name}" has other columns and is left out.'
            )
    return Table(main.columns, tuple(rows))


def sheets(archive: Archive) -> dict[str, Iterator[Row]]:
    """The rows of each sheet by its name, read as they are asked for."""
    shared = archive.elements(_STRINGS, "si") if _STRINGS in archive.names else ()
    strings, names = [_text(string) for string in shared], _sheet_names(archive)
    parts = sorted(filter(_SHEET.fullmatch, archive.names), key=lambda part: (len(part), part))
    return {names.get(p.rpartition("/")[2], p): _rows(archive, p, strings) for p in parts}


def _rows(archive: Archive, part: str, strings: list[str]) -> Iterator[Row]:
    try:
        yield from (list(_cells(row, strings)) for row in archive.elements(part, "row"))
    except (IndexError, ValueError) as error:
        raise InputError(f"{archive.name} is damaged: a cell points to no text.") from error


def _sheet_names(archive: Archive) -> dict[str, str]:
    """The name on each sheet's tab, by the name of its file."""
    if _WORKBOOK not in archive.names or _LINKS not in archive.names:
        return {}
    tabs = {tab.get("id"): tab.get("name", "") for tab in archive.elements(_WORKBOOK, "sheet")}
    return {
        link.get("Target", "").rpartition("/")[2]: tabs[link.get("Id")]
        for link in archive.elements(_LINKS, "Relationship")
        if link.get("Id") in tabs
    }


def _cells(row: Element, strings: list[str]) -> Iterator[str]:
    """A cell holds a number, an index into the shared strings (type "s"), or its own text."""
    written = 0
    for cell in row.iterfind("c"):
        value = cell.findtext("v", "")
        if text := strings[int(value)] if value and cell.get("t") == "s" else value or _text(cell):
            skipped = max(_column(cell) - written, 0)  # empty cells are not stored
            yield from [*[""] * skipped, text]
            written += skipped + 1


def _column(cell: Element) -> int:
    """0 for A1, 26 for AA1."""
    letters, number = _COLUMN_LETTERS.match(cell.get("r", "")), 0
    for letter in letters[0] if letters else "":
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1


def _text(element: Element) -> str:
    runs = (run for path in ("t", "r/t", "is/t", "is/r/t") for run in element.iterfind(path))
    text = "".join(run.text or "" for run in runs)
    return _ESCAPED_CONTROL.sub(lambda found: chr(int(found[1], 16)), text)
