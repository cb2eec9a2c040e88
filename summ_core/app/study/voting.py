"""A student's ballot."""

import streamlit as st

from summ_core.app.html import parts
from summ_core.app.shell import show
from summ_core.app.study import study as study_view
from summ_core.project.study.ballot_box import BallotBox
from summ_core.project.study.design import ASPECTS, Study

_PLACES = {"A": 0, "Tie": None, "B": 1}


def ballot(box: BallotBox, study: Study, voter: str) -> None:
    """The first pair that this voter has not judged; after the reveal, the outcome."""
    votes = box.votes(study.code)
    judged = {vote.pair for vote in votes if vote.voter == voter}
    waiting = [pair for pair in range(len(study.pairs)) if pair not in judged]
    if study.revealed:
        st.subheader("The outcome", anchor=False)
        if waiting:
            show.notes(["Voting has closed. A ballot sent after the reveal is not counted."])
        show.html(study_view.outcome(study, votes))
    elif waiting:
        with st.container():  # there from the start, so that the form keeps its place
            if judged:
                show.notes([f"Your vote on pair {max(judged) + 1} is in. Here is the next."])
        _pair(box, study, voter, waiting[0])
    else:
        show.notes(["Thank you: your votes are in. The outcome shows here after the reveal."])
        st.button("Look again", icon=":material/refresh:")
    show.scroll(when=len(judged))


def _pair(box: BallotBox, study: Study, voter: str, number: int) -> None:
    pair = study.pairs[number]
    show.quiet(f"Blind study · pair {number + 1} of {len(study.pairs)}")
    show.html(parts.paragraph(pair.query or "What are these documents about?", "asked"))
    columns = st.columns(2, gap="medium")
    for letter, method, column in zip("AB", study.order(voter, number), columns, strict=True):
        with column.container(key=f"ballot-{letter}", gap="xsmall"):
            st.subheader(f"Summary {letter}", anchor=False)
            show.html(study_view.unmarked(pair.summaries[method]))
    key = f"{study.code}-{number}"
    with st.form(key, border=False):
        with st.container(horizontal=True, horizontal_alignment="distribute"):
            answers = {
                aspect: st.segmented_control(question, list(_PLACES), key=f"{aspect}-{key}")
                for aspect, question in ASPECTS.items()
            }
        sent = st.form_submit_button("Vote", type="primary")
    if sent and not all(answers.values()):
        show.notes(["Please answer all four questions. A tie is an answer."], "warning")
    elif sent:
        box.cast(study, voter, number, {a: _PLACES[str(answer)] for a, answer in answers.items()})
        st.rerun()
