"""The widgets of the Benchmark tab, and the bar that walks its clusters on Compare."""

from dataclasses import replace
from functools import partial

import streamlit as st

from summ_core.app.compare.board import method_titles
from summ_core.app.evaluate import benchmark
from summ_core.app.html import parts
from summ_core.app.html.summaries import counted
from summ_core.app.shell import clicks, looking, show, waiting
from summ_core.app.shell.state import Session
from summ_core.app.shell.widgets import bound, key_of
from summ_core.evaluation.outputs import parse_outputs
from summ_core.evaluation.tables import per_cluster_csv
from summ_core.pipeline.side import DEFAULT_SIDES
from summ_core.project import walking
from summ_core.project.benchmarking import (
    NOTHING_TO_SCORE_BY,
    BenchmarkWork,
    ClusterFile,
    Pairing,
    Remark,
)

_A_LINE = '{"id": "c1", "query": "…", "documents": [{"id": "a", "text": "…"}], "references": ["…"]}'
_ROWS_AT_ONCE = 100
_PROBLEMS_SHOWN = 5
_RUNS: dict[str, walking.BenchmarkRun] = {}  # by the work's key, so that a reload finds its run


def open_file(session: Session, file: ClusterFile) -> None:
    session.do(f"Open the benchmark {file.name}", partial(walking.with_benchmark, file=file))


def go_to_list(session: Session) -> None:
    session.look("evaluate-view", "Benchmark")
    st.switch_page("pages/evaluate.py")


def _try(session: Session) -> None:
    open_file(session, walking.example())
    _run(session, [*map(str, DEFAULT_SIDES)])


def draw(session: Session) -> None:
    work, pairing = session.project.benchmark, session.project.pairing
    if work is None:
        show.quiet(
            "Score methods, and other systems' outputs, on many questions at once. Then find the "
            "clusters on which one beats another, and read them side by side."
        )
        st.button("Try the example", on_click=_try, args=(session,), type="primary")
        show.quiet(
            "It scores both models on the samples' questions, against model-written references."
        )
        opener(session, "Or open a cluster file: JSON Lines, gzipped or not")
        st.code(_A_LINE, language="json", wrap_lines=True)
        return
    size = counted(len(work.file.clusters), "cluster")
    show.html(parts.paragraph(f"{work.file.name}: {size}", "asked"))
    problems(list(work.file.problems))
    if not work.file.can_be_scored:
        show.notes([NOTHING_TO_SCORE_BY], "warning")
    else:
        with st.expander("Systems", expanded=pairing is None, key=f"systems-{pairing is None}"):
            systems(session, work)
    if pairing is not None:
        outcome(session, work, pairing)
    with st.expander("Open another benchmark"):
        opener(session, "This one stays in the list of recent work")


def opener(session: Session, label: str) -> None:
    if upload := st.file_uploader(label, key=f"benchmark-{session.uploads}"):
        session.uploads += 1
        with session.refusals():
            open_file(session, walking.cluster_file(upload.name, upload.getvalue()))
        st.rerun()


def systems(session: Session, work: BenchmarkWork) -> None:
    """What to run, and the run."""
    run = _RUNS.get(session.project.key)
    if run is not None and not run.job.is_running:
        _RUNS.pop(session.project.key, None)
        if run.job.error:
            session.tell("error", run.job.error)
        st.rerun()
    choosing, uploading = st.columns(2, gap="medium")
    with uploading:
        _outputs(session, work)
    with choosing:
        titles = method_titles()
        last = [name for name in work.systems if name in titles] or map(str, DEFAULT_SIDES)
        methods = looking.several("Methods", "methods", titles, last)
        if run is None:
            st.button("Run", type="primary", on_click=_run, args=(session, methods))
            show.quiet("It runs in the background, under the controls that both sides share.")
        else:
            waiting.progress(run.job, lambda: f"Scoring: {run.job.progress('clusters')}.")
            st.button("Stop", on_click=run.job.stop)


def _run(session: Session, methods: list[str]) -> None:
    with session.refusals():
        if (key := session.project.key) not in _RUNS:
            deliver = partial(session.desk.deliver, key, "Score the benchmark")
            _RUNS[key] = walking.BenchmarkRun(session.project, methods, deliver)


def _outputs(session: Session, work: BenchmarkWork) -> None:
    label = 'Outputs of other systems: {"id", "summary"} on each line'
    uploads = st.file_uploader(label, accept_multiple_files=True, key=f"outputs-{session.uploads}")
    for upload in uploads:
        with session.refusals():
            added = [parse_outputs(upload.name, upload.getvalue())]
            session.do(f"Add {upload.name}", partial(walking.with_outputs, added=added))
    if uploads:
        session.uploads += 1
        st.rerun()
    for outputs in work.outputs:
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            show.quiet(f"{outputs.name}: {counted(len(outputs.summaries), 'cluster')}")
            change = partial(walking.with_outputs, added=(), removed=outputs.name)
            step = f"Remove {outputs.name}", change
            st.button("Remove", key_of("outputs", outputs.name), on_click=session.do, args=step)
        problems([*outputs.mismatches(list(work.file.clusters.values())), *outputs.problems])


def problems(found: list[str]) -> None:
    more = [f"And {len(found) - _PROBLEMS_SHOWN:,} more."] if found[_PROBLEMS_SHOWN:] else []
    show.notes(found[:_PROBLEMS_SHOWN] + more, "warning")


def outcome(session: Session, work: BenchmarkWork, pairing: Pairing) -> None:
    if len(work.scored) < len(work.file.clusters):
        show.notes([f"The run was stopped after {counted(len(work.scored), 'cluster')}."])
    problems([problem for each in work.scored for problem in each.problems])
    show.html(benchmark.means(work))
    _pairing(session, work, pairing)
    gaps = work.gaps(pairing)
    if not gaps:
        show.notes(["These two systems have no cluster with this score in common."], "warning")
        return
    show.html(parts.paragraph(benchmark.verdict(work, pairing, gaps)))
    shown = looking.page_of(range(len(gaps)), _ROWS_AT_ONCE, "Clusters", "clusters-from")
    picked = clicks.pickable(
        benchmark.clusters(work, pairing, gaps, shown, session.project.remarks), "clusters"
    )
    show.quiet("Click a row to open that cluster in Compare.")
    with st.container(horizontal=True):
        show.download("Scores as CSV", partial(per_cluster_csv, work.scored), "scores.csv")
        remarks = partial(work.remarks_csv, session.project.remarks)
        show.download("Tags and notes as CSV", remarks, "notes.csv")
    if picked is not None and picked < len(gaps):
        _go_to(session, gaps[picked].cluster)
        st.switch_page("pages/compare.py")


def _pairing(session: Session, work: BenchmarkWork, pairing: Pairing) -> None:
    estimates = work.comparison.estimates
    scores = {score: score for score in next(iter(estimates.values()))}
    systems = {name: title for name, title in benchmark.titles(work).items() if name in estimates}
    menus = {"first": ("System", systems), "second": ("Against", systems), "score": ("By", scores)}

    def choose(part: str, value: str) -> None:
        chosen = pairing._replace(**{part: value})
        session.desk.amend(lambda project: replace(project, pairing=chosen))
        session.look("clusters-from", None)

    with st.container(horizontal=True):
        for part, (label, titles) in menus.items():
            key, value, store = f"pairing-{part}", getattr(pairing, part), partial(choose, part)
            bound(st.selectbox, label, key, value, store, options=titles, format_func=titles.get)


def walk(session: Session) -> None:
    """Previous, Next, and the reader's tags and note, if a benchmark is open."""
    project = session.project
    if project.benchmark is None:
        return
    before, place, after = walking.neighbours(project)
    name, remark = project.cluster, project.remarks.get(project.cluster, Remark())
    with st.container(horizontal=True, vertical_alignment="center"):
        for label, to in (("Previous", before), ("Next", after)):
            st.button(
                label, f"stepping-{label}", on_click=_go_to, args=(session, to), disabled=to is None
            )
        if st.button("All clusters", icon=":material/table_rows:", type="tertiary"):
            go_to_list(session)
        show.quiet(benchmark.standing(project.benchmark, project.pairing, name, place))

    def store(part: str, value: object) -> None:
        stored = tuple(value) if isinstance(value, list) else value
        step = f"Change the {part} of cluster {name}"
        session.do(step, lambda project: walking.with_remark(project, name, **{part: stored}))

    used = sorted({tag for each in project.remarks.values() for tag in each.tags})
    tagging, noting = st.columns([2, 3])
    with tagging:
        bound(
            st.multiselect,
            "Tags",
            f"tags-{name}",
            list(remark.tags),
            partial(store, "tags"),
            options=used,
            accept_new_options=True,
            placeholder="Tag this cluster",
            label_visibility="collapsed",
        )
    with noting:
        bound(
            st.text_input,
            "Note",
            f"note-{name}",
            remark.note,
            partial(store, "note"),
            placeholder="Write a note on it",
            label_visibility="collapsed",
        )


def _go_to(session: Session, name: str) -> None:
    session.do(f"Open cluster {name}", partial(walking.at_cluster, name=name))
