"""Which rows of a grid are its header, and which its data."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import median

from summ_core.reading.layout.wraps import is_finished
from summ_core.reading.tables.columns import (
    ANSWER_WORD,
    is_answer_like,
    is_label,
    is_question,
    is_text_name,
)
from summ_core.reading.tables.table import ROWS_ABOVE_DATA, TITLE_ROWS, DataTable, Row

_VALUE = re.compile(r"\s*(?:[-+$€£]?\d[\d\s.,:/%TZ+-]*(?:[AP]M\b.*)?|https?://\S+)\s*")
_SURVEY_CODE = re.compile(r"Q\d+\w*|StartDate|ResponseI[dD]")
_SURVEY_MARK = re.compile(r"\{.ImportId.|(?:Open-Ended Response|Start ?Date|Response ?ID)$")
_SAMPLE = 50  # rows


def table_of(rows: Sequence[Row]) -> DataTable:
    """The table in a grid of cells: any title above it is dropped, and it needs no header."""
    titles = _titles_of_lone_column(rows)
    rows = [row for row in rows if row][len(titles) :]
    sizes = [*map(_filled_cells, rows)]
    usual = Counter(sizes[::-1]).most_common(1)[0][0] if rows else 0
    top = range(min(len(rows), ROWS_ABOVE_DATA))
    # The first column may have no label, as an index that pandas saved has none.
    first = next((n for n in top if sizes[n] + (not rows[n][0] and sizes[n] > 1) >= usual), 0)
    named = (n for n in top if n <= first + 3 and sizes[n] > usual / 2 and names_text(rows[n]))
    first = next(named, first)
    if rows and _is_header(rows[first], rows[first + 1 : first + _SAMPLE]):
        header, body = rows[first], rows[first + 1 :]
        body = body[_more_header_rows(header, body) :]
        labels = [cell for cell in header if cell.strip()]
        is_guess = not any(map(is_label, labels)) and not _over_values(header, body[:_SAMPLE])
        is_guess = is_guess and (len(labels) == 1 or any(" " in cell for cell in labels))
        if is_guess and len(labels) == 1 and " " in labels[0] and is_answer_like(labels[0]):
            body, is_guess = rows[first:], False  # it names the column, and is read as well
    else:  # only a row of one cell above a wider table is surely a title, and not a document
        is_titled = sizes[:1] == [1] and not is_finished("".join(rows[0]).strip())
        header, body, is_guess = (), rows[first if is_titled else 0 :], False
    columns: dict[str, None] = {}
    for index in range(max(map(len, [header, *body]))):
        label = " ".join(header[index].split()) if index < len(header) else ""
        is_own = label and label not in columns
        columns[label if is_own else f"{label} column {index + 1}".strip()] = None
    return DataTable(tuple(columns), tuple(body), is_guess, titles)


def names_text(row: Row) -> bool:
    """Whether the row is a header that has a column called "text" or the like."""
    return any(map(is_text_name, row)) and all(len(cell.split()) <= 15 for cell in row)


def _filled_cells(row: Row) -> int:
    return sum(bool(cell.strip()) for cell in row)


def _titles_of_lone_column(rows: Sequence[Row]) -> tuple[str, ...]:
    """A title is as wide as an answer here, so only a sure header below it gives it away."""
    if any(_filled_cells(row) > 1 for row in rows[:_SAMPLE]):
        return ()
    cells = ["".join(row).strip() for row in rows[:_SAMPLE]]
    for at, cell in enumerate(cells[: TITLE_ROWS + 1]):
        if is_label(cell) and _may_be_label(cell, [*filter(None, cells[at + 1 :])]):
            is_set_off = not cells[at - 1] or cells[at - 1].startswith("# ")
            stands_out = cell.isalpha() or is_set_off  # as "No comment" does not
            return tuple(filter(None, cells[:at])) if stands_out else ()
        if is_finished(cell):
            break
    return ()


def _is_header(row: Row, below: Sequence[Row]) -> bool:
    """Whether the row is unlike those below it."""
    if names_text(row):
        return True
    over_values = _over_values(row, below)
    if over_values and not any(map(_VALUE.fullmatch, over_values)):
        return True
    if list(row) == [str(n) for n in range(len(row))]:  # as pandas names columns that have no name
        return True
    if over_values and all(map(_VALUE.fullmatch, over_values)) and len(over_values) < 3:
        return False  # more numbers than that may be years, which head columns
    return all(_may_be_label(cell, cells) for cell, cells in _with_columns(row, below))


def _with_columns(row: Row, below: Sequence[Row]) -> list[tuple[str, list[str]]]:
    """Each cell, and the filled cells under it."""
    return [
        (cell, [r[n] for r in below if n < len(r) and r[n].strip()]) for n, cell in enumerate(row)
    ]


def _over_values(row: Row, below: Sequence[Row]) -> list[str]:
    """The cells that have only numbers, dates or addresses under them."""
    filled = ((cell, cells) for cell, cells in _with_columns(row, below) if cell and cells)
    return [cell for cell, cells in filled if all(map(_VALUE.fullmatch, cells[-10:]))]


def _may_be_label(cell: str, below: list[str]) -> bool:
    cell, words = cell.strip(), len(cell.split())
    if is_question(cell):
        return words <= 40
    if is_finished(cell) or words > 15 or cell.startswith("@"):
        return False
    is_shorter = not below or words < median(len(other.split()) for other in below) / 2
    return (
        words <= 1
        or (words <= 3 and bool(ANSWER_WORD.search(cell) or cell.istitle()))
        or (is_shorter and words <= 4)
    )


def _more_header_rows(header: Row, body: Sequence[Row]) -> int:
    """Qualtrics puts its questions and its import ids below the header, SurveyMonkey its kinds."""
    marked = [n for n, row in enumerate(body[:2], 1) if any(map(_SURVEY_MARK.match, row))]
    pairs = zip(header, body[0] if body else (), strict=False)
    asks = [is_question(cell) for code, cell in pairs if _SURVEY_CODE.fullmatch(code)]
    return max(marked, default=1 if asks and all(asks) else 0)
