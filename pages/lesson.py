"""A guided lesson on the documents in hand."""

from functools import partial

import streamlit as st

from summ_core.app.lesson import lesson
from summ_core.app.shell import clicks, live, show, sidebar, state
from summ_core.app.steps import stepping
from summ_core.project.results import ProjectResults
from summ_core.project.teaching import progress
from summ_core.project.teaching.lesson import REWORDED, STEPS, WORDS_AGAINST_MEANING

sidebar.query_box()
session, results = state.session(), state.results()
project = results.project


def go_to(number: int) -> None:
    session.do(f"Go to step {number + 1} of the lesson", partial(progress.at_step, number=number))


def explain(run: ProjectResults) -> None:
    """The run that was clicked, which for the left column is not the one under the controls."""
    picked = clicks.pickable(lesson.account(run, st.session_state["explained"]), "account")
    if picked is not None:
        st.session_state["explained"] = picked
        st.rerun(scope="fragment")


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
with st.container(horizontal=True, vertical_alignment="center"):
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

if step.title == WORDS_AGAINST_MEANING and (reworded := REWORDED.get(project.sample)):
    st.button(
        f"Ask: {reworded}",
        disabled=project.query == reworded,
        on_click=partial(session.set, "Reword the question", query=reworded),
    )

with show.refusals():
    with st.spinner("Fitting the models…", show_time=True):
        live.view("brief", lesson.brief_view)
    sidebar.offer(results, step.controls)
    row, index = live.view("runs", lesson.runs_view)
    if row is not None and index is not None:
        st.session_state["explained"] = row
        title = (step.fixed, step.live)[index].title
        st.dialog(title, width="large")(explain)(progress.both(results)[index])
