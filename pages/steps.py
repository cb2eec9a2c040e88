"""Step through what the algorithms did."""

import streamlit as st

from summ_core.app.shell import sidebar, state
from summ_core.app.steps import stepping

sidebar.query_box()
results = state.results()
tabs = st.tabs(list(stepping.REPLAYS), key="steps-tab", on_change="rerun")
for name, tab in zip(stepping.REPLAYS, tabs, strict=True):
    if tab.open:
        with tab:
            stepping.play(name, results)
