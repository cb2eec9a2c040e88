"""The controls that the pages share, and the question.

Each is one component, not a widget for each control: Streamlit renders every widget several
times a run, and its sliders report nothing until they are let go.
"""

from collections.abc import Sequence

import streamlit as st
from markupsafe import Markup

from summ_core.app.shell import address, edits, eta_table, panel, show, state, trained
from summ_core.app.shell.pages import PAGES
from summ_core.project.results import ProjectResults


def query_box() -> None:
    session = state.session()
    _mount(panel.question(session.project, session.results), "question")


def take_edits(session: state.Session) -> None:
    """Every run does this. A widget's callback would be lost with a run that is cut short."""
    batch = st.session_state.get("panel", {}).get("batch") or {}
    session.picked, session.asked = {}, ""
    if batch.get("session") == session.began:  # or it was done before the server started afresh
        edits.apply(session, batch)
        session.answered = max(session.answered, batch["number"])  # runs can overlap


def draw(session: state.Session) -> None:
    desk, methods = session.desk, PAGES[session.page].methods(session.project)
    action = _mount(panel.sidebar(desk.history, session.results, methods, desk.trouble), "panel")
    address.show_for(session)
    if action in PAGES:
        st.switch_page(f"pages/{action}.py")
    elif action == "eta":
        eta_table.edit()
    elif action == "load":
        trained.load()


def offer(results: ProjectResults, names: Sequence[str]) -> None:
    _mount(panel.offered(results, names), "offered")


def _mount(html: Markup, key: str) -> str | None:
    """Show a panel, and give the `data-action` of a button that was just pressed in it."""
    session = state.session()
    action: str | None = show.component("panel")(
        key=key,
        data={
            "html": html,
            "answered": session.answered,
            "session": session.began,
            "sends": key == "panel",
        },
        on_batch_change=lambda: None,
        on_acted_change=lambda: None,
    ).get("acted")
    return action
