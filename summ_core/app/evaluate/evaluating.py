"""The widgets of the Evaluate page."""

from functools import partial

import streamlit as st

from summ_core.app.evaluate import scores
from summ_core.app.html import parts
from summ_core.app.shell import charts, show, state
from summ_core.app.shell.widgets import once
from summ_core.evaluation.curves import curve
from summ_core.evaluation.rouge import METRICS
from summ_core.evaluation.scoring import COMPRESSION, COSINE, MEASURES, Scores, Scoring, score
from summ_core.project.choices import Project
from summ_core.project.history import excerpt
from summ_core.project.results import Results
from summ_core.reading.plain import decode
from summ_core.summarizing.settings.catalogue import SETTINGS
from summ_core.support.errors import InputError

_AXES = {"topics": "K", "th_sem": "Th_sem", "themes": "Themes", "words": "Compression"}


def scored(results: Results, references: list[str], scoring: Scoring) -> None:
    project = results.project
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
            show.quiet("The sample's references are model-written; no quality claim rests on them.")
    columns = st.columns(len(project.sides), gap="medium")
    for side, summary, column in zip(project.sides, results.summaries, columns, strict=True):
        with column:
            show.html(parts.paragraph(side.title, "asked"))
            show.html(scores.score_table(score(summary, references, scoring), scoring.mode))
            show.html(scores.marked(summary.text, references, size, scoring.mode))
            with st.expander("What it matched in the references"):
                for reference in references:
                    show.html(scores.marked(reference, [summary.text], size, scoring.mode))


def reference_inputs(session: state.Session) -> None:
    pasting, uploading = st.columns(2, gap="medium")
    with pasting.form("reference", clear_on_submit=True, border=False):
        st.text_area("Paste a reference summary", key="pasted_reference", height=130)
        st.form_submit_button(
            "Add reference", on_click=lambda: _add(session, "It", st.session_state.pasted_reference)
        )
    key = f"references-{session.uploads}"
    uploading.file_uploader(
        "Or upload text files, one reference each",
        accept_multiple_files=True,
        key=key,
        on_change=partial(_upload, session, key),
    )


def _upload(session: state.Session, key: str) -> None:
    session.uploads += 1
    for file in st.session_state[key] or ():
        try:
            _add(session, file.name, decode(file.name, file.getvalue()))
        except InputError as error:
            session.messages.append(("warning", str(error)))


def _add(session: state.Session, name: str, text: str) -> None:
    if text.strip():
        session.do("Add a reference", lambda project: project.with_references([text.strip()]))
    else:
        session.messages.append(("warning", f"{name} is empty, so no reference was added."))


def listed_references(session: state.Session) -> None:
    project = session.project
    for text in project.references_in_force:
        with st.container(horizontal=True, wrap=False):
            show.html(parts.paragraph(text))
            if project.own_references:
                _remove_button(session, text)
    waiting = [r.text for r in project.references if r.text not in project.own_references]
    if waiting:
        show.notes(["These were given for other documents, and score when those are back."])
    for text in waiting:
        with st.container(horizontal=True, wrap=False):
            show.quiet(text)
            use = ("Use a reference here", partial(Project.with_references, texts=[text]))
            st.button("Use here", once("use", text), on_click=session.do, args=use)
            _remove_button(session, text)


def _remove_button(session: state.Session, text: str) -> None:
    step = (f"Remove reference {excerpt(text)}", partial(Project.without_reference, text=text))
    st.button("Remove", once("drop", text), on_click=session.do, args=step)


def curves(results: Results, references: list[str], scoring: Scoring) -> None:
    with st.container(horizontal=True):
        names = [f"{metric} {measure}" for metric in METRICS for measure in MEASURES]
        name = st.selectbox("Score", [*names, COSINE], index=3)
        setting = st.selectbox("Against", list(_AXES), format_func=_AXES.__getitem__)
    sides = zip(results.project.sides, results.summaries, strict=True)
    affected = {
        side.title: summary
        for side, summary in sides
        if summary.run.selection.steps and summary.method.feels(SETTINGS[setting])
    }
    if not affected:
        show.notes([f"Neither of the methods on show has the setting {_AXES[setting]}."])
        return

    def work() -> dict[str, dict[float, Scores]]:
        with show.progress("Summarizing at each value…") as progress:
            return {
                t: curve(s, setting, references, scoring, progress) for t, s in affected.items()
            }

    answer = partial(state.session().answer, "curves", (setting, references))
    series = {
        title: (
            [point[COMPRESSION] for point in points.values()] if setting == "words" else [*points],
            [point[name] for point in points.values()],
        )
        for title, points in (answer(None) or answer(work))[0].items()
    }
    charts.lines(series, _AXES[setting], name)
    show.quiet(f"One query is a small sample: expect noise. ROUGE is in {scoring.mode} mode.")
