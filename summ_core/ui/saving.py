"""The widgets of the Save page."""

from functools import partial

import streamlit as st

from summ_core.errors import InputError
from summ_core.export.reports import REPORTS
from summ_core.export.reproduce import WEIGHTS_FILE, command_lines
from summ_core.project.choices import Project
from summ_core.project.file import from_bytes, to_bytes
from summ_core.project.results import Results
from summ_core.ui import show
from summ_core.ui.state import Session
from summ_core.weights import to_json

_REPORTS = {
    ".html": ("HTML", "text/html", "One page with charts and cited quotations. It works offline."),
    ".md": ("Markdown", "text/markdown", "The summaries, topics, themes and settings."),
    ".csv": ("CSV", "text/csv", "Every sentence with its features and scores."),
    ".json": ("JSON", "application/json", "The summaries with offsets, for programs."),
}


def save_button(results: Results) -> None:
    # Files are made on the click, in another thread, so that they cost nothing until then.
    show.download(
        "Save project",
        partial(to_bytes, results),
        "project.summlens",
        "application/octet-stream",
        type="primary",
        icon=":material/download:",
    )


def report_buttons(results: Results) -> None:
    for ending, (label, mime, meaning) in _REPORTS.items():
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            show.download(
                label, partial(REPORTS[ending], results), f"report{ending}", mime, width=120
            )
            show.quiet(meaning)


def opener(session: Session) -> None:
    key = f"project-upload-{session.uploads}"
    st.file_uploader("Open a project", key=key, on_change=partial(_open, session, key))
    if session.replaced is not None:
        st.button("Undo", icon=":material/undo:", on_click=session.undo)


def _open(session: Session, key: str) -> None:
    file = st.session_state[key]
    session.uploads += 1
    if file is None:
        return
    try:
        results, saved = from_bytes(file.name, file.getvalue())
    except InputError as error:
        session.messages.append(("error", f"{error} Your present work is unchanged."))
        return
    session.allow_undo()
    session.project = project = results.project
    session.messages.append(("info", f"Opened {file.name}."))
    if results.restore(saved):
        project.pinned = saved
        note = "This version chooses other sentences, so the saved summaries are pinned on Compare."
        session.messages.append(("warning", note))
    spare = [side for side in Project().sides if side not in project.sides]
    project.sides = (*project.sides, *spare)[: max(2, len(project.sides))]


def reproduction(project: Project) -> None:
    for line in command_lines(project):
        st.code(line, language=None, wrap_lines=True)
    if project.trained is not None:
        show.download(f"Download {WEIGHTS_FILE}", to_json(project.trained), WEIGHTS_FILE)
    if not project.sample:
        show.quiet(
            "Run it in a folder that holds just your files, pasted text saved under its name."
        )
    elif project.trained is None:
        show.quiet(
            "On a sample, this page's address holds the settings too: copy it to share the view."
        )
