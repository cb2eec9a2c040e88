"""The list of a browser's recent work."""

from contextlib import suppress
from datetime import datetime
from functools import partial

import streamlit as st

from summ_core.app.html import parts
from summ_core.app.html.summaries import counted
from summ_core.app.shell import door, looking, show, visitor
from summ_core.app.shell.state import Session
from summ_core.app.shell.widgets import bound, key_of
from summ_core.meaning.cache import clear_disk
from summ_core.project.storing.recent import MOST_BYTES, STUDENT_DAYS, Entry
from summ_core.support.errors import InputError

FOR_STUDENTS = (
    "Your work is kept on the host's computer, where only this browser and the host's account can "
    f"read it, until the class is ended or you have not changed it for {STUDENT_DAYS} days. "
    "You can delete it sooner under File, Recent work."
)
_OFF = "Changes are not kept, and a reload loses them. What is listed stays until you delete it."
_LISTED_AT_ONCE = 20


def draw(session: Session) -> None:
    desk = session.desk
    if desk.browser is None:
        show.notes(["This browser refuses cookies, so its work is not kept. Save a project."])
        return
    with show.refusals():
        wanted = desk.recent.is_wanted(desk.browser)
        bound(st.toggle, "Keep my work automatically", "keep-work", wanted, desk.keep_work)
        show.quiet(_whereabouts(session) if wanted else _OFF)
        entries = [entry for entry in desk.recent.entries(desk.browser) if entry.description]
        for place in looking.page_of(range(len(entries)), _LISTED_AT_ONCE, "Pieces", "work-from"):
            _entry(session, desk.browser, entries[place])


def of_class(session: Session) -> None:
    """For the host: what students have left here, and the way to delete it."""
    if not visitor.is_host():
        return
    with suppress(InputError):  # which the sidebar reports
        if count := session.desk.recent.count_of_students():
            st.subheader("The class's work", anchor=False)
            show.quiet(
                f"Students have {counted(count, 'piece')} of work here. "
                f"Each goes once it has not been changed for {STUDENT_DAYS} days."
            )
            with st.popover("End the class"):
                end = partial(_end_class, session)
                st.button("Delete all students' work", on_click=end)


def _end_class(session: Session) -> None:
    with session.refusals():
        session.desk.recent.delete_of_students()
        door.forget_join_code()
        session.tell("info", "The students' work is deleted.")


def _whereabouts(session: Session) -> str:
    if session.desk.of_student:
        return FOR_STUDENTS
    return (
        f"It is kept in {session.desk.recent.path}, for this browser alone, until you delete it. "
        f"There is room for {MOST_BYTES / 1e6:.0f} MB."
    )


def _entry(session: Session, browser: str, entry: Entry) -> None:
    is_open = entry.key == session.project.key
    when = datetime.fromtimestamp(entry.changed).strftime("%d %b %H:%M")
    size = f", {entry.size / 1e6:.0f} MB" if entry.size >= 1e6 else ""
    with st.container(
        horizontal=True, vertical_alignment="center", wrap=False, key=f"work-{entry.key}"
    ):
        show.html(
            parts.paragraph(entry.title) + parts.quiet(("Open now" if is_open else when) + size)
        )
        reopen = partial(_reopen, session, entry)
        st.button("Reopen", key_of("reopen", entry.key), on_click=reopen, disabled=is_open)
        with st.popover("Edit", key=f"edit-{entry.key}"):
            rename = partial(session.desk.recent.rename, browser, entry.key)
            bound(st.text_input, "Name", f"name-{entry.key}", entry.name, rename, max_chars=80)
            delete = partial(_delete, session, entry)
            st.button("Delete for good", key_of("delete", entry.key), on_click=delete)


def _reopen(session: Session, entry: Entry) -> None:
    with session.refusals():
        session.desk.reopen(entry)


def _delete(session: Session, entry: Entry) -> None:
    with session.refusals():
        if entry.key == session.project.key:
            session.stop_encoding()
        session.desk.delete(entry)
        if not (entry.link or session.desk.of_student):  # a student's vectors are not on disk
            clear_disk()
        session.tell("info", f"Deleted {entry.title}.")
