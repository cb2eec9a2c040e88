"""The widgets of the Inspector page."""

import re
from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from summ_core.app.html import browsing, parts, tracing
from summ_core.app.inspector import explanation
from summ_core.app.shell import show, state
from summ_core.app.shell.widgets import bound
from summ_core.explaining.browsing import rows_with
from summ_core.explaining.flip import Flip, live_controls, smallest_flip
from summ_core.explaining.sentence import Explanation, explain_row
from summ_core.explaining.tracing.result import TracedResult
from summ_core.explaining.tracing.sources import CAVEAT
from summ_core.pipeline.quotation import place_of
from summ_core.pipeline.result import Result
from summ_core.project import controls
from summ_core.project.history import excerpt
from summ_core.project.results import Results
from summ_core.reading.document import Document
from summ_core.summarizing.selection.barriers import copies

_WINDOW = 300  # sentences of a long document on show at once


def document_picker(results: Results, row: int) -> range:
    """Lets the user move to another document, or part of one. Gives the rows to show."""
    corpus, session = results.corpus, state.session()
    windows = {
        rows.start: (rows, _window_name(document, rows, whole))
        for number, document in enumerate(corpus.documents)
        for whole in [corpus.rows_of(number)]
        for rows in (whole[at : at + _WINDOW] for at in range(0, len(whole), _WINDOW))
    }
    start = max(first for first in windows if first <= row)
    bound(
        st.selectbox,
        "Document",
        "reader-document",
        start,
        lambda first: setattr(session, "sentence", corpus.place(first)),
        options=list(windows),
        format_func=lambda first: windows[first][1],
        label_visibility="collapsed",
    )
    # A little of the neighbouring windows keeps an edge sentence among its neighbours.
    whole, rows = corpus.rows_of(int(corpus.document[row])), windows[start][0]
    return range(max(whole.start, rows.start - 3), min(whole.stop, rows.stop + 3))


def _window_name(document: Document, rows: range, whole: range) -> str:
    """With the title, by which the summaries cite it."""
    part = "" if rows == whole else f" (from sentence {rows.start - whole.start + 1})"
    return document.name + part + (f": {document.title}" if document.title else "")


def search(results: Results, summary: Result) -> int | None:
    """A search through all the documents. Gives the row of a hit that was just clicked."""
    phrase = st.text_input(
        "Search",
        key="search",
        placeholder="Search all the documents",
        label_visibility="collapsed",
        icon=":material/search:",
        persist_state="session",
    )
    if not phrase.strip():
        return None
    return show.pickable(browsing.hits(summary, rows_with(results.corpus, phrase)), "hits")


def more_on_its_group(results: Results, summary: Result, row: int) -> None:
    if st.toggle(
        f"More on this {results.groups(summary).kind}", key="more", persist_state="session"
    ):
        state.inspect(show.pickable(browsing.more_on_group(results, summary, row), "more-on"))


def side_picker(results: Results) -> Result:
    session, titles = state.session(), [side.title for side in results.project.sides]
    # A label is Markdown, which would make markup of a name that the user gave.
    titles = [re.sub(r"[^\w ,.()+-]|_", " ", title) for title in titles]
    bound(
        st.segmented_control,
        "Explain for",
        "explained-side",
        session.side,
        partial(setattr, session, "side"),
        options=range(len(titles)),
        format_func=lambda index: titles[index] + " " * index,  # two sides may be the same
        required=True,
        label_visibility="collapsed",
        width="stretch",
    )
    return results.summaries[session.side]


def account(results: Results, summary: Result, row: int) -> None:
    """Why a method did or did not choose the sentence, or what a summary from outside took."""
    if isinstance(summary, TracedResult):
        show.quiet(f"{CAVEAT} Point at a sentence to light its sources, and click to go there.")
        cards = tracing.sentences(summary, results.groups(summary), row)
        state.inspect(show.pickable(parts.scrolling(cards), "traced"))
    elif not summary.rows:
        show.notes(summary.notes, "error")
    else:
        found = explain_row(summary, row)
        state.inspect(show.pickable(explanation.verdict(results, summary, found), "verdict"))
        by_hand(results, row)
        flip(summary, found)
        with show.figure("score"):
            show.html(explanation.membership(results, summary, found))
            show.html(explanation.score_parts(summary, found))


def by_hand(results: Results, row: int) -> None:
    """What is decided of a sentence holds for its copies in other documents."""
    corpus, place = results.corpus, results.corpus.place(row)
    same = [*map(corpus.place, copies(corpus, row))]
    actions: tuple[tuple[str, Any, list[Any], str, str], ...] = (
        ("keep", place, same, "Keep", "Stop keeping"),
        ("reject", place, same, "Reject", "Allow again"),
        ("without", place[0], [place[0]], "Leave out document", "Use document again"),
    )
    with st.container(horizontal=True, gap="xsmall"):
        for name, item, alike, do, undo in actions:
            listed = any(each in results.project.values.get(name, ()) for each in alike)
            change = partial(controls.by_hand, name=name, item=item, listed=not listed, alike=alike)
            label = undo if listed else do
            step = f"{label}: {item if name == 'without' else excerpt(corpus.texts[row])}"
            st.button(label, f"once-{label}", on_click=state.session().do, args=(step, change))


def flip(summary: Result, found: Explanation) -> None:
    if found.verdict in ("kept", "rejected") or not live_controls(summary):
        return

    def search() -> Flip | None:
        with show.progress("Trying each control…") as progress:
            return smallest_flip(
                summary, summary.corpus.row_at(*place_of(found.sentence)), progress
            )

    asked = st.button("What would take it out?" if found.chosen else "What would bring it in?")
    about = (found.sentence, state.session().side)
    for change in state.session().answer("flip", about, search if asked else None):
        show.html(explanation.flip_advice(summary, change, found.chosen))
        if change is not None:
            st.button("Apply this change", type="primary", on_click=_apply, args=(change,))


def _apply(change: Flip) -> None:
    session = state.session()
    name, entry = ("th_sem", "") if change.setting == "th_sem" else ("weights", change.setting)
    side = session.side
    session.do(
        controls.edit_name(replace(session.project, scope=side), name, change.after, entry),
        lambda project: controls.edited_for(project, side, name, change.after, entry),
    )
