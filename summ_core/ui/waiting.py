"""What a page shows of work in the background."""

from collections.abc import Callable

import streamlit as st

from summ_core.meaning.model import FETCHING, needs_fetching
from summ_core.project.background import Job
from summ_core.project.encoding import Encoding, fetch_again, fetching
from summ_core.ui import show


@st.fragment(run_every=1)
def progress(job: Job, text: Callable[[], str]) -> None:
    """A bar that keeps itself up to date, and runs the page again when the job ends."""
    if not job.is_running:
        st.rerun()
    st.progress(job.share, text())


def for_meaning(encoding: Encoding) -> None:
    """While words stand by: how far the encoder has got, or why it is not there."""
    if not encoding.work.standby:
        return
    fetch, job = fetching(), encoding.job
    if job is not None and not job.error:
        progress(job, lambda: f"Encoding for the match by meaning: {job.progress('sentences')}.")
    elif fetch is not None and not fetch.error and (fetch.is_running or not needs_fetching()):
        progress(fetch, lambda: FETCHING)
    elif needs_fetching():
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            show.notes([fetch.error if fetch and fetch.error else "The sentence encoder is gone."])
            st.button("Try again", icon=":material/refresh:", on_click=fetch_again)
