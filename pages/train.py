"""Label sentences, and let S-sLDA learn from them."""

import streamlit as st

from summ_core.app.inspector import inspecting, reader
from summ_core.app.shell import live, show, sidebar, state
from summ_core.app.train import labelling, learning

sidebar.query_box()
session, results = state.session(), state.results()
row = state.inspected(results)
reading, learning_side = st.columns([6, 5], gap="medium")

with reading.container(gap="xsmall"):
    rows = inspecting.document_picker(results, row)
    picked = live.view(
        "reader",
        lambda now: reader.reader(now, now.sslda, rows, row, reader.SCORE, now.project.labels),
    ).row
    show.quiet("Click a sentence, give it a label, and go on. The shading is S-sLDA's score.")
    labelling.downloads(session, results)

with learning_side.container(key="learning", gap="xsmall"):
    labelling.label_picker(results, row)
    labelling.actions(session, results)
    labelling.outcome(results)
    st.subheader("S-sLDA's summary", anchor=False)
    quoted = live.view("learned-summary", learning.summary).row

state.inspect(quoted if picked is None else picked, page="train")
