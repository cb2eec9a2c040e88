"""Adding and removing documents."""

from collections.abc import Sequence

import streamlit as st

from summ_core.reading.document import Document
from summ_core.reading.samples import sample
from summ_core.reading.sources import Reading, with_distinct_names
from summ_core.ui.state import Session
from summ_core.views.summaries import counted


def add_uploads(session: Session, key: str) -> None:
    reading = Reading()
    for file in st.session_state[key] or ():
        reading.add_file(file.name, file.getvalue())
    session.uploads += 1
    session.messages += [("warning", problem) for problem in reading.problems]
    _add(session, reading.documents)
    session.project.query = session.project.query or reading.query


def add_pasted(session: Session) -> None:
    text, name = st.session_state.pasted_text, st.session_state.pasted_name.strip()
    if text.strip():
        _add(session, [Document(name or "pasted text", text)])
    else:
        session.messages.append(("warning", "There was no text to add."))


def open_sample(session: Session, name: str) -> None:
    if session.project.documents and not session.project.sample:
        session.allow_undo()
    session.project.open_sample(name)


def remove(session: Session, names: Sequence[str]) -> None:
    session.allow_undo()
    staying = tuple(d for d in session.project.documents if d.name not in names)
    session.project.set_documents(staying)


def _add(session: Session, documents: Sequence[Document]) -> None:
    """The first documents of the user's own take the sample's place."""
    project = session.project
    if not documents:
        return
    if project.sample and project.query in sample(project.sample).references:
        project.query = ""
    present = () if project.sample else project.documents
    new = [document for document in dict.fromkeys(documents) if document not in present]
    project.set_documents(tuple(with_distinct_names([*present, *new])))
    session.replaced = None
    again = len(documents) - len(new)
    repeats = f" {counted(again, 'document')} had been added already." if again else ""
    session.messages.append(("info", f"Added {counted(len(new), 'document')}.{repeats}"))
