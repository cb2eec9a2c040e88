"""Bring documents, or pick a sample."""

import streamlit as st

from summ_core.reading.samples import SAMPLE_NAMES, sample
from summ_core.ui import documents, show, state
from summ_core.views import parts
from summ_core.views.summaries import counted

session = state.session()
project = session.project
adding, listing = st.columns([2, 3], gap="large")

with adding:
    st.subheader("Add", anchor=False)
    files, folder, paste, samples = st.tabs(["Files", "Folder", "Paste", "Samples"])
    key = f"files-{session.uploads}"
    files.file_uploader(
        "Text files, or a cluster file",
        accept_multiple_files=True,
        key=key,
        on_change=documents.add_uploads,
        args=(session, key),
    )
    key = f"folder-{session.uploads}"
    folder.file_uploader(
        "Every file in a folder",
        accept_multiple_files="directory",
        key=key,
        on_change=documents.add_uploads,
        args=(session, key),
    )
    with paste.form("paste", clear_on_submit=True, border=False):
        st.text_input("Name", key="pasted_name", placeholder="pasted text")
        st.text_area("Text", key="pasted_text", height=200)
        st.form_submit_button("Add text", on_click=documents.add_pasted, args=(session,))
    with samples:
        st.caption("The samples are fictional and model-written.")
        for name in SAMPLE_NAMES:
            st.button(sample(name).title, on_click=documents.open_sample, args=(session, name))
            show.quiet(sample(name).description)

with listing:
    st.subheader(counted(len(project.documents), "document"), anchor=False)
    state.show_messages()
    if project.sample:
        show.quiet("A fictional, model-written sample. Your first document replaces it.")
    if project.documents and session.results is None:
        show.notes([session.problem], "warning")
    with st.container(horizontal=True):
        if session.results is not None:
            st.page_link(
                "pages/compare.py", label="See the summaries", icon=":material/arrow_forward:"
            )
        if project.documents:
            everything = [document.name for document in project.documents]
            st.button("Remove all", on_click=documents.remove, args=(session, everything))
        if session.replaced is not None:
            st.button("Undo", icon=":material/undo:", on_click=session.undo)
    for number in show.page_of(range(len(project.documents)), 25, "Documents", "listing"):
        name = project.documents[number].name
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            show.html(parts.titled(name))
            st.button(
                "Remove",
                f"remove-{number}",
                on_click=documents.remove,
                args=(session, [name]),
                type="tertiary",
            )
