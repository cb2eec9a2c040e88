"""The list of a browser's recent work, on the Save page."""

from datetime import datetime
from functools import partial

import streamlit as st

from summ_core.errors import InputError
from summ_core.project.address import from_address
from summ_core.project.history import History
from summ_core.project.recent import MOST_BYTES, MOST_WORKS, Entry
from summ_core.ui import show
from summ_core.ui.state import Session
from summ_core.ui.widgets import bound, once
from summ_core.views import parts


def draw(session: Session) -> None:
    desk = session.desk
    if desk.browser is None:
        show.notes(["This browser refuses cookies, so its work is not kept. Save a project."])
        return
    with show.refusals():
        wanted = desk.recent.is_wanted(desk.browser)
        bound(st.toggle, "Keep my work automatically", "keep-work", wanted, desk.keep_work)
        show.quiet(_whereabouts(session) if wanted else _OFF)
        for entry in desk.recent.entries(desk.browser):
            if entry.description:
                _entry(session, desk.browser, entry)


_OFF = "Changes are not kept, and a reload loses them. What is listed stays until you delete it."


def _whereabouts(session: Session) -> str:
    path = session.desk.recent.path
    where = f"in {path}" if path else "in the host's memory, until SummLens stops there"
    return (
        f"It is kept {where}, for this browser alone: the last {MOST_WORKS} pieces of work, "
        f"within {MOST_BYTES / 1e6:.0f} MB for all browsers."
    )


def _entry(session: Session, browser: str, entry: Entry) -> None:
    is_open = entry.key == session.project.key
    when = datetime.fromtimestamp(entry.changed).strftime("%d %b %H:%M")
    with st.container(horizontal=True, vertical_alignment="center", key=f"work-{entry.key}"):
        show.html(parts.paragraph(entry.title) + parts.quiet("Open now" if is_open else when))
        reopen = partial(_reopen, session, entry)
        st.button("Reopen", once("reopen", entry.key), on_click=reopen, disabled=is_open)
        with st.popover("Edit", key=f"edit-{entry.key}"):
            rename = partial(session.desk.recent.rename, browser, entry.key)
            bound(st.text_input, "Name", f"name-{entry.key}", entry.name, rename, max_chars=80)
            delete = partial(_delete, session, browser, entry)
            st.button("Delete for good", once("delete", entry.key), on_click=delete)


def _reopen(session: Session, entry: Entry) -> None:
    try:
        session.desk.reopen(entry)
    except InputError as error:
        session.messages.append(("error", str(error)))


def _delete(session: Session, browser: str, entry: Entry) -> None:
    session.desk.recent.delete(browser, entry.key)
    if entry.key == session.project.key:  # or its next change would save it again
        session.desk.history = History(from_address({}))
    session.messages.append(("info", f"Deleted {entry.title}."))
