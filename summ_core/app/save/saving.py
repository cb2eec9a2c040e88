"""The widgets of the Save page."""

from dataclasses import replace
from functools import partial

import streamlit as st

from summ_core.app.save.reports import REPORTS
from summ_core.app.save.reproduce import PROJECT_FILE, command_line
from summ_core.app.shell import show, visitor
from summ_core.app.shell.state import Session
from summ_core.pipeline.side import DEFAULT_SIDES
from summ_core.project.results import ProjectResults
from summ_core.project.storing.file import from_bytes, restore, to_bytes
from summ_core.support.errors import InputError

_REPORTS = {
    ".html": ("HTML", "text/html", "One page with charts and cited quotations. It works offline."),
    ".md": ("Markdown", "text/markdown", "The cited summaries, and how they were made."),
    ".csv": ("CSV", "text/csv", "Every sentence with its features and scores."),
    ".json": ("JSON", "application/json", "The summaries with offsets, for programs."),
}


def save_button(session: Session) -> None:
    # Files are made on the click, in another thread, so that they cost nothing until then.
    show.download(
        "Save project",
        partial(to_bytes, session.results or session.project),
        PROJECT_FILE,
        "application/octet-stream",
        type="primary",
        icon=":material/download:",
    )


def report_buttons(results: ProjectResults) -> None:
    for ending, (label, mime, meaning) in _REPORTS.items():
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            show.download(
                label, partial(REPORTS[ending], results), f"report{ending}", mime, width=120
            )
            show.quiet(meaning)


def opener(session: Session) -> None:
    key = f"project-upload-{session.uploads}"
    st.file_uploader("Open a project", key=key, on_change=partial(_open, session, key))


def _open(session: Session, key: str) -> None:
    file = st.session_state[key]
    session.uploads += 1
    if file is not None:
        open_file(session, file.name, file.getvalue())


def open_file(session: Session, name: str, data: bytes) -> None:
    try:
        opened = from_bytes(name, data)
    except InputError as error:
        session.tell("error", f"{error} Your present work is unchanged.")
        return
    project = opened.project
    session.tell("info", f"Opened {name}.")
    if opened.saved and (cause := restore(opened.results, opened.saved)):
        project = replace(project, pinned=opened.saved)
        session.tell("warning", f"{cause} The saved ones are pinned on Compare.")
    spare = [side for side in DEFAULT_SIDES if side not in project.sides]
    sides = (*project.sides, *spare)[: max(2, len(project.sides))]
    session.do(f"Open {name}", lambda _: replace(project, sides=sides))


def reproduction(results: ProjectResults) -> None:
    show.quiet("Save the project, and run this in the folder where it is.")
    by_words = bool(results.work.standby)
    st.code(command_line(visitor.is_host(), by_words), language=None, wrap_lines=True)
