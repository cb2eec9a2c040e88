"""Keeping the browser's address, and its Back button, in step with the tab."""

from time import monotonic
from urllib.parse import urlencode

import streamlit as st

from summ_core.app.shell import arriving, show, state
from summ_core.app.shell.pages import FIRST, PAGES
from summ_core.project.address import to_address, unshared
from summ_core.summarizing.settings.catalogue import show_place
from summ_core.support.wording import few


def show_for(session: state.Session) -> None:
    project = session.project
    address = to_address(project) or {arriving.WORK: [project.key]}
    is_own, names = arriving.WORK in address, [document.name for document in project.documents]
    for name in PAGES[session.page].view:
        if name in session.view:
            address[name] = [session.view[name]]
        elif (place := session.places.get(name)) and place[0] in names:
            address[name] = [
                show_place((str(names.index(place[0])), place[1]) if is_own else place)
            ]
    address[arriving.ALSO] = [] if is_own else unshared(project)
    show.component("tab")(
        key="address",
        data={
            "search": f"?{urlencode(address, doseq=True)}",
            "page": session.page,
            "pages": [FIRST, *PAGES],
            "at": monotonic(),  # so that the script runs after a change of page, which drops it
            "session": session.began,
            "uploads": session.uploads,
        },
        on_dropped_change=_on_dropped,
    )


def _on_dropped() -> None:
    if names := st.session_state.get("address", {}).get("dropped"):
        said = f"The upload of {few([*map(str, names)])} was cut short. Please add it again."
        state.session().tell("warning", said)
