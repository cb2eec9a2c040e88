"""Run a blind study of two methods."""

import streamlit as st

from summ_core.app.shell import show, state, visitor
from summ_core.app.study import hosting
from summ_core.project.study.ballot_box import BallotBox

if not visitor.is_host():
    show.notes(
        [
            "Studies are run by the host, from the link that SummLens gives when it starts. "
            "To vote, ask for a ballot's link."
        ]
    )
    st.stop()

box, session = BallotBox(), state.session()
state.show_messages()
setting_up, running = st.columns([2, 3], gap="large")
with setting_up:
    if session.results is None:
        show.notes([session.problem], "warning")
    else:
        hosting.new_study(box, session.results)
with running, show.refusals():
    hosting.running_study(box)
