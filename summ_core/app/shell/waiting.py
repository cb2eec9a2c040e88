"""What a page shows of work in the background."""

from collections.abc import Callable

import streamlit as st

from summ_core.app.shell import show
from summ_core.meaning.model import fetching_notice, to_fetch
from summ_core.project.waiting.background import Job
from summ_core.project.waiting.encoding import Encoding, fetch_again, fetching


@st.fragment(run_every=1)
def progress(job: Job, text: Callable[[], str]) -> None:
    """A bar that keeps itself up to date, and runs the page again when the job ends."""
    if not job.is_running:
        st.rerun()
    st.progress(job.share, text())


@st.fragment(run_every=3)  # seldom, for a whole class may be waiting
def _until_done(job: Job) -> None:
    if not job.is_running:
        st.rerun()


def for_meaning(encoding: Encoding) -> None:
    """How far the fetching, the encoding or the reranker has got, or why a model is not there."""
    fetch, job = fetching(), encoding.job if encoding.work.standby else None
    arrived = fetch is not None and not (job or fetch.error or to_fetch())
    if job is not None and not job.error:
        progress(job, lambda: f"Encoding for the match by meaning: {job.progress('sentences')}.")
    elif encoding.work.awaited is not None and (turn := encoding.reranking.job):
        _until_done(turn)
    elif fetch is not None and (fetch.is_running or (encoding.work.standby and arrived)):
        progress(fetch, fetching_notice)
    elif (fetch is not None or encoding.work.standby) and (missing := to_fetch()):
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            show.notes(
                [fetch.error if fetch and fetch.error else f"The {missing[0].name} is gone."]
            )
            st.button("Try again", icon=":material/refresh:", on_click=fetch_again)
