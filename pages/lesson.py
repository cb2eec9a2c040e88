"""A guided lesson on the documents in hand."""

import streamlit as st

from summ_core.teaching.lesson import STEPS
from summ_core.ui import show, sidebar, state, stepping
from summ_core.views import lesson

sidebar.query_box()
session, results = state.session(), state.results()
sitting = session.lesson

if sitting is None:
    st.subheader(f"A lesson in {len(STEPS)} steps", anchor=False)
    show.quiet(
        "Each step sets the controls, says what to look at and asks a question. Its figures come "
        "from the documents and the question in hand. Your own settings return when it ends."
    )
    st.markdown("\n".join(f"1. {step.title}" for step in STEPS))
    st.button("Start the lesson", type="primary", on_click=session.begin_lesson)
    st.stop()

step = sitting.step
with st.container(horizontal=True, vertical_alignment="center", wrap=False):
    st.subheader(step.title, anchor=False, width=330)
    stepping.stepper("lesson", len(STEPS), sitting.number, sitting.go_to)
    st.button("End the lesson", type="tertiary", on_click=session.end_lesson)
if not results.project.query.strip():
    show.notes(["Type a question above: the lesson is about answering one."], "warning")

with show.refusals():
    with st.spinner("Fitting the models…", show_time=True):
        both = sitting.both(results)
        show.html(lesson.brief(step, sitting.claims(both)))
    sidebar.offer(results, step.controls)
    titles = (step.fixed.title, step.live.title)
    for index, column in enumerate(st.columns(2, gap="medium")):
        with column.container(key=f"summary-{index}", gap="xsmall"):
            st.markdown(f"**{titles[index]}**")
            picked = show.pickable(lesson.side(step, both[index], both[not index]), f"run-{index}")
        state.inspect(picked, 0)
