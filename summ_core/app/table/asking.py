"""The Table page: adding questions, filling their columns, and reading or replacing a cell."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from summ_core.app.shell import clicks, looking, show, state
from summ_core.app.table import grid
from summ_core.app.table.downloads import DOWNLOADS
from summ_core.explaining.table.columns import Column, best_first, is_made, lacking_in
from summ_core.project.history import excerpt
from summ_core.project.results import ProjectResults
from summ_core.project.suggestions import suggested_questions
from summ_core.reading.samples import sample

_ROWS = 50  # on screen at a time
_FORMATS = {".csv": "CSV", ".md": "Markdown", ".html": "HTML"}


def question_form() -> None:
    clicks.interactive(grid.question_form(len(state.session().project.columns)), "asking", _act)


def keep(session: state.Session, question: str) -> None:
    name = f"Keep {excerpt(question)} as a column"
    session.do(name, lambda project: project.with_column(question))


def whole_table(results: ProjectResults) -> None:
    """A run shows the columns that are made, and then makes one more, so the page stays in use."""
    session, project = state.session(), results.project
    if session.asked == "compare":
        st.switch_page("pages/compare.py")
    if not project.columns:
        clicks.interactive(grid.invitation(_examples(results)), "examples", _act)
        return
    waiting = [q for q in project.columns if not is_made(results.work, q, project.settings())]
    columns = [results.column(question) for question in project.columns if question not in waiting]
    status = st.container()
    if columns:
        opened, row = _viewed("column", columns), session.row_of("sentence", results)
        if opened is None or row is None:
            _grid(results, columns)
        else:
            _beside_the_reader(results, columns, opened, row)
    if waiting:
        with status, show.refusals():
            _fill(results, waiting[0], len(columns))


def _examples(results: ProjectResults) -> list[str]:
    project = results.project
    others = sample(project.sample).references if project.sample else None
    examples = [project.query, *(others or suggested_questions(results.topics))]
    return [*dict.fromkeys(filter(str.strip, examples))]


def _fill(results: ProjectResults, question: str, done: int) -> None:
    total = len(results.project.columns)
    with show.progress(f"Filling column {done + 1} of {total}…") as progress:
        progress(done, total)

        def report(read: int, pairs: int) -> None:
            progress(done * pairs + read, total * pairs)

        results.work.reranking = report
        try:
            results.column(question)
        finally:
            results.work.reranking = None
    st.rerun()


def _grid(results: ProjectResults, columns: Sequence[Column]) -> None:
    documents, order = results.corpus.documents, _order(results, columns)
    show.notes(lacking_in(columns))
    with st.container(horizontal=True, vertical_alignment="center"):
        shown = _on_screen(order)
        show.quiet("Every passage is a quotation. Click one to read it in place, or to replace it.")
        for ending, write in DOWNLOADS.items():
            data = partial(write, documents, columns, order)
            show.download(
                _FORMATS[ending],
                data,
                f"table{ending}",
                icon=":material/download:",
                type="tertiary",
            )
    _table(results, columns, shown)


def _beside_the_reader(
    results: ProjectResults, columns: Sequence[Column], column: Column, row: int
) -> None:
    corpus, order = results.corpus, _order(results, columns)
    number = int(corpus.document[row])
    listing, reading = st.columns([2, 3], gap="medium")
    with reading.container(key="explanation"):
        html = grid.reader(corpus, row, column)
        clicks.interactive(html, "cell-reader", partial(_act_in_reader, results, column.query, row))
    with listing:
        first = order.index(number) // _ROWS * _ROWS
        _table(results, [column], order[first : first + _ROWS], number)


def _table(
    results: ProjectResults,
    columns: Sequence[Column],
    rows: Sequence[int],
    opened: int | None = None,
) -> None:
    sorted_by = _viewed("sort", columns)
    html = grid.with_controls(results.corpus, columns, rows, sorted_by, opened)
    act = partial(_act, questions=[column.query for column in columns])
    # While a component's script first loads, the data of quick runs can reach it out of order.
    clicks.interactive(html, f"grid-{len(columns)}" if opened is None else "one-column", act)


def _order(results: ProjectResults, columns: Sequence[Column]) -> list[int]:
    sorted_by = _viewed("sort", columns)
    return best_first(sorted_by) if sorted_by else [*range(len(results.corpus.documents))]


def _on_screen(order: Sequence[int]) -> Sequence[int]:
    return [order[n] for n in looking.page_of(range(len(order)), _ROWS, "Documents", "rows-from")]


def _act(
    session: state.Session, action: str, value: str, side: int | None, questions: Sequence[str] = ()
) -> None:
    """A button's value is its column's question."""
    if action == "pick" and side is not None and side < len(questions):
        session.look("column", looking.alias(questions[side]))
        session.point_at("sentence", int(value), None)
    elif action == "add":
        keep(session, value)
    elif action in ("sort", "unsort"):
        session.look("sort", looking.alias(value) if action == "sort" else None)
        session.look("rows-from", None)
    elif action == "remove":
        session.do(f"Remove the column {excerpt(value)}", lambda p: p.without_column(value))
    elif action == "compare":
        session.set(f"Ask “{value}”", query=value)
        session.asked = action  # which only a run can do


def _act_in_reader(
    results: ProjectResults,
    question: str,
    row: int,
    session: state.Session,
    action: str,
    value: str,
    side: int | None,
) -> None:
    document, offset = results.corpus.place(row)
    if action == "pick":
        session.point_at("sentence", int(value), None)
    elif action == "use":
        session.do("Replace a cell's passage", lambda p: p.with_cell(question, document, offset))
    elif action == "revert":
        session.do("Restore a cell's passage", lambda p: p.with_cell(question, document, None))
    elif action == "close":
        session.look("column", None)
        session.places.pop("sentence", None)


def _viewed(name: str, columns: Sequence[Column]) -> Column | None:
    chosen = state.session().view.get(name)
    return next((column for column in columns if looking.alias(column.query) == chosen), None)
