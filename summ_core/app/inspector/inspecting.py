"""The widgets of the Inspector page."""

from dataclasses import replace
from functools import partial

import streamlit as st
from markupsafe import Markup

from summ_core.app.html import parts, tracing
from summ_core.app.html.summaries import counted
from summ_core.app.inspector import explanation
from summ_core.app.shell import clicks, live, show, state
from summ_core.app.shell.widgets import bound
from summ_core.explaining.browsing import rows_with
from summ_core.explaining.flip import Flip, live_controls, smallest_flip
from summ_core.explaining.sentence import Explanation, explain_row
from summ_core.explaining.tracing.result import TracedResult
from summ_core.explaining.tracing.sources import CAVEAT
from summ_core.pipeline.quotation import place_of
from summ_core.pipeline.result import SideResult
from summ_core.project import controls, steering
from summ_core.project.history import excerpt
from summ_core.project.results import ProjectResults
from summ_core.reading.document import Document

_MOST_HITS = 50
_WINDOW = 300  # sentences of a long document on show at once


def document_picker(results: ProjectResults, row: int) -> range:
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
        lambda first: session.point_at("sentence", first, None),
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


def search(results: ProjectResults, summary: SideResult) -> int | None:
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
    rows = rows_with(results.corpus, phrase)
    more = f" The first {_MOST_HITS} are listed." if rows[_MOST_HITS:] else ""
    show.quiet(f"Found in {counted(len(rows), 'sentence')}.{more}")
    quoted = {row: summary.quotation(row) for row in rows[:_MOST_HITS]}
    listed = {row: [parts.source(s), parts.titled(parts.in_full(s))] for row, s in quoted.items()}
    return clicks.pickable(
        parts.scrolling(parts.pickable_table([], listed, (30, 70), "hits")), "hits"
    )


def act(session: state.Session, action: str, value: str, side: int | None) -> None:
    """Do what a button of an account asks for."""
    name = action.removeprefix("un")
    if action == "side":
        session.look("side", value)
    elif name in explanation.BY_HAND and (results := session.results):
        corpus, row, listed = results.corpus, int(value), action == name
        what = corpus.place(row)[0] if name == "without" else excerpt(corpus.texts[row])
        change = partial(steering.steered, corpus=corpus, name=name, row=row, listed=listed)
        session.do(f"{explanation.BY_HAND[name][not listed]}: {what}", change)


def account(results: ProjectResults, side: int, row: int) -> None:
    """Why a method did or did not choose the sentence, or what a summary from outside took."""
    summary = results.summaries[side]
    state.inspect(live.view("account", partial(explanation.account, side=side, row=row), act).row)
    if isinstance(summary, TracedResult):
        show.quiet(f"{CAVEAT} Point at a sentence to light its sources, and click to go there.")
        cards = parts.scrolling(tracing.sentences(summary, row))
        state.inspect(clicks.pickable(cards, "traced"))
    elif summary.rows:
        flip(summary, explain_row(summary, row))
        live.view("score", partial(_score, side=side, row=row))


def _score(results: ProjectResults, side: int, row: int) -> Markup:
    summary = results.summaries[side]
    found = explain_row(summary, row)
    body = explanation.membership(results, summary, found) + explanation.score_parts(summary, found)
    about = (
        f"{results.project.sides[side].title} on “{found.sentence.text}” {results.project.query}"
    )
    return parts.figure("What its score is made of", body, about)


def flip(summary: SideResult, found: Explanation) -> None:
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
