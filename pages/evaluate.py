"""Score the summaries against references: for this question, or for many."""

import streamlit as st

from summ_core.app.evaluate import benchmarking, evaluating
from summ_core.app.shell import looking, show, sidebar, state
from summ_core.evaluation.rouge import mode_for
from summ_core.evaluation.scoring import Scoring

session = state.session()
first = "Benchmark" if session.project.benchmark else "Scores"
view, tab = looking.tabs("evaluate-view", ["Scores", "Curves", "Benchmark"], first)

with tab:
    if view == "Benchmark":
        state.show_messages()
        benchmarking.draw(session)
        st.stop()
    sidebar.query_box()
    results = state.results()
    references = results.project.references_in_force
    scoring = Scoring(mode_for(references))
    if not references:
        show.notes(
            ["ROUGE needs at least one reference: a summary that answers this question well."]
        )
    elif view == "Scores":
        evaluating.scored(results, references, scoring)
    else:
        evaluating.curves(results, references, scoring)
    if view == "Scores" or not references:
        st.subheader("References", anchor=False)
        evaluating.listed_references(session)
        evaluating.reference_inputs(session)
