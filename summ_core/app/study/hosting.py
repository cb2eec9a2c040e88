"""Setting up a blind study, watching the ballots come in, and the reveal."""

from functools import partial
from urllib.parse import urlencode, urljoin

import streamlit as st

from summ_core.app.compare import comparing
from summ_core.app.compare.board import side_titles
from summ_core.app.shell import door, looking, show, state
from summ_core.app.shell.widgets import bound, draft
from summ_core.app.study import study as study_view
from summ_core.app.study.votes import votes_csv
from summ_core.project.choices import Project
from summ_core.project.results import ProjectResults
from summ_core.project.study.ballot_box import BallotBox
from summ_core.project.study.design import Study, design
from summ_core.project.teaching import progress
from summ_core.reading.samples import sample
from summ_core.support.network import EVERY_INTERFACE, for_others

_REFRESH = 3  # seconds


def new_study(box: BallotBox, results: ProjectResults) -> None:
    project = results.project
    st.subheader("New study", anchor=False)
    if project.lesson is not None:
        show.quiet("The lesson has set the controls. A study runs under your own.")
        end = partial(state.session().do, "End the lesson", progress.ended)
        st.button("End the lesson", type="primary", on_click=end)
        return
    show.quiet("Two methods under the present controls. Voters see their summaries and no more.")
    with st.container(horizontal=True):
        for index in range(len(project.sides)):
            _side_picker(project, index)
    examples = (
        sample(project.sample).references
        if project.sample and not any(side.text for side in project.sides)
        else ()
    )
    suggested = "\n".join(dict.fromkeys([project.query, *examples])).strip()
    queries = draft(
        st.text_area, "Questions, one a line", f"questions-{project.sample}", suggested, height=170
    )
    if st.button("Start the study", type="primary"):
        with show.refusals(), st.spinner("Summarizing…"):
            study = design(results, queries.splitlines())
            box.add(study)
            state.session().look("hosted", study.code)


def running_study(box: BallotBox) -> None:
    studies = {study.code: study for study in box.studies()}
    st.subheader("Your studies", anchor=False)
    if not studies:
        show.quiet("There are none yet.")
        return
    titles = {code: f"{code} · {studies[code].created[:16].replace('T', ' ')}" for code in studies}
    newest = next(iter(studies))
    code = looking.choice(
        st.selectbox, "Study", "hosted", titles, newest, label_visibility="collapsed"
    )
    study = studies[code]
    if study.revealed:
        show.html(study_view.outcome(study, box.votes(code)))
    else:
        _invitation(study)
    _turnout(box, study)
    with st.container(horizontal=True):
        st.link_button("Open a ballot", f"vote?study={code}")
        if st.button("Reopen voting" if study.revealed else "Close voting and reveal"):
            box.reveal(code, not study.revealed)
            st.rerun()
        show.download(
            "Votes as CSV",
            lambda: votes_csv(study, box.votes(code)),
            f"votes-{code}.csv",
            "text/csv",
        )


def _invitation(study: Study) -> None:
    """The ballot lies beside this page, under whatever host and path the lecturer came by."""
    parameters = {"study": study.code} | ({"join": door.join_code} if door.join_code else {})
    ballot = urljoin((st.context.url or "").rstrip("/"), f"vote?{urlencode(parameters)}")
    links = for_others(ballot) if st.get_option("server.address") == EVERY_INTERFACE else []
    for link in links:
        st.code(link, language=None, wrap_lines=True)
    if not links:
        show.notes(
            [
                "Only this computer can vote. To let a class in, join its network and restart with "
                "“summlens --classroom”. The study will still be here."
            ]
        )


@st.fragment(run_every=_REFRESH)
def _turnout(box: BallotBox, study: Study) -> None:
    with show.refusals():
        show.quiet(study_view.turnout(study, box.votes(study.code)))


def _side_picker(project: Project, index: int) -> None:
    titles = side_titles(project, index)
    bound(
        st.selectbox,
        "Second summary" if index else "First summary",
        f"side-{index}",
        str(project.sides[index]),
        lambda method: comparing.act(state.session(), "show", method, index),
        options=list(titles),
        format_func=titles.get,
        label_visibility="collapsed",
        width=190,
    )
