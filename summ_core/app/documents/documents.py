"""Adding and removing files, and changing how they are read."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from summ_core.app.documents.files import listed_troubles
from summ_core.app.evaluate import benchmarking
from summ_core.app.html.summaries import counted
from summ_core.app.save import saving
from summ_core.app.shell import show
from summ_core.app.shell.internals import UploadedFile
from summ_core.app.shell.state import Session
from summ_core.project import contents
from summ_core.project.choices import Project
from summ_core.project.library import Library
from summ_core.project.storing.file import is_project
from summ_core.project.walking import as_benchmark
from summ_core.reading.files import (
    FileReport,
    is_hidden,
    read_file,
    read_pasted,
    with_columns,
    with_encoding,
    with_included,
    with_language,
)
from summ_core.reading.layout.reasons import checked_reasons
from summ_core.reading.samples import sample


def way_in(session: Session) -> None:
    """The uploader behind "Use your own documents", which also takes files dropped on the page."""
    with st.container(key="way-in"):
        uploader(session, "Your own documents")


def uploader(session: Session, label: str, folder: bool = False) -> None:
    st.file_uploader(
        label,
        accept_multiple_files="directory" if folder else True,
        key=f"{'folder' if folder else 'files'}-{session.uploads}",
        on_change=_take_uploads,
        args=(session,),
    )


def _take_uploads(session: Session) -> None:
    """Hold them until they are read: a click or a change of page cuts a long read short."""
    keys = (f"{kind}-{session.uploads}" for kind in ("files", "folder"))
    session.unread = [upload for key in keys for upload in st.session_state.get(key) or ()]


def add_uploads(session: Session) -> None:
    """Read any uploads that wait, and then run the page again."""
    if session.unread:
        _read(session, session.unread)
        st.rerun()


def _read(session: Session, uploads: Sequence[UploadedFile]) -> None:
    """A project among them is opened, and the other files are added to it.

    A file of several clusters is opened as a benchmark.
    """
    projects = [upload for upload in uploads if is_project(upload.name, upload.getvalue())]
    if projects and "/" not in projects[0].name:  # one that lies in a folder was not asked for
        saving.open_file(session, projects[0].name, projects[0].getvalue())
        uploads = [upload for upload in uploads if upload is not projects[0]]
    if len(uploads) == 1 and (clusters := as_benchmark(uploads[0].name, uploads[0].getvalue())):
        session.empty_uploaders()
        benchmarking.open_file(session, clusters)
        benchmarking.go_to_list(session)
    shown = [upload for upload in uploads if not is_hidden(upload.name)] or uploads
    files: list[FileReport] = []
    with show.progress(f"Reading {counted(len(shown), 'file')}…") as advance:

        def report(before: int, done: int, total: int) -> None:
            advance(before * total + done, len(shown) * total)

        for done, upload in enumerate(shown):
            advance(done, len(shown))
            files += read_file(upload.name, upload.getvalue(), partial(report, done))
    session.empty_uploaders()
    if files:
        _add(session, files)


def add_pasted(session: Session, name: str, text: str) -> None:
    file = read_pasted(contents.unused_name(session.project, name.strip() or "pasted text"), text)
    held = {document.text for document in session.project.documents}
    if not text.strip():
        session.tell("warning", "There was no text to add.")
    elif any(document.text in held for document in file.documents):
        session.tell("info", "That text is among the documents already.")
    else:
        _add(session, [file])


def open_sample(session: Session, name: str) -> None:
    session.do(f"Open the sample “{sample(name).title}”", partial(contents.with_sample, name=name))


def remove(session: Session, file: FileReport) -> None:
    session.do(f"Remove {file.name}", lambda project: contents.with_file_replaced(project, file))


def remove_all(session: Session) -> None:
    session.do("Remove all files", partial(contents.with_files, files=Library()))


def read_otherwise(session: Session, step: str, file: FileReport, reread: FileReport) -> None:
    session.do(step, lambda project: contents.with_file_replaced(project, file, reread))


def set_language(session: Session, file: FileReport, code: str) -> None:
    reread = with_language(file, code)
    read_otherwise(session, f"Set the language of {file.name}", file, reread)


def set_every_language(session: Session, code: str) -> None:
    def change(project: Project) -> Project:
        files = tuple(with_language(file, code) for file in project.library.files)
        return contents.with_files(project, Library(files))

    session.do("Set the language of every file", change)


def set_columns(session: Session, file: FileReport, text: str, title: str) -> None:
    reread = with_columns(file, text, title)
    read_otherwise(session, f"Choose the columns of {file.name}", file, reread)


def set_encoding(session: Session, file: FileReport, name: str) -> None:
    def change(project: Project) -> Project:  # within the step, where an unknown name is refused
        reread = with_encoding(file, name)
        return contents.with_file_replaced(project, file, reread)

    session.do(f"Set the encoding of {file.name}", change)


def set_included(session: Session, file: FileReport, reasons: list[str]) -> None:
    reread = with_included(file, checked_reasons(reasons))
    read_otherwise(session, f"Choose what is quoted from {file.name}", file, reread)


def _add(session: Session, files: Sequence[FileReport]) -> None:
    before = session.project
    what = counted(len(files), "file") if files[1:] else files[0].name
    session.do(f"Add {what}", partial(contents.with_added, files=files))
    session.look("file", None)
    after = session.project.library
    replaced = (before.sample or before.benchmark) and before.key != session.project.key
    earlier = Library() if replaced else before.library
    message = f"Added {counted(len(after.documents) - len(earlier.documents), 'document')}."
    if (again := len(earlier.files) + len(files) - len(after.files)) > 0:
        message += f" {counted(again, 'file')} had been added already."
    troubled = [file for file in after.shown if listed_troubles(file)]
    if troubled:
        message += f" The list on Documents shows trouble with {counted(len(troubled), 'file')}."
    session.tell("warning" if troubled else "info", message)
