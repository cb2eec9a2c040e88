"""Bring documents, or pick a sample."""

import streamlit as st

from summ_core.app.documents import documents, previewing
from summ_core.app.documents.files import file_table, label
from summ_core.app.html.summaries import counted
from summ_core.app.save import recent
from summ_core.app.shell import clicks, looking, show, state
from summ_core.app.shell.widgets import adding, draft
from summ_core.reading.samples import SAMPLE_NAMES, sample

session = state.session()
project = session.project

with st.container():
    files, folder, paste, samples = st.tabs(["Files", "Folder", "Paste", "Samples"])
    with files:
        kinds = (
            "Text, PDF, office files, web pages, tables, transcripts, mail, references, or a ZIP"
        )
        documents.uploader(session, kinds)
    with folder:
        documents.uploader(session, "Every file in a folder", folder=True)
    with paste:
        draft(st.text_input, "Name", "pasted_name", placeholder="pasted text")
        draft(st.text_area, "Text", "pasted_text", height=200)
        adding("Add text", documents.add_pasted, "pasted_name", "pasted_text")
    with samples:
        st.caption("The samples are fictional and model-written.")
        for name in SAMPLE_NAMES:
            st.button(sample(name).title, on_click=documents.open_sample, args=(session, name))
            show.quiet(sample(name).description)
    if session.desk.of_student:
        show.quiet(recent.FOR_STUDENTS)

documents.add_uploads(session)

library = project.library
with st.container(horizontal=True, vertical_alignment="center"):
    st.subheader(counted(len(project.documents), "document"), anchor=False)
    if session.results is not None:
        st.page_link("pages/compare.py", label="See the summaries", icon=":material/arrow_forward:")
    if library.files:
        st.button("Remove all", on_click=documents.remove_all, args=(session,))
state.show_messages()
if project.sample:
    show.quiet("A fictional, model-written sample. Your first document replaces it.")
if project.documents and session.results is None:
    show.notes([session.problem], "warning")

if library.files:
    names = [looking.alias(label(file)) for file in library.shown]
    number = names.index(session.chosen("file", names, names[0]))
    rows = looking.page_of(range(len(library.files)), 200, "Files", "files-from")
    corpus = session.results.corpus if session.results else None
    picked = clicks.pickable(file_table(library.shown, rows, corpus, number), "files")
    if picked is not None and picked < len(names):
        session.look("file", names[picked])
        st.rerun()
    previewing.draw(session, library, number)
