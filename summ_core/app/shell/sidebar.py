"""The controls that every page shares.

They are one component, not a widget each: Streamlit renders every widget several times a run,
and its sliders report nothing until they are let go.
"""

from collections.abc import Sequence
from typing import Any

import streamlit as st
from markupsafe import Markup

from summ_core.app.shell import address, edits, eta_table, panel, show, state, trained
from summ_core.app.shell.widgets import bound
from summ_core.project.results import Results
from summ_core.reading.samples import sample


def query_box() -> None:
    session = state.session()
    project = session.project

    def ask(query: str) -> None:
        session.set(f"Ask “{query}”" if query.strip() else "Clear the question", query=query)

    with st.container(horizontal=True, vertical_alignment="center"):
        bound(
            st.text_input,
            "Question",
            "query",
            project.query,
            ask,
            placeholder="Ask the documents a question, or leave this empty for a general summary",
            label_visibility="collapsed",
            icon=":material/help:",
        )
        if project.sample:
            st.menu_button(
                "Examples",
                (*sample(project.sample).references, ""),
                key="example",
                format_func=lambda query: query or "No question: a general summary",
                on_click=lambda: ask(st.session_state.example),
            )


def draw(session: state.Session) -> None:
    html = panel.sidebar(session.desk.history, session.results, session.desk.trouble)
    action = _mount(html, "panel")
    address.show_for(session)
    if action in ("save", "recent"):
        st.switch_page(f"pages/{action}.py")
    elif action == "eta":
        eta_table.edit()
    elif action == "load":
        trained.load()
    elif action == "unload":
        session.set("Use the shipped weights", trained=None)
        st.rerun()


def offer(results: Results, names: Sequence[str]) -> None:
    _mount(panel.offered(results, names), "offered")


def _mount(html: Markup, key: str) -> str | None:
    """Show a panel, and give the `data-action` of a button that was just pressed in it."""
    session, answered = state.session(), _batch(key).get("number", 0)
    action: str | None = show.component("panel")(
        key=key,
        data={"html": html, "answered": answered, "session": session.began},
        on_batch_change=lambda: edits.apply(state.session(), _batch(key)),
        on_acted_change=lambda: None,
    ).get("acted")
    return action


def _batch(key: str) -> dict[str, Any]:
    return st.session_state.get(key, {}).get("batch") or {}
