"""The controls that every page shares."""

from collections.abc import Callable, Mapping
from functools import partial

import streamlit as st

from summ_core import controls
from summ_core.features.catalogue import FEATURES
from summ_core.project.state import STEERING, Project
from summ_core.reading.samples import sample
from summ_core.settings import Settings, is_on
from summ_core.summary import Summary
from summ_core.ui import eta_table, state, trained
from summ_core.ui.widgets import bound, caption_and_reset

# What a slider spans, unless a link or a file has set a value beyond it.
_SPANS = {"words": (10, 500), "themes": (1, 20), "stories": (1, 20)}


def query_box() -> None:
    project = state.session().project
    ask = partial(setattr, project, "query")
    with st.container(horizontal=True, vertical_alignment="center"):
        bound(
            st.text_input,
            "Question",
            "query",
            project.query,
            ask,
            placeholder="Ask the documents a question, or leave this empty for a general summary",
            label_visibility="collapsed",
            icon=":material/help:",
        )
        if project.sample:
            with st.popover("Examples", key=f"examples-{project.query}"):
                for query in sample(project.sample).references:
                    st.button(query, on_click=ask, args=(query,), type="tertiary")
                st.button(
                    "No question: a general summary", on_click=ask, args=("",), type="tertiary"
                )


def draw(session: state.Session) -> None:
    project, results = session.project, session.results
    settings = project.settings()
    st.header(":material/search: SummLens", anchor=False)
    _number(project, "words", settings.words, {})
    _choice(project, "preset", settings.preset, controls.PRESETS, controls.PRESET_MEANING, {})
    if results is not None:
        sections = {
            "S-sLDA: K, Th_sem, seed": partial(
                _numbers, project, results.sslda, "topics", "th_sem"
            ),
            "S-sLDA weights": partial(_weights, project, results.sslda),
            "HMM: themes, emission": partial(_hmm, project, results.hmm),
            "HMM weights": partial(_weights, project, results.hmm),
            "Departures from the papers": partial(_switches, project, settings),
        }
        for title, fill in sections.items():
            if (section := st.expander(title, key=title, on_change="rerun")).open:
                with section:
                    fill()
    if (section := st.expander("Trained weights", key="trained", on_change="rerun")).open:
        with section:
            trained.draw(session)
    changed = [name for name in project.values if name not in STEERING]
    st.button(
        "Reset all controls",
        icon=":material/restart_alt:",
        disabled=not changed,
        on_click=partial(project.reset, *changed),
    )


def _numbers(project: Project, summary: Summary, *names: str) -> None:
    for name in (*names, *["seed"] * (summary.method == "sslda")):
        _number(project, name, summary.settings[name], summary._run.idle)


def _hmm(project: Project, summary: Summary) -> None:
    _numbers(project, summary, "themes", "stories")
    emission, idle = summary.settings["emission"], summary._run.idle
    _choice(project, "emission", emission, controls.EMISSIONS, controls.EMISSION_MEANING, idle)


def _number(project: Project, name: str, resolved: float, idle: Mapping[str, str]) -> None:
    number, value = controls.NUMBERS[name], project.values.get(name, resolved)
    kind = int if number.whole else float
    low, high = _SPANS.get(name, (number.low, number.high))
    automatic = name in ("topics", "themes", "stories") and name not in project.values
    with st.container(gap=None):
        bound(
            st.number_input if name == "seed" else st.slider,
            number.label,
            name,
            kind(value),
            partial(project.set, name),
            min_value=kind(min(low, value)),
            max_value=kind(max(high, value)),
            step=1 if number.whole else 0.01,
        )
        meaning = number.meaning + " Automatic now." * automatic
        caption_and_reset(name, meaning, idle.get(name), _reset(project, name))


def _choice(
    project: Project,
    name: str,
    value: str,
    options: tuple[str, ...],
    meaning: str,
    idle: Mapping[str, str],
) -> None:
    with st.container(gap="xsmall"):
        store = partial(project.set, name)
        label = name.capitalize()
        bound(
            st.segmented_control,
            label,
            name,
            value,
            store,
            options=options,
            required=True,
            width="stretch",
        )
        caption_and_reset(name, meaning, idle.get(name), _reset(project, name))


def _weights(project: Project, summary: Summary) -> None:
    if "eta" in summary.settings:
        st.caption("The sliders set η for the topic nearest the query. The table has every row.")
        if st.button("Edit the η table", icon=":material/table:"):
            eta_table.edit()
    for feature, value in summary.settings["weights"].items():
        name, span = f"{summary.method}.{feature}", max(controls.WEIGHT_RANGE, abs(value))
        with st.container(gap=None):
            bound(
                st.slider,
                FEATURES[feature].label,
                name,
                float(value),
                partial(project.set, "weights", entry=name),
                min_value=-span,
                max_value=span,
                step=0.01,
            )
            reset = _reset(project, "weights", name)
            caption_and_reset(name, FEATURES[feature].meaning, summary._run.idle.get(name), reset)


def _switches(project: Project, settings: Settings) -> None:
    for name, switch in controls.SWITCHES.items():
        with st.container(gap=None):
            store = partial(project.set, "switches", entry=name)
            bound(st.toggle, switch.label, f"switch-{name}", is_on(name, settings), store)
            caption_and_reset(name, switch.meaning, None, _reset(project, "switches", name))


def _reset(project: Project, name: str, entry: str = "") -> Callable[[], None] | None:
    """What undoes the user's change to a control, or None if there is none."""
    changed = entry in project.values.get(name, {}) if entry else name in project.values
    return partial(project.set, name, None, entry) if changed else None
