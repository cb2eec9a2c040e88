"""Read a document, and ask of any sentence why or why not."""

import streamlit as st

from summ_core.app.inspector import inspecting, reader
from summ_core.app.shell import live, looking, show, sidebar, state
from summ_core.project.groups import TOPIC

sidebar.query_box()
results = state.results()
side, row = state.session().side, state.inspected(results)
reading, explaining = st.columns([6, 5], gap="medium")

with explaining.container(key="explanation", gap="xsmall"):
    inspecting.account(results, side, row)

with reading.container(gap="xsmall"):
    with st.container(horizontal=True, wrap=False):
        rows = inspecting.document_picker(results, row)
        colouring = looking.choice(
            st.segmented_control,
            "Colour by",
            "colour",
            reader.COLOURINGS,
            TOPIC,
            required=True,
            label_visibility="collapsed",
        )
    hit = inspecting.search(results, results.summaries[side])
    picked = live.view(
        "reader", lambda now: reader.reader(now, now.summaries[side], rows, row, colouring)
    )
    show.quiet("Click any sentence, or use Tab, the arrow keys and Enter. ★ marks a model's pick.")
state.inspect(picked.row if hit is None else hit)
