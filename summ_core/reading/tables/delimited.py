"""CSV and TSV, with commas, semicolons, tabs or bars between the cells."""

import csv
from collections import Counter
from io import StringIO
from itertools import islice

from summ_core.reading import limits
from summ_core.reading.job import Job
from summ_core.reading.tables.header import names_text, table_of
from summ_core.reading.tables.table import Table, filled_rows

_DELIMITERS = "\t;,|"  # a tie goes to the one that prose is less likely to hold
_SAMPLE_ROWS = 200


def read_delimited(job: Job) -> Table:
    text = job.text()
    csv.field_size_limit(max(csv.field_size_limit(), limits.UNPACKED_BYTES))  # a cell is an article
    delimiter = max(_DELIMITERS, key=lambda candidate: _fit(text, candidate))
    try:
        rows = filled_rows(job.name, csv.reader(StringIO(text), delimiter=delimiter, strict=True))
    except csv.Error:
        if delimiter == "\t":  # TSV is often written with no quoting, so a quotation mark is text
            reader = csv.reader(StringIO(text), delimiter="\t", quoting=csv.QUOTE_NONE)
        else:
            reader = csv.reader(StringIO(text), delimiter=delimiter)
            job.problems.append(f"{job.name} has a stray quotation mark: rows may run together.")
        rows = filled_rows(job.name, reader)
    table = table_of(rows)
    header = next(filter(names_text, rows[:_SAMPLE_ROWS]), table.columns)
    if long := [n for n, row in enumerate(table.rows, 1) if "".join(row[len(header) :]).strip()]:
        job.problems.append(
            f"{job.name} has rows with more cells than its header, first #{long[0]}, "
            f'so their text may be cut. Put quotation marks around cells that hold "{delimiter}".'
        )
    return table


def _fit(text: str, delimiter: str) -> tuple[bool, bool, float]:
    """How well a delimiter does: it shows a known header, and rows of one width above 1."""
    reader = csv.reader(StringIO(text[:1_000_000]), delimiter=delimiter)
    rows = [row for row in islice(reader, _SAMPLE_ROWS) if "".join(row).strip()]
    if not rows:
        return False, False, 0
    header = next(filter(names_text, rows), None)
    widths = Counter(map(len, reversed(rows)))
    width = len(header) if header else widths.most_common(1)[0][0]
    share = widths[width] / len(rows)
    # A comma between cells has no space after it, as a comma in a sentence does.
    in_prose = not header and sum(row[-1].startswith(" ") for row in rows) >= widths[width]
    return header is not None, width > 1 and share >= 0.5 and not in_prose, share
