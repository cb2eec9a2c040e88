"""The widgets of the Inspector page."""

from dataclasses import replace
from functools import partial

import streamlit as st

from summ_core.explaining.flip import Flip, smallest_flip
from summ_core.explaining.sentence import Explanation
from summ_core.project import controls
from summ_core.project.choices import Project
from summ_core.project.history import excerpt
from summ_core.project.results import Results
from summ_core.quotation import place_of
from summ_core.result import Result
from summ_core.ui import show, state
from summ_core.ui.widgets import bound
from summ_core.views import explanation

_WINDOW = 300  # sentences of a long document on show at once


def document_picker(results: Results, row: int) -> range:
    """Lets the user move to another document, or part of one. Gives the rows to show."""
    corpus, session = results.corpus, state.session()
    windows = {
        rows.start: (
            rows,
            document.name
            if rows == whole
            else f"{document.name} (from sentence {rows.start - whole.start + 1})",
        )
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


def side_picker(results: Results) -> Result:
    session, titles = state.session(), [side.title for side in results.project.sides]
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


def by_hand(project: Project, found: Explanation) -> None:
    place = place_of(found.sentence)
    actions = (
        ("keep", place, "Keep", "Stop keeping"),
        ("reject", place, "Reject", "Allow again"),
        ("without", place[0], "Leave out document", "Use document again"),
    )
    with st.container(horizontal=True, gap="xsmall"):
        for name, item, do, undo in actions:
            listed = item in project.values.get(name, ())
            change = partial(controls.by_hand, name=name, item=item, listed=not listed)
            label = undo if listed else do
            step = f"{label}: {item if name == 'without' else excerpt(found.sentence.text)}"
            st.button(label, f"once-{label}", on_click=state.session().do, args=(step, change))


def flip(summary: Result, found: Explanation) -> None:
    if found.verdict in ("kept", "rejected"):
        return

    def search() -> Flip | None:
        with show.progress("Trying each control…") as progress:
            return smallest_flip(
                summary, summary.corpus.row_at(*place_of(found.sentence)), progress
            )

    asked = st.button("What would take it out?" if found.chosen else "What would bring it in?")
    about = (found.sentence, state.session().side)
    for change in state.session().answer("flip", about, search if asked else None):
        show.html(explanation.flip_advice(change, found.chosen))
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
