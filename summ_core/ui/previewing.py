"""One file on the Documents page: how it was read, and the means to read it otherwise."""

from typing import Any

import streamlit as st

from summ_core.project.library import Library
from summ_core.reading.files import FileReport
from summ_core.reading.languages import LANGUAGES
from summ_core.text.corpus import Corpus
from summ_core.ui import documents, show
from summ_core.ui.state import Session
from summ_core.ui.widgets import once
from summ_core.views import files, parts

_SENTENCES_AT_ONCE = 300
_PROBLEMS_SHOWN = 20


def draw(session: Session, library: Library, number: int) -> None:
    file, as_read = library.shown[number], library.files[number]
    text, choices = st.columns([3, 1], gap="medium")
    with choices:
        if file.documents:
            _language(session, library, number)
        if file.table is not None:
            _columns(session, as_read, file.table.columns)
        key = once("remove", files.label(file))
        st.button("Remove", key, on_click=documents.remove, args=(session, as_read))
    with text:
        show.html(parts.paragraph(files.label(file), "lead"))
        troubles = files.troubles(file)
        show.notes(troubles[:_PROBLEMS_SHOWN], "warning")
        if troubles[_PROBLEMS_SHOWN:]:
            show.quiet(f"And {len(troubles) - _PROBLEMS_SHOWN:,} more.")
        if file.documents and session.results is not None:
            _text(session.results.corpus, file, number)


def _text(corpus: Corpus, file: FileReport, number: int) -> None:
    names = [document.name for document in file.documents]
    name = st.selectbox("Document", names) if len(names) > 1 else names[0]
    document = corpus.number_of(name)
    show.notes(files.notes_on(corpus, document))
    rows = show.page_of(corpus.rows_of(document), _SENTENCES_AT_ONCE, "Sentences", f"read-{number}")
    show.html(files.preview(corpus, document, rows))
    show.quiet("Each tinted stretch is one sentence. Labelled text is set aside and never quoted.")


def _language(session: Session, library: Library, number: int) -> None:
    names = {"": "Detect"} | LANGUAGES
    st.selectbox(
        "Language",
        names,
        format_func=names.__getitem__,
        key=_showing("file-language", library.shown[number].documents[0].language),
        on_change=documents.set_language,
        args=(session, library.files[number], "file-language"),
    )
    if len({document.language for document in library.documents}) > 1:
        everything = (session, library.shown[number].documents[0].language)
        st.button("Use for every file", on_click=documents.set_every_language, args=everything)


def _columns(session: Session, file: FileReport, columns: tuple[str, ...]) -> None:
    change: dict[str, Any] = {
        "on_change": documents.set_columns,
        "args": (session, file, "text-column", "title-column"),
    }
    key = _showing("text-column", file.text_column or None)
    st.selectbox("Text column", columns, key=key, **change)
    key = _showing("title-column", file.title_column)
    st.selectbox(
        "Title column", ("", *columns), format_func=lambda c: c or "None", key=key, **change
    )


def _showing(key: str, value: str | None) -> str:
    """The key of a widget, which is made to show the chosen file's value."""
    st.session_state[key] = value
    return key
