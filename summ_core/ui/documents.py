"""Adding and removing files, and changing how they are read."""

from collections.abc import Sequence
from functools import partial

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from summ_core.project.library import Library
from summ_core.reading.files import FileReport, is_hidden, read_file, read_pasted, with_columns
from summ_core.reading.samples import sample
from summ_core.reading.sources import Reading, with_language
from summ_core.ui import show
from summ_core.ui.state import Session
from summ_core.views.summaries import counted


def library(session: Session) -> Library:
    """The files behind the documents, which Undo or opening a project may have changed."""
    documents = session.project.documents
    for known in session.libraries:
        if known.documents == documents:
            return known
    return Library.of(documents, "sample" if session.project.sample else "saved")


def add_uploads(session: Session, uploads: Sequence[UploadedFile]) -> None:
    shown = [upload for upload in uploads if not is_hidden(upload.name)] or uploads
    files: list[FileReport] = []
    with show.progress(f"Reading {counted(len(shown), 'file')}…") as advance:

        def report(done: int, share: float) -> None:
            advance((done + share) / len(shown))

        for done, upload in enumerate(shown):
            report(done, 0)
            files += read_file(upload.name, upload.getvalue(), partial(report, done))
    session.uploads += 1
    _add(session, files)
    session.project.query = session.project.query or Reading(tuple(files)).query


def add_pasted(session: Session) -> None:
    text, name = st.session_state.pasted_text, st.session_state.pasted_name.strip()
    if text.strip():
        _add(session, [read_pasted(name or "pasted text", text)])
    else:
        session.messages.append(("warning", "There was no text to add."))


def open_sample(session: Session, name: str) -> None:
    if session.project.labels or (session.project.documents and not session.project.sample):
        session.allow_undo()
    session.project.open_sample(name)


def remove(session: Session, number: int | None = None) -> None:
    """Remove one file, or all of them."""
    session.allow_undo()
    _use(session, Library() if number is None else library(session).replacing(number))


def set_language(session: Session, numbers: Sequence[int], key: str) -> None:
    code, files = st.session_state[key], enumerate(library(session).files)
    _use(session, Library(tuple(with_language(f, code) if n in numbers else f for n, f in files)))


def set_columns(session: Session, number: int, text_key: str, title_key: str) -> None:
    files = library(session)
    file = files.files[number]
    language = file.documents[0].language if file.documents else ""
    file = with_columns(file, st.session_state[text_key], st.session_state[title_key])
    _use(session, files.replacing(number, with_language(file, language)))


def _add(session: Session, files: Sequence[FileReport]) -> None:
    """The first documents of the user's own take the sample's place."""
    project, before = session.project, library(session)
    if project.sample and any(file.documents for file in files):
        if project.query in sample(project.sample).references:
            project.query = ""
        before = Library(tuple(file for file in before.files if not file.documents))
    after = before.adding(files)
    _use(session, after)
    session.replaced, session.previewed = None, 0
    message = f"Added {counted(len(after.documents) - len(before.documents), 'document')}."
    if again := len(before.files) + len(files) - len(after.files):
        message += f" {counted(again, 'file')} had been added already."
    troubled = [file for file in after.shown if file.problems or file.column_problems]
    if troubled:
        message += f" The table shows trouble with {counted(len(troubled), 'file')}."
    session.messages.append(("warning" if troubled else "info", message))


def _use(session: Session, files: Library) -> None:
    session.libraries = [files, library(session)]  # the second is for Undo
    if files.documents != session.project.documents:
        session.project.set_documents(files.documents)
