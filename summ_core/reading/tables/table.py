"""A table with a document a row, whichever format it came in."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from summ_core.reading import limits
from summ_core.support.lazy import lazy

Row = Sequence[str]

HiddenCell = tuple[str, str]  # its place and its text
ROWS_ABOVE_DATA = 20  # titles and headers
TITLE_ROWS = 6  # above a lone column, with the empty rows among them


@dataclass(frozen=True)
class DataTable:
    columns: tuple[str, ...]
    rows: tuple[Row, ...]  # a row may stop short of the last columns
    may_lack_header: bool = False  # its first row was taken for one only for being short
    titles: tuple[str, ...] = ()  # rows above a lone column's header, which might be answers
    hidden: tuple[HiddenCell, ...] = ()  # the prose of hidden rows, columns and sheets

    def cells(self, column: str) -> list[str]:
        index = self._indices[column]
        return [row[index] if index < len(row) else "" for row in self.rows]

    @lazy
    def _indices(self) -> dict[str, int]:
        return {column: index for index, column in enumerate(self.columns)}


def check_size(name: str, rows: int, columns: int) -> None:
    limits.check(name, rows, limits.SENTENCES, "rows")
    limits.check(name, rows * columns, limits.CELLS, "cells a table")


def filled_rows(name: str, rows: Iterable[Row]) -> list[Row]:
    """The rows that are not empty, and `()` for an empty one that may set off a title.

    Until the header is known, the limit allows for one.
    """
    filled: list[Row] = []
    width = 0
    for row in rows:
        if "".join(row).strip():
            filled.append(row)
            width = max(width, len(row))
            check_size(name, len(filled) - ROWS_ABOVE_DATA, width)
        elif 0 < len(filled) < TITLE_ROWS:
            filled.append(())
    return filled


def from_records(name: str, records: Sequence[Mapping[str, str]]) -> DataTable:
    columns = tuple(dict.fromkeys(column for record in records for column in record))
    check_size(name, len(records), len(columns))
    return DataTable(
        columns, tuple([each.get(column, "") for column in columns] for each in records)
    )


def stacked(name: str, tables: Sequence[DataTable]) -> DataTable:
    """The tables one below the other, with all the columns that any has."""
    if len(tables) == 1:
        return tables[0]
    records = [dict(zip(t.columns, row, strict=False)) for t in tables for row in t.rows]
    titles = tuple(title for table in tables for title in table.titles)
    return replace(from_records(name, records), titles=titles)
