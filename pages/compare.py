"""Two summaries side by side."""

import streamlit as st

from summ_core.ui import comparing, controls, show, state
from summ_core.views import summaries

controls.query_box()
results = state.results()
project = results.project

with st.container(horizontal=True, vertical_alignment="center"):
    show.quiet(f"{summaries.source(results)} Click a sentence to see why it was chosen.")
    comparing.pin_and_steering(results)
show.notes(summaries.shared_notes(results.summaries), "warning")

for index, column in enumerate(st.columns(len(project.sides), gap="medium")):
    with column.container(key=f"summary-{index}", gap="xsmall"):
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            comparing.side_picker(project, index)
            show.quiet(summaries.facts(results, index))
        show.html(summaries.introduction(results.summaries[index]))
        show.notes(summaries.own_notes(results.summaries, index))
        picked = show.pickable(summaries.side_by_side(results, index), f"sentences-{index}")
    state.inspect(picked, index)

DETAILS = {
    "What the query did": comparing.query_effect,
    "What is covered, and what is never used": comparing.coverage,
    "Stability": comparing.steadiness,
}
for title, fill in DETAILS.items():
    if (section := st.expander(title, key=title, on_change="rerun")).open:
        for index, column in enumerate(section.columns(len(project.sides), gap="medium")):
            with column:
                fill(results, index)
