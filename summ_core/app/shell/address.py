"""Keeping the browser's address, and its Back button, in step with the tab."""

from time import monotonic
from urllib.parse import parse_qs, urlencode

import streamlit as st

from summ_core.app.shell import arriving, show, state
from summ_core.project.address import to_address
from summ_core.summarizing.settings.catalogue import show_place
from summ_core.support.wording import few


def show_for(session: state.Session) -> None:
    project = session.project
    address = to_address(project) or {arriving.WORK: [project.key]}
    names = [document.name for document in project.documents] if session.sentence else []
    if session.sentence and session.sentence[0] in names:
        name, offset = session.sentence
        if arriving.WORK in address:
            name = str(names.index(name))
        address |= {"sentence": [show_place((name, offset))], "side": [str(session.side + 1)]}
    uploads = {"session": session.began, "uploads": session.uploads}
    show.component("address")(
        key="address",
        # The time makes the script run even if the search is the same: a change of page drops it.
        data={"search": f"?{urlencode(address, doseq=True)}", "at": monotonic()} | uploads,
        on_returned_change=_on_return,
        on_dropped_change=_on_dropped,
    )


def _on_dropped() -> None:
    if names := st.session_state.get("address", {}).get("dropped"):
        said = f"The upload of {few([*map(str, names)])} was cut short. Please add it again."
        state.session().messages.append(("warning", said))


def _on_return() -> None:
    """Back and Forward go to the sentence of that time. They change no work: Undo does that."""
    # On the way back to another page, Streamlit may have dropped the component's state.
    session, search = state.session(), st.session_state.get("address", {}).get("returned") or ""
    address = parse_qs(search.removeprefix("?"))
    session.sentence, session.side = arriving.inspected_in(address, session.project)
