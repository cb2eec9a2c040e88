"""Loading weights in place of the shipped ones."""

import streamlit as st

from summ_core.app.shell import show, state
from summ_core.summarizing.weights import parse_weights


@st.dialog("Trained weights")
def load() -> None:
    if file := st.file_uploader("A file from `summlens train`, or from Train by hand"):
        with show.refusals():
            weights = parse_weights(file.name, file.getvalue())
            state.session().set(f"Load {file.name}", trained=weights)
            st.rerun()
