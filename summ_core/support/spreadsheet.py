"""CSV in which text stays text."""

import csv
import io
from collections.abc import Iterable, Sequence
from typing import Any


def to_csv(header: Iterable[str], rows: Iterable[Sequence[Any]]) -> str:
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(map(no_formula, header))
    writer.writerows(map(no_formula, row) for row in rows)
    return "\ufeff" + file.getvalue()  # the mark tells spreadsheets that this is UTF-8


def no_formula(cell: Any) -> Any:
    """A spreadsheet runs text that starts with one of these signs, unless a quote leads it."""
    risky = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if risky else cell
