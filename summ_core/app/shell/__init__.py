"""What every page shares in Streamlit: the tab's state, the sidebar, the address and the door."""
