"""Read a document, and ask of any sentence why or why not."""

from functools import partial

import streamlit as st

from summ_core.explaining.sentence import explain_row
from summ_core.ui import inspecting, show, sidebar, state
from summ_core.ui.widgets import bound
from summ_core.views import explanation, reader

sidebar.query_box()
session, results = state.session(), state.results()
row = state.inspected(results)
reading, explaining = st.columns([6, 5], gap="medium")

with explaining.container(key="explanation", gap="xsmall"):
    summary = inspecting.side_picker(results)
    found = explain_row(summary, row)
    state.inspect(show.pickable(explanation.verdict(results, summary, found), "verdict"))
    inspecting.by_hand(results.project, found)
    inspecting.flip(summary, found)
    with show.figure("score"):
        show.html(explanation.membership(results, summary, found))
        show.html(explanation.score_parts(summary, found))

with reading.container(gap="xsmall"):
    with st.container(horizontal=True, wrap=False):
        rows = inspecting.document_picker(results, row)
        bound(
            st.segmented_control,
            "Colour by",
            "colouring",
            session.colouring,
            partial(setattr, session, "colouring"),
            options=reader.COLOURINGS,
            required=True,
            label_visibility="collapsed",
        )
    picked = show.pickable(reader.reader(results, summary, rows, row, session.colouring), "reader")
    show.quiet("Click any sentence, or use Tab, the arrow keys and Enter. ★ marks a model's pick.")
state.inspect(picked)
