"""The SummLens app: navigation and the shared controls. Run it with `streamlit run app.py`."""

from copy import copy
from functools import cache

import streamlit as st
from starlette.middleware import Middleware

from summ_core.ui import controls, show, state, voters

# Each page's file, title and icon.
SECTIONS = {
    "": [
        ("compare", "Compare", "compare_arrows"),
        ("inspector", "Inspector", "search"),
        ("topics", "Topics", "bubble_chart"),
        ("themes", "Themes", "view_timeline"),
        ("evaluate", "Evaluate", "fact_check"),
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
def _page(file: str, title: str, icon: str) -> st.Page:
    """Made once, as that is slow. Each run takes a copy, because a page can be run only once."""
    return st.Page(f"pages/{file}.py", title=title, icon=f":material/{icon}:")


def main() -> None:
    st.set_page_config("SummLens", "🔍", layout="wide")
    pages = {name: [copy(_page(*each)) for each in listed] for name, listed in SECTIONS.items()}
    ballot = st.Page("pages/vote.py", title="Blind study", visibility="hidden")
    pages[""].append(ballot)
    page = st.navigation(pages, position="hidden" if "study" in st.query_params else "top")
    show.begin()
    if page.url_path != ballot.url_path:
        session = state.refresh()
        with st.sidebar:
            controls.draw(session)
    page.run()


# A plain script beside a `pages` folder would be skipped when a link opens one page directly.
app = st.App(main, middleware=[Middleware(voters.with_voter_cookie)])
