"""Offering the multilingual encoder, which is too large to fetch unasked."""

import streamlit as st

from summ_core.app.shell import show, visitor, waiting
from summ_core.meaning import multilingual
from summ_core.project.results import ProjectResults
from summ_core.project.waiting.encoding import MULTILINGUAL_FETCH, would_use_multilingual


def of_other_languages(results: ProjectResults, in_table: bool) -> None:
    """Not to a student, for the download would go to the lecturer's computer."""
    job = MULTILINGUAL_FETCH.job
    if visitor.is_student() or not would_use_multilingual(results.work, results.project, in_table):
        return
    if job is not None and job.is_running:
        waiting.progress(job, multilingual.fetching_notice)
    elif multilingual.problem():
        show.notes([job.error] if job and job.error else [], "error")
        label = f"Get the encoder for other languages ({multilingual.MULTILINGUAL.megabytes} MB)"
        st.button(label, icon=":material/translate:", on_click=MULTILINGUAL_FETCH.begin)
