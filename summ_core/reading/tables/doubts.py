"""What the user is told about the parts of a table that were not read."""

from collections.abc import Iterator, Sequence

from summ_core.reading.tables.columns import date_cells, is_answer_like
from summ_core.reading.tables.table import DataTable
from summ_core.support.wording import few


def about_rows(name: str, table: DataTable, texts: Sequence[str], is_chosen: bool) -> Iterator[str]:
    """A user who has chosen the text column by its header has no doubt that it is one."""
    rows = enumerate(zip(*map(table.cells, texts), strict=True), start=1)
    if empty := [f"#{number}" for number, cells in rows if not "".join(cells).strip()]:
        yield f"{name} has rows with nothing under {_quoted(texts)}: {few(empty)}."
    if not is_chosen and table.may_lack_header and is_answer_like(texts[0]):
        yield (
            f'{name} begins with "{texts[0]}", which is taken for a header. '
            "If it is an answer, put a header above it."
        )
    if table.titles:
        yield (
            f"{name} has {_quoted(table.titles)} above its header. That is taken "
            "for a title and left out. If it is an answer, put a header in the first row."
        )


def about_dates(name: str, table: DataTable, dates: Sequence[str]) -> Iterator[str]:
    """A cell with under four digits, such as "2 weeks ago", was never meant to name a day."""
    unread = (cell for cell, date in zip(date_cells(table), dates, strict=True) if not date)
    if unclear := next((cell for cell in unread if sum(map(str.isdigit, cell)) >= 4), ""):
        yield (
            f'{name} has dates that are not clear, such as "{unclear}". '
            "To order those rows by time, write their dates like 2024-03-25."
        )


def about_columns(name: str, left: Sequence[str]) -> Iterator[str]:
    if left:
        yield f"{name} also has text under {_quoted(left)}, which is left out."


def _quoted(columns: Sequence[str]) -> str:
    return few([f'"{column}"' for column in columns])
