"""CSV and TSV, with commas, semicolons, tabs or bars between the cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from io import StringIO
from itertools import islice
from typing import Any

from summ_core.reading import limits
from summ_core.reading.layout.wraps import is_finished
from summ_core.reading.open_file import OpenFile
from summ_core.reading.tables.header import names_text, table_of
from summ_core.reading.tables.table import DataTable, Row, filled_rows

_DELIMITERS = "\t;,|"  # a tie goes to the one that prose is less likely to hold
_FEW_ROWS, _SAMPLE_ROWS = 3, 200
_FENCED = re.compile(r"```\w*\n(.*)\n```\s*", re.DOTALL)  # as copied from Markdown
_DECLARED = re.compile(r'"?sep=(\t|[^\w\s"])"?\n')  # Excel's line that names the delimiter


def read_delimited(opened: OpenFile) -> DataTable:
    text = opened.text()
    if fenced := _FENCED.fullmatch(text):
        text = fenced[1]
    csv.field_size_limit(max(csv.field_size_limit(), limits.UNPACKED_BYTES))  # a cell is an article
    if declared := _DECLARED.match(text):
        delimiter, text = declared[1], text[declared.end() :]
    else:
        delimiter = max(_DELIMITERS, key=lambda candidate: _fit(text, candidate))
    try:
        rows = filled_rows(opened.name, _rows(text, delimiter, strict=True))
    except csv.Error:
        if delimiter == "\t":  # TSV is often written with no quoting, so a quotation mark is text
            rows = filled_rows(opened.name, _rows(text, delimiter, quoting=csv.QUOTE_NONE))
        else:
            rows = filled_rows(opened.name, _rows(text, delimiter))
            opened.problems.append(
                f"{opened.name} has a stray quotation mark: rows may run together."
            )
    table = table_of(rows)
    header = next(filter(names_text, rows[:_SAMPLE_ROWS]), table.columns)
    if long := [n for n, row in enumerate(table.rows, 1) if "".join(row[len(header) :]).strip()]:
        opened.problems.append(
            f"{opened.name} has rows with more cells than its header, first #{long[0]}, "
            f'so their text may be cut. Put quotation marks around cells that hold "{delimiter}".'
        )
    return table


def _rows(text: str, delimiter: str, skip_spaces: bool = True, **dialect: Any) -> Iterator[Row]:
    return csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=skip_spaces, **dialect)


def _fit(text: str, delimiter: str) -> tuple[bool, bool, float]:
    """How well a delimiter does: it shows a known header, and rows of one width above 1."""
    start = text[:1_000_000]
    rows, spaced = (
        [row for row in islice(_rows(start, delimiter, skip), _SAMPLE_ROWS) if "".join(row).strip()]
        for skip in (True, False)
    )
    if not rows:
        return False, False, 0
    header = next(filter(names_text, rows), None)
    widths = Counter(map(len, reversed(rows)))
    width = len(header) if header else widths.most_common(1)[0][0]
    share = widths[width] / len(rows)
    # A comma in a sentence has a space after it, and sentences differ in how many they have.
    is_regular = share == 1 and len(rows) > _FEW_ROWS and not is_finished(rows[0][-1].rstrip("?"))
    has_spaces = sum(row[-1].startswith(" ") for row in spaced) >= widths[width]
    in_prose = has_spaces and not (header or is_regular)
    return header is not None, width > 1 and share >= 0.5 and not in_prose, share
