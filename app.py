"""The SummLens app: navigation and the shared controls. Run it with `streamlit run app.py`."""

from copy import copy
from functools import cache

import streamlit as st
from starlette.middleware import Middleware

from summ_core.app.documents import documents
from summ_core.app.shell import door, shortcut, show, sidebar, state

# Each page's file and title. With icons they would not fit in one row at 1,280 pixels.
SECTIONS = {
    "": [
        ("documents", "Documents"),
        ("compare", "Compare"),
        ("inspector", "Inspector"),
        ("topics", "Topics"),
        ("themes", "Themes"),
        ("evaluate", "Evaluate"),
    ],
    "Classroom": [
        ("lesson", "Lesson"),
        ("steps", "Step through"),
        ("train", "Train by hand"),
        ("study", "Blind study"),
    ],
}
# These are reached from the sidebar's menu, or by a link.
UNLISTED = [("save", "Save and share"), ("recent", "Recent work"), ("vote", "Blind study")]


@cache
def _pages() -> dict[str, list[st.Page]]:
    """Made once, as that is slow. Each run takes copies, because a page can be run only once."""
    pages = {
        section: [
            st.Page(f"pages/{file}.py", title=title, default=file == "compare")
            for file, title in listed
        ]
        for section, listed in SECTIONS.items()
    }
    for file, title in UNLISTED:
        pages[""].append(st.Page(f"pages/{file}.py", title=title, visibility="hidden"))
    return pages


def main() -> None:
    st.set_page_config("SummLens", "🔍", layout="wide")
    pages = {section: [*map(copy, listed)] for section, listed in _pages().items()}
    page = st.navigation(pages, position="hidden" if "study" in st.query_params else "top")
    show.begin()
    if page.url_path != "vote":
        if page.url_path != "documents":  # which shows the progress under its uploader
            documents.add_uploads(state.session())
        with st.spinner("Fitting the models…", show_time=True):
            session = state.refresh()
        with st.sidebar:
            sidebar.draw(session)
    page.run()


# A plain script beside a `pages` folder would be skipped when a link opens one page directly.
app = st.App(main, routes=[shortcut.ROUTE], middleware=[Middleware(door.guarded)])
