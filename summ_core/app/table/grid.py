"""The table as HTML: with its controls on the page, and without them in a file or a notebook."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from markupsafe import Markup

from summ_core.app.html import parts
from summ_core.app.html.templating import APP, Macros
from summ_core.explaining.table.columns import MOST_COLUMNS, Cell, Column, lacking_in
from summ_core.pipeline.quotation import as_lines, citation, quote, where_in_it
from summ_core.reading.document import Document
from summ_core.text.corpus import Corpus

_HTML = Macros("table/grid")
TITLE = "Documents by questions"
UNADDRESSED = "Seems not to address this"


def remark(cell: Cell) -> str:
    if not cell.sentences:
        return "Nothing to quote"
    return "Chosen by hand" if cell.chosen else "" if cell.addressed else UNADDRESSED


def place(cell: Cell) -> str:
    return where_in_it(cell.sentences[-1]) if cell.sentences else ""


def tally(column: Column) -> str:
    found, total = sum(cell.addressed for cell in column.cells), len(column.cells)
    return f"{found:,} of {total:,} seem{'s' * (found == 1)} to address it"


def summary_lines(column: Column) -> list[tuple[str, str]]:
    """Each sentence with its source."""
    return [(as_lines([sentence]), citation(sentence)) for sentence in column.summary]


def style() -> Markup:
    return _HTML.style(Markup((APP / "table/page.css").read_text(encoding="utf-8")))


def standing_alone(
    documents: Sequence[Document], columns: Sequence[Column], order: Iterable[int] | None = None
) -> Markup:
    rows = [
        (documents[n], [(column.query, _cell(column.cells[n])) for column in columns])
        for n in (range(len(documents)) if order is None else order)
    ]
    heads = [_HTML.head(column.query, tally(column)) for column in columns]
    grid = _HTML.grid(heads, [*map(_summary, columns)], rows)
    return parts.notes(lacking_in(columns)) + grid


def as_page(
    documents: Sequence[Document], columns: Sequence[Column], order: Iterable[int] | None = None
) -> Markup:
    table = style() + standing_alone(documents, columns, order)
    return _HTML.page(TITLE, parts.stylesheet(), table)


def with_controls(
    corpus: Corpus,
    columns: Sequence[Column],
    order: Iterable[int],
    sorted_by: Column | None,
    opened: int | None = None,
) -> Markup:
    """A click on a cell gives its sentence's row, and its column as the side.

    Beside the reader, which has the `opened` document, there is no room for the summary.
    """

    def cell(number: int, side: int) -> Markup:
        own = columns[side].cells[number]
        last = own.sentences[-1] if own.sentences else None
        row = corpus.row_at(last.document, last.start) if last else None
        return _cell(own, row, side, number == opened)

    rows = [
        (corpus.documents[n], [(c.query, cell(n, side)) for side, c in enumerate(columns)])
        for n in order
    ]
    heads = [_HTML.head(c.query, tally(c), True, c is sorted_by) for c in columns]
    summaries = [*map(_summary, columns)] if opened is None else []
    return _HTML.grid(heads, summaries, rows, "boxed" if opened is None else "boxed reader")


def question_form(columns: int) -> Markup:
    """A full table has no box, so that no question is typed only to be refused."""
    return _HTML.question_form() if columns < MOST_COLUMNS else _HTML.full(MOST_COLUMNS)


def invitation(examples: Sequence[str]) -> Markup:
    return _HTML.invitation(examples)


def reader(corpus: Corpus, current: int, column: Column) -> Markup:
    """The document of the `current` sentence, with its cell's passage marked."""
    cell = column.cells[corpus.document[current]]
    quoted = {corpus.row_at(sentence.document, sentence.start) for sentence in cell.sentences}
    rows = corpus.rows_of(corpus.document[current])
    paragraphs = [
        [(row, corpus.texts[row], row in quoted) for row in inside]
        for _, inside in groupby(rows, key=lambda row: corpus.paragraph[row])
    ]
    source = citation(quote(corpus, current, 0))
    return _HTML.reader(paragraphs, current, source, quoted != {current}, cell.chosen)


def _summary(column: Column) -> Markup:
    return _HTML.summary(column.query, column.notes, summary_lines(column), column.weak_match)


def _cell(cell: Cell, row: int | None = None, side: int = 0, current: bool = False) -> Markup:
    return _HTML.cell(cell.text, place(cell), remark(cell), cell.addressed, row, side, current)
