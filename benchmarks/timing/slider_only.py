"""The least that Streamlit can do: one slider, and its value."""

import streamlit as st

st.html(f'<p class="lone">of {st.slider("Length", 10, 500, 150)} words</p>')
