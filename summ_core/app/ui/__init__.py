"""Streamlit state, controls and charts.

Private: the public names are in `summ_core`.
"""
