"""The controls that every page shares."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import streamlit as st

from summ_core import controls
from summ_core.features.catalogue import FEATURES
from summ_core.project.results import Results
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
            menu = st.popover("Examples", key=f"examples-{project.query}", on_change="rerun")
            for query in (*sample(project.sample).references, "") if menu.open else ():
                label = query or "No question: a general summary"
                menu.button(label, on_click=ask, args=(query,), type="tertiary")


def draw(session: state.Session) -> None:
    project, results = session.project, session.results
    settings = project.settings()
    st.header(":material/search: SummLens", anchor=False)
    if session.lesson is not None:
        st.caption("The lesson sets the controls. End it to get your own back.")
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


def offer(results: Results, names: Sequence[str]) -> None:
    """A second copy of a few controls, in a row, for use beside a text."""
    project, settings = results.project, results.project.settings()
    with st.container(horizontal=True, gap="small"):
        for name in names:
            if name in controls.SWITCHES:
                _toggle(project, settings, name, "offered-")
            elif name in controls.NUMBERS:
                resolved = (results.hmm.settings | results.sslda.settings)[name]
                _slider(project, name, resolved, "offered-")
            else:
                _weight_slider(project, results.sslda, name.partition(".")[2], "offered-")


def _numbers(project: Project, summary: Summary, *names: str) -> None:
    for name in (*names, *["seed"] * (summary.method == "sslda")):
        _number(project, name, summary.settings[name], summary._run.idle)


def _hmm(project: Project, summary: Summary) -> None:
    _numbers(project, summary, "themes", "stories")
    emission, idle = summary.settings["emission"], summary._run.idle
    _choice(project, "emission", emission, controls.EMISSIONS, controls.EMISSION_MEANING, idle)


def _number(project: Project, name: str, resolved: float, idle: Mapping[str, str]) -> None:
    automatic = name in ("topics", "themes", "stories") and name not in project.values
    with st.container(gap=None):
        _slider(project, name, resolved)
        meaning = controls.NUMBERS[name].meaning + " Automatic now." * automatic
        caption_and_reset(name, meaning, idle.get(name), _reset(project, name))


def _slider(project: Project, name: str, resolved: float, prefix: str = "") -> None:
    number, value = controls.NUMBERS[name], project.values.get(name, resolved)
    kind = int if number.whole else float
    low, high = _SPANS.get(name, (number.low, number.high))
    bound(
        st.number_input if name == "seed" else st.slider,
        number.label,
        prefix + name,
        kind(value),
        partial(project.set, name),
        min_value=kind(min(low, value)),
        max_value=kind(max(high, value)),
        step=1 if number.whole else 0.01,
    )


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
    for feature in summary.settings["weights"]:
        name = f"{summary.method}.{feature}"
        with st.container(gap=None):
            _weight_slider(project, summary, feature)
            reset = _reset(project, "weights", name)
            caption_and_reset(name, FEATURES[feature].meaning, summary._run.idle.get(name), reset)


def _weight_slider(project: Project, summary: Summary, feature: str, prefix: str = "") -> None:
    name, value = f"{summary.method}.{feature}", float(summary.settings["weights"][feature])
    span, store = (
        max(controls.WEIGHT_RANGE, abs(value)),
        partial(project.set, "weights", entry=name),
    )
    label = FEATURES[feature].label
    bound(st.slider, label, prefix + name, value, store, min_value=-span, max_value=span, step=0.01)


def _switches(project: Project, settings: Settings) -> None:
    for name, switch in controls.SWITCHES.items():
        with st.container(gap=None):
            _toggle(project, settings, name)
            caption_and_reset(name, switch.meaning, None, _reset(project, "switches", name))


def _toggle(project: Project, settings: Settings, name: str, prefix: str = "") -> None:
    label, store = controls.SWITCHES[name].label, partial(project.set, "switches", entry=name)
    bound(st.toggle, label, f"{prefix}switch-{name}", is_on(name, settings), store)


def _reset(project: Project, name: str, entry: str = "") -> Callable[[], None] | None:
    """What undoes the user's change to a control, or None if there is none."""
    changed = entry in project.values.get(name, {}) if entry else name in project.values
    return partial(project.set, name, None, entry) if changed else None
