"""One file on the Documents page: how it was read, and the means to read it otherwise."""

from typing import Any

import streamlit as st

from summ_core.app.documents import documents, files
from summ_core.app.html import parts
from summ_core.app.html.summaries import counted
from summ_core.app.shell import show
from summ_core.app.shell.state import Session
from summ_core.app.shell.widgets import once
from summ_core.project.library import Library
from summ_core.reading.files import FileReport
from summ_core.reading.languages import LANGUAGES
from summ_core.text.corpus import Corpus

_SENTENCES_AT_ONCE = 300
_PROBLEMS_SHOWN = 20
_ENCODINGS = (
    *("UTF-8", "UTF-16", *(f"Windows-125{number}" for number in range(9))),
    *("MacRoman", "ISO-8859-2", "CP850", "KOI8-R", "Shift_JIS", "GB18030", "Big5", "EUC-KR"),
)


def draw(session: Session, library: Library, number: int) -> None:
    file, as_read = library.shown[number], library.files[number]
    text, choices = st.columns([3, 1], gap="medium")
    with choices:
        if file.documents:
            _language(session, library, number)
            _included(session, as_read)
        if file.data:
            _encoding(session, as_read)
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
    show.quiet("Each tinted stretch is one sentence. Labelled text is set aside, and not quoted.")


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


def _included(session: Session, file: FileReport) -> None:
    if words := files.words_aside(file):
        chosen = [reason for reason in file.documents[0].included if reason in words]
        st.multiselect(
            "Take back in",
            words,
            format_func=lambda reason: f"{reason} ({counted(words[reason], 'word')})",
            key=_showing("file-included", chosen),
            placeholder="Nothing",
            help="What was set aside for these reasons can be quoted too.",
            on_change=documents.set_included,
            args=(session, file, "file-included"),
        )


def _encoding(session: Session, file: FileReport) -> None:
    st.selectbox(
        "Encoding",
        dict.fromkeys([file.encoding, "auto", *_ENCODINGS]),
        format_func=lambda name: "Detect again" if name == "auto" else name,
        key=_showing("file-encoding", file.encoding),
        accept_new_options=True,
        help="If accents look wrong, choose another, or type its name.",
        on_change=documents.set_encoding,
        args=(session, file, "file-encoding"),
    )


def _columns(session: Session, file: FileReport, columns: tuple[str, ...]) -> None:
    change: dict[str, Any] = {
        "on_change": documents.set_columns,
        "args": (session, file, "text-column", "title-column"),
    }
    key, choices = _showing("text-column", file.text_column), ("", *columns)
    st.selectbox("Text column", choices, format_func=lambda c: c or "All prose", key=key, **change)
    key = _showing("title-column", file.title_column)
    st.selectbox("Title column", choices, format_func=lambda c: c or "None", key=key, **change)


def _showing(key: str, value: str | list[str]) -> str:
    """The key of a widget, which is made to show the chosen file's value."""
    st.session_state[key] = value
    return key
