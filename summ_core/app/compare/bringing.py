"""Pasting or uploading a summary from elsewhere."""

from functools import partial

import streamlit as st

from summ_core.app.shell import show, state
from summ_core.app.shell.widgets import draft, key_of
from summ_core.explaining.tracing.sources import CAVEAT, trace_summary
from summ_core.project.bringing import UNNAMED, with_brought, without_brought
from summ_core.project.results import ProjectResults
from summ_core.reading.summaries import read_summary


@st.dialog("Bring a summary", width="medium")
def dialog(results: ProjectResults, index: int) -> None:
    session = state.session()
    show.quiet(f"A language model's, a student's, or your own system's. {CAVEAT}")
    name = draft(st.text_input, "Name", "brought_name", placeholder=UNNAMED, max_chars=40)
    pasted = draft(st.text_area, "Paste the summary", "brought_text", height=170)
    upload = st.file_uploader("Or upload it")
    asked = st.button("Show it", type="primary")
    if asked and upload and pasted.strip():
        show.notes(["There is both a text and a file. Take one of them away."], "warning")
    elif asked:
        with show.refusals():
            text, unread = read_summary(upload.name, upload.getvalue()) if upload else (pasted, [])
            trace_summary(results.work, text, results.request.space)  # which may refuse it
            name = name or (upload.name if upload else "")
            change = partial(with_brought, name=name, text=text, index=index)
            session.do(f"Bring the summary {name or UNNAMED}", change)
            session.tell("warning", *unread)
            session.drafts.update(brought_name="", brought_text="")
            st.rerun()
    for side in session.project.brought:
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            show.quiet(side.title)
            if st.button("Remove", key_of("brought", side.name)):
                session.do(f"Remove {side.title}", partial(without_brought, name=side.name))
                st.rerun()
