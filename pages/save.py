"""Keep and share: the project file, reports and the command line."""

import streamlit as st

from summ_core.ui import saving, show, state

session = state.session()
state.show_messages()
keeping, reporting = st.columns(2, gap="large")

with keeping:
    st.subheader("Project", anchor=False)
    show.quiet("One file with the documents, settings, weights, names and summaries.")
    if session.results is not None:
        saving.save_button(session.results)
    saving.opener(session)

with reporting:
    st.subheader("Reports", anchor=False)
    saving.report_buttons(state.results())

st.subheader("Reproduce this run", anchor=False)
saving.reproduction(session.project)
