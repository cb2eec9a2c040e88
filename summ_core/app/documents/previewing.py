"""One file on the Documents page: how it was read, and the means to read it otherwise."""

from functools import partial

import streamlit as st

from summ_core.app.documents import documents, files
from summ_core.app.html import parts
from summ_core.app.html.summaries import counted
from summ_core.app.shell import looking, show
from summ_core.app.shell.state import Session
from summ_core.app.shell.widgets import bound, key_of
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
        key = key_of("remove", files.label(file))
        st.button("Remove", key, on_click=documents.remove, args=(session, as_read))
    with text:
        show.html(parts.paragraph(files.label(file), "lead"))
        troubles = files.troubles(file)
        show.notes(troubles[:_PROBLEMS_SHOWN], "warning")
        if troubles[_PROBLEMS_SHOWN:]:
            show.quiet(f"And {len(troubles) - _PROBLEMS_SHOWN:,} more.")
        if file.documents and session.results is not None:
            _text(session.results.corpus, file)


def _text(corpus: Corpus, file: FileReport) -> None:
    names = {looking.alias(document.name): document.name for document in file.documents}
    shown = next(iter(names))
    if len(names) > 1:
        shown = looking.choice(st.selectbox, "Document", "document", names, shown)
    document = corpus.number_of(names[shown])
    show.notes(files.notes_on(corpus, document))
    rows = looking.page_of(corpus.rows_of(document), _SENTENCES_AT_ONCE, "Sentences", "text-from")
    show.html(files.preview(corpus, document, rows))
    show.quiet("Each tinted stretch is one sentence. Labelled text is set aside, and not quoted.")


def _language(session: Session, library: Library, number: int) -> None:
    names, code = {"": "Detect"} | LANGUAGES, library.shown[number].documents[0].language
    store = partial(documents.set_language, session, library.files[number])
    bound(
        st.selectbox, "Language", "file-language", code, store, options=names, format_func=names.get
    )
    if len({document.language for document in library.documents}) > 1:
        st.button("Use for every file", on_click=documents.set_every_language, args=(session, code))


def _included(session: Session, file: FileReport) -> None:
    if words := files.words_aside(file):
        bound(
            st.multiselect,
            "Take back in",
            "file-included",
            [reason for reason in file.documents[0].included if reason in words],
            partial(documents.set_included, session, file),
            options=words,
            format_func=lambda reason: f"{reason} ({counted(words[reason], 'word')})",
            placeholder="Nothing",
            help="What was set aside for these reasons can be quoted too.",
        )


def _encoding(session: Session, file: FileReport) -> None:
    bound(
        st.selectbox,
        "Encoding",
        "file-encoding",
        file.encoding,
        partial(documents.set_encoding, session, file),
        options=dict.fromkeys(["auto", *_ENCODINGS, file.encoding]),
        format_func=lambda name: "Detect again" if name == "auto" else name,
        accept_new_options=True,
        help="If accents look wrong, choose another, or type its name.",
    )


def _columns(session: Session, file: FileReport, columns: tuple[str, ...]) -> None:
    store = partial(documents.set_columns, session, file)
    menu = partial(bound, st.selectbox, options=("", *columns))
    text, title = file.text_column, file.title_column
    menu(
        "Text column",
        "text-column",
        text,
        partial(store, title=title),
        format_func=lambda c: c or "All prose",
    )
    menu(
        "Title column",
        "title-column",
        title,
        partial(store, text),
        format_func=lambda c: c or "None",
    )
