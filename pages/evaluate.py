"""Score the summaries against references."""

import streamlit as st

from summ_core.app.ui import evaluating, show, sidebar, state
from summ_core.app.views import parts, scores
from summ_core.evaluation.rouge import mode_for
from summ_core.evaluation.scoring import Scoring, score

sidebar.query_box()
results = state.results()
project = results.project
references = project.references_in_force
scoring = Scoring(mode_for(references))

if not references:
    show.notes(["ROUGE needs at least one reference: a summary that answers this query well."])
    evaluating.reference_inputs(state.session())
    evaluating.listed_references(state.session())
    st.stop()

scored, curves, editing = st.tabs(
    ["Scores", "Curves", "References"], key="evaluate-tab", on_change="rerun"
)
if scored.open:
    with scored:
        with st.container(horizontal=True, vertical_alignment="center"):
            size = st.segmented_control(
                "Mark",
                (1, 2),
                default=2,
                format_func={1: "Mark words", 2: "Mark word pairs"}.__getitem__,
                required=True,
                label_visibility="collapsed",
            )
            if not project.own_references:
                show.quiet(
                    "The sample's references are model-written; no quality claim rests on them."
                )
        columns = st.columns(len(project.sides), gap="medium")
        for side, summary, column in zip(project.sides, results.summaries, columns, strict=True):
            with column:
                show.html(parts.paragraph(side.title, "asked"))
                show.html(scores.score_table(score(summary, references, scoring), scoring.mode))
                show.html(scores.marked(summary.text, references, size, scoring.mode))
                with st.expander("What it matched in the references"):
                    for reference in references:
                        show.html(scores.marked(reference, [summary.text], size, scoring.mode))

if curves.open:
    with curves:
        evaluating.curves(results, references, scoring)

if editing.open:
    with editing:
        evaluating.reference_inputs(state.session())
        evaluating.listed_references(state.session())
