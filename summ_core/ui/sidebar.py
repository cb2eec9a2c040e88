"""The controls that every page shares.

They are one component, not a widget each: Streamlit renders every widget several times a run,
and its sliders report nothing until they are let go.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st
from markupsafe import Markup

from summ_core.project import controls
from summ_core.project.results import Results
from summ_core.reading.samples import sample
from summ_core.ui import address, eta_table, show, state, trained
from summ_core.ui.widgets import bound
from summ_core.views import panel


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
    if action == "eta":
        eta_table.edit()
    elif action == "load":
        trained.load()
    elif action == "unload":
        session.set("Use the shipped weights", trained=None)
        st.rerun()


def offer(results: Results, names: Sequence[str]) -> None:
    _mount(panel.offered(results, names), "offered")


def shortcut() -> None:
    """In a fragment: a slider's move runs that alone, and the whole page once the hand rests."""
    show.component("shortcut")(key="shortcut", on_batch_change=partial(_apply, "shortcut"))


def _mount(html: Markup, key: str) -> str | None:
    """Show a panel, and give the `data-action` of a button that was just pressed in it."""
    batch = st.session_state.get(key, {}).get("batch") or {}
    action: str | None = show.component("panel")(
        key=key,
        data={"html": html, "answered": batch.get("number", 0), "session": state.session().began},
        on_batch_change=partial(_apply, key),
        on_acted_change=lambda: None,
    ).get("acted")
    return action


def _apply(key: str) -> None:
    """Each edit once: a batch repeats those unanswered, and comes again after a change of page."""
    session, batch = state.session(), st.session_state[key].get("batch") or {}
    with session.desk.lock:  # an edit that counts as applied must be in the project
        for edit in batch.get("edits", ()):
            if edit["serial"] > session.applied.get(batch["panel"], 0):
                session.applied[batch["panel"]] = edit["serial"]
                if "step" in edit:
                    _step(session, edit["step"], edit["value"])
                else:
                    _edit(session, edit, gesture=f"{batch['panel']} {edit['gesture']}")


def _edit(session: state.Session, edit: dict[str, Any], gesture: str) -> None:
    wanted = {key: edit[key] for key in ("name", "value", "entry")}
    name = controls.edit_name(session.project, **wanted)
    session.do(name, partial(controls.edited, **wanted), gesture)


def _step(session: state.Session, step: str, value: str) -> None:
    if step == "undo":
        session.desk.undo()
    elif step == "redo":
        session.desk.redo()
    elif step == "reset":
        session.do("Reset all controls", controls.all_reset)
    elif step == "scope":
        session.desk.amend(lambda project: replace(project, scope=panel.SCOPES.get(value)))
