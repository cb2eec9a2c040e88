"""Where the weights come from, and loading others."""

from functools import partial

import streamlit as st

from summ_core.errors import InputError
from summ_core.ui import show
from summ_core.ui.state import Session
from summ_core.weights import parse_weights, shipped


def draw(session: Session) -> None:
    project, key = session.project, f"weights-upload-{session.uploads}"
    show.quiet((project.trained or shipped()).description)
    st.file_uploader(
        "Load a file from `summlens train`", key=key, on_change=partial(_load, session, key)
    )
    if project.trained is not None:
        st.button("Use the shipped weights", on_click=partial(setattr, project, "trained", None))


def _load(session: Session, key: str) -> None:
    file = st.session_state[key]
    session.uploads += 1
    try:
        if file is not None:
            session.project.trained = parse_weights(file.name, file.getvalue())
    except InputError as error:
        session.messages.append(("error", str(error)))
