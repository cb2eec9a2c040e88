"""The SummLens app: navigation and the shared controls. Run it with `streamlit run app.py`."""

import streamlit as st

from summ_core.ui import controls, show, state

PAGES = {
    "Compare": "compare_arrows",
    "Inspector": "search",
    "Topics": "bubble_chart",
    "Themes": "view_timeline",
    "Evaluate": "fact_check",
    "Documents": "folder_open",
    "Save": "save",
}


def main() -> None:
    st.set_page_config("SummLens", "🔍", layout="wide")
    pages = [
        st.Page(f"pages/{title.lower()}.py", title=title, icon=f":material/{icon}:")
        for title, icon in PAGES.items()
    ]
    page = st.navigation(pages, position="top")
    show.begin()
    session = state.refresh()
    with st.sidebar:
        controls.draw(session)
    page.run()


# A plain script beside a `pages` folder would be skipped when a link opens one page directly.
app = st.App(main)
