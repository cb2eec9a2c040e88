"""The Streamlit app and its downloads."""
