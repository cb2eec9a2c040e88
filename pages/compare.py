"""Two summaries side by side."""

import streamlit as st

from summ_core.app.compare import bringing, comparing
from summ_core.app.evaluate import benchmarking
from summ_core.app.html import parts
from summ_core.app.shell import show, sidebar, state

session = state.session()
benchmarking.walk(session)
sidebar.query_box()
results = state.results()
comparing.both_summaries(results)

DETAILS = {
    "What the query did": comparing.query_effect,
    "What is covered": comparing.coverage,
    "Stability": comparing.steadiness,
}
OF_BOTH = {
    comparing.DISAGREEMENT: comparing.disagreement,
}
with st.container(horizontal=True, vertical_alignment="bottom"):
    offered = [*OF_BOTH, *DETAILS]
    detail = st.pills(
        "Look closer",
        offered,
        key="compare-tab",
        on_change=comparing.look_closer,
        persist_state="session",
        width="stretch",
        wrap=True,
    )
    if st.button("Bring a summary", icon=":material/add:"):
        bringing.dialog(results, len(results.summaries) - 1)
if detail in OF_BOTH:
    OF_BOTH[detail](results)
elif detail:
    for index, column in enumerate(st.columns(len(results.summaries), gap="medium")):
        with column:
            show.html(parts.paragraph(results.project.sides[index].title, "lead"))
            DETAILS[detail](results, index)
show.scroll(st.session_state.get("looks", 0), to="compare-tab")
