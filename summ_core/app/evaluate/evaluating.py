"""The widgets of the Evaluate page."""

from functools import partial

import streamlit as st

from summ_core.app.evaluate import scores
from summ_core.app.html import parts, plots
from summ_core.app.shell import clicks, live, looking, show, state
from summ_core.app.shell.widgets import adding, draft, key_of
from summ_core.evaluation.curves import curve
from summ_core.evaluation.rouge import METRICS
from summ_core.evaluation.scoring import COMPRESSION, COSINE, MEASURES, Scores, Scoring
from summ_core.project.choices import Project
from summ_core.project.history import excerpt
from summ_core.project.results import ProjectResults
from summ_core.reading.summaries import read_summaries
from summ_core.summarizing.settings.catalogue import SETTINGS

_AXES = {name: SETTINGS[name].label for name in ("topics", "th_sem", "themes")}
_AXES["words"] = "Compression"


def scored(results: ProjectResults, references: list[str], scoring: Scoring) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        sizes = {1: "Mark words", 2: "Mark word pairs"}
        size = looking.choice(
            st.segmented_control,
            "Mark",
            "mark",
            sizes,
            2,
            required=True,
            label_visibility="collapsed",
        )
        if not results.project.own_references:
            show.quiet("The sample's references are model-written; no quality claim rests on them.")
    live.view("scores", partial(scores.both, references=references, scoring=scoring, size=size))


def reference_inputs(session: state.Session) -> None:
    pasting, uploading = st.columns(2, gap="medium")
    with pasting:
        draft(st.text_area, "Paste a reference summary", "pasted_reference", height=130)
        adding("Add reference", _add, "pasted_reference")
    key = f"references-{session.uploads}"
    uploading.file_uploader(
        "Or upload files, one reference each",
        accept_multiple_files=True,
        key=key,
        on_change=partial(_upload, session, key),
    )


def _upload(session: state.Session, key: str) -> None:
    session.uploads += 1
    for file in st.session_state[key] or ():
        with session.refusals():
            texts, problems = read_summaries(file.name, file.getvalue())
            session.tell("warning", *problems)
            session.do("Add a reference", partial(Project.with_references, texts=texts))


def _add(session: state.Session, text: str) -> None:
    if text.strip():
        session.do("Add a reference", partial(Project.with_references, texts=[text.strip()]))
    else:
        session.tell("warning", "It is empty, so no reference was added.")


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
            st.button("Use here", key_of("use", text), on_click=session.do, args=use)
            _remove_button(session, text)


def _remove_button(session: state.Session, text: str) -> None:
    step = (f"Remove reference {excerpt(text)}", partial(Project.without_reference, text=text))
    st.button("Remove", key_of("drop", text), on_click=session.do, args=step)


def curves(results: ProjectResults, references: list[str], scoring: Scoring) -> None:
    with st.container(horizontal=True):
        names = [f"{metric} {measure}" for metric in METRICS for measure in MEASURES]
        titles = {name: name for name in (*names, COSINE)}
        name = looking.choice(st.selectbox, "Score", "score", titles, names[3])
        setting = looking.choice(st.selectbox, "Against", "against", _AXES, "topics")
    sides = zip(results.project.sides, results.summaries, strict=True)
    affected = {
        side.title + " " * index: summary  # two sides may have one title
        for index, (side, summary) in enumerate(sides)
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
        title: {at[COMPRESSION] if setting == "words" else x: at[name] for x, at in points.items()}
        for title, points in (answer(None) or answer(work))[0].items()
    }
    drawn = plots.lines(series, _AXES[setting], name)
    title = f"{name} against {_AXES[setting]}"
    clicks.interactive(parts.figure(title, drawn, results.project.query), "curves")
    show.quiet(f"One query is a small sample: expect noise. ROUGE is in {scoring.mode} mode.")
