"""Read a document, and ask of any sentence why or why not."""

from functools import partial

import streamlit as st

from summ_core.app.inspector import inspecting, reader
from summ_core.app.shell import show, sidebar, state
from summ_core.app.shell.widgets import bound

sidebar.query_box()
session, results = state.session(), state.results()
row = state.inspected(results)
reading, explaining = st.columns([6, 5], gap="medium")

with explaining.container(key="explanation", gap="xsmall"):
    summary = inspecting.side_picker(results)
    inspecting.account(results, summary, row)
    inspecting.more_on_its_group(results, summary, row)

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
    hit = inspecting.search(results, summary)
    picked = show.pickable(reader.reader(results, summary, rows, row, session.colouring), "reader")
    show.quiet("Click any sentence, or use Tab, the arrow keys and Enter. ★ marks a model's pick.")
state.inspect(picked if hit is None else hit)
