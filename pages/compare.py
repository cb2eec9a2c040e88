"""Two summaries side by side."""

import streamlit as st

from summ_core.ui import comparing, show, sidebar, state
from summ_core.views.board import board

sidebar.query_box()
results = state.results()
state.inspect(*show.interactive(board(results), "board", comparing.act))

DETAILS = {
    "What the query did": comparing.query_effect,
    "What is covered, and what is never used": comparing.coverage,
    "Stability": comparing.steadiness,
}
DISAGREEMENT = "Why they disagree"
offered = [DISAGREEMENT, *DETAILS] if len(results.summaries) == 2 else list(DETAILS)
detail = st.pills("Look closer", offered, key="compare-tab", persist_state="session")
if detail == DISAGREEMENT:
    comparing.disagreement(results)
elif detail:
    for index, column in enumerate(st.columns(len(results.summaries), gap="medium")):
        with column:
            DETAILS[detail](results, index)
