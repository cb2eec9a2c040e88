"""Label sentences, and let S-sLDA learn from them."""

import streamlit as st

from summ_core.app.inspector import inspecting, reader
from summ_core.app.shell import show, sidebar, state
from summ_core.app.train import labelling, learning

sidebar.query_box()
session, results = state.session(), state.results()
row = state.inspected(results)
reading, learning_side = st.columns([6, 5], gap="medium")

with reading.container(gap="xsmall"):
    rows = inspecting.document_picker(results, row)
    text = reader.reader(results, results.sslda, rows, row, "Score", results.project.labels)
    picked = show.pickable(text, "reader")
    show.quiet("Click a sentence, give it a label, and go on. The shading is S-sLDA's score.")
    labelling.downloads(session, results)

with learning_side.container(key="learning", gap="xsmall"):
    labelling.label_picker(results, row)
    labelling.actions(session, results)
    labelling.outcome(session, results)
    st.subheader("S-sLDA's summary", anchor=False)
    quoted = show.pickable(learning.summary(results), "learned-summary")

state.inspect(quoted if picked is None else picked, page="train")
