"""HTML that several pages, the reports and notebooks share. It knows nothing of Streamlit."""
