"""Run a blind study of two methods."""

import streamlit as st

from summ_core.study.ballot_box import BallotBox
from summ_core.ui import hosting, show, state, voters

if not voters.is_host():
    show.notes(["Studies are set up on the computer that runs SummLens. Ask for a ballot's link."])
    st.stop()

box, session = BallotBox(), state.session()
setting_up, running = st.columns([2, 3], gap="large")
with setting_up:
    if session.results is None:
        show.notes([session.problem], "warning")
    else:
        hosting.new_study(box, session.results)
with running, show.refusals():
    hosting.running_study(box)
