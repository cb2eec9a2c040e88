"""Keep and share: the project file, reports and the command line."""

import streamlit as st

from summ_core.app.save import saving
from summ_core.app.shell import show, state, waiting

session = state.session()
state.show_messages()
if session.results is not None:
    waiting.for_meaning(session.encoding)
keeping, reporting = st.columns(2, gap="large")

with keeping:
    st.subheader("Project", anchor=False)
    show.quiet("One file with the documents, settings, weights, names and summaries.")
    saving.save_button(session)
    saving.opener(session)

with reporting:
    st.subheader("Reports", anchor=False)
    if session.results is None:
        show.notes([session.problem], "warning")
    else:
        saving.report_buttons(session.results)
        st.subheader("Reproduce this run", anchor=False)
        saving.reproduction(session.results)
