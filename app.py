"""The SummLens app: navigation and the shared controls. Run it with `streamlit run app.py`."""

from copy import copy
from functools import cache

import streamlit as st
from starlette.middleware import Middleware

from summ_core.app.documents import documents
from summ_core.app.shell import door, live, show, sidebar, state
from summ_core.app.shell.pages import FIRST, PAGES


@cache
def _pages() -> dict[str, list[st.Page]]:
    """Made once, as that is slow. Each run takes copies, because a page can be run only once."""
    sections: dict[str, list[st.Page]] = {}
    for name, page in PAGES.items():
        made = st.Page(
            f"pages/{name}.py",
            title=page.title,
            default=name == FIRST,
            visibility="hidden" if page.section is None else "visible",
        )
        sections.setdefault(page.section or "", []).append(made)
    return sections


def main() -> None:
    st.set_page_config("SummLens", "🔍", layout="wide")
    pages = {section: [*map(copy, listed)] for section, listed in _pages().items()}
    page = st.navigation(pages, position="hidden" if "study" in st.query_params else "top")
    show.begin()
    if page.url_path != "vote":
        sidebar.take_edits(state.session())
        session = state.turn_to(page.url_path or FIRST)
        if session.page != "documents":  # which shows the progress under its uploader
            documents.add_uploads(session)
        with st.spinner("Fitting the models…", show_time=True):
            session.refresh()
        with st.sidebar:
            sidebar.draw(session)
    page.run()


# A plain script beside a `pages` folder would be skipped when a link opens one page directly.
app = st.App(main, routes=[live.ROUTE], middleware=[Middleware(door.guarded)])
