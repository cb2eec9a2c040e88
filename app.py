"""The SummLens app: navigation and the shared controls. Run it with `streamlit run app.py`."""

from copy import copy
from functools import cache

import streamlit as st
from starlette.middleware import Middleware

from summ_core.ui import door, show, sidebar, state

# Each page's file, title and icon.
SECTIONS = {
    "": [
        ("compare", "Compare", "compare_arrows"),
        ("inspector", "Inspector", "search"),
        ("topics", "Topics", "bubble_chart"),
        ("themes", "Themes", "view_timeline"),
        ("evaluate", "Evaluate", "fact_check"),
        ("benchmark", "Benchmark", "leaderboard"),
        ("documents", "Documents", "folder_open"),
        ("save", "Save", "save"),
    ],
    "Classroom": [
        ("lesson", "Lesson", "school"),
        ("steps", "Step through", "footprint"),
        ("train", "Train by hand", "model_training"),
        ("study", "Blind study", "how_to_vote"),
    ],
}


@cache
def _pages() -> dict[str, list[st.Page]]:
    """Made once, as that is slow. Each run takes copies, because a page can be run only once."""
    pages = {
        section: [
            st.Page(f"pages/{file}.py", title=title, icon=f":material/{icon}:")
            for file, title, icon in listed
        ]
        for section, listed in SECTIONS.items()
    }
    pages[""].append(st.Page("pages/vote.py", title="Blind study", visibility="hidden"))
    return pages


def main() -> None:
    st.set_page_config("SummLens", "🔍", layout="wide")
    pages = {section: [*map(copy, listed)] for section, listed in _pages().items()}
    page = st.navigation(pages, position="hidden" if "study" in st.query_params else "top")
    show.begin()
    if page.url_path != "vote":
        session = state.refresh()
        with st.sidebar:
            sidebar.draw(session)
    page.run()


# A plain script beside a `pages` folder would be skipped when a link opens one page directly.
app = st.App(main, middleware=[Middleware(door.guarded)])
