"""A ballot of a blind study. It has no controls and no way into anyone's documents."""

import streamlit as st

from summ_core.app.shell import show, visitor
from summ_core.app.study import voting
from summ_core.project.study.ballot_box import BallotBox

code = st.query_params.get("study") or st.text_input("The study's code", width=220)
voter = visitor.voter()
if voter is None:
    show.notes(["Voting needs a cookie, so that nobody counts twice. Allow it, then reload."])
elif code:
    with show.refusals():
        box = BallotBox()
        voting.ballot(box, box.study(code), voter)
