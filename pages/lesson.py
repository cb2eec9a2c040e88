"""A guided lesson on the documents in hand."""

from functools import partial

import streamlit as st

from summ_core.teaching import progress
from summ_core.teaching.lesson import STEPS
from summ_core.ui import show, sidebar, state, stepping
from summ_core.views import lesson

sidebar.query_box()
session, results = state.session(), state.results()
project = results.project


def go_to(number: int) -> None:
    session.do(f"Go to step {number + 1} of the lesson", partial(progress.at_step, number=number))


if project.lesson is None:
    st.subheader(f"A lesson in {len(STEPS)} steps", anchor=False)
    show.quiet(
        "Each step sets the controls, says what to look at and asks a question. Its figures come "
        "from the documents and the question in hand. Your own settings return when it ends."
    )
    st.markdown("\n".join(f"1. {step.title}" for step in STEPS))
    st.button("Start the lesson", type="primary", on_click=go_to, args=(0,))
    st.stop()

step = progress.step_of(project)
with st.container(horizontal=True, vertical_alignment="center", wrap=False):
    st.subheader(step.title, anchor=False, width=330)
    stepping.stepper("lesson", len(STEPS), progress.number_of(project), go_to)
    st.button(
        "End the lesson",
        type="tertiary",
        on_click=session.do,
        args=("End the lesson", progress.ended),
    )
if not results.project.query.strip():
    show.notes(["Type a question above: the lesson is about answering one."], "warning")

with show.refusals():
    with st.spinner("Fitting the models…", show_time=True):
        both = progress.both(results)
        show.html(lesson.brief(step, progress.claims(project, both)))
    sidebar.offer(results, step.controls)
    titles = (step.fixed.title, step.live.title)
    for index, column in enumerate(st.columns(2, gap="medium")):
        with column.container(key=f"summary-{index}", gap="xsmall"):
            st.markdown(f"**{titles[index]}**")
            picked = show.pickable(lesson.side(step, both[index], both[not index]), f"run-{index}")
        state.inspect(picked, 0)
