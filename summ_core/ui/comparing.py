"""The widgets of the Compare page."""

from functools import partial

import streamlit as st

from summ_core.controls import PRESETS
from summ_core.explaining.whole import explain_query, stability
from summ_core.methods.registry import METHODS
from summ_core.project.results import Results, title_of
from summ_core.project.state import STEERING, Project, Side
from summ_core.ui import show, state
from summ_core.ui.widgets import bound
from summ_core.views import summaries


def side_picker(project: Project, index: int) -> None:
    def choose(side: str) -> None:
        sides = list(project.sides)
        sides[index] = Side(*side.split(":"))
        project.sides = tuple(sides)

    presets = {"sslda": PRESETS, "hmm": PRESETS}
    offered = [
        Side(method, preset) for method in METHODS for preset in ("", *presets.get(method, ()))
    ]
    titles = {str(side): title_of(side) for side in (*offered, project.sides[index])}
    bound(
        st.selectbox,
        "Right summary" if index else "Left summary",
        f"side-{index}",
        str(project.sides[index]),
        choose,
        options=list(titles),
        format_func=titles.get,
        label_visibility="collapsed",
        width=190,
    )


def pin_and_steering(results: Results) -> None:
    project = results.project
    pin = partial(setattr, project, "pinned")
    if project.pinned:
        st.button("Unpin", icon=":material/keep_off:", on_click=pin, args=((),), type="tertiary")
    else:
        st.button(
            "Pin this run",
            icon=":material/keep:",
            help="Then move the controls, and see which sentences enter and leave.",
            on_click=pin,
            args=(results.snapshots(),),
            type="tertiary",
        )
    clear_steering(project)


def clear_steering(project: Project) -> None:
    words = dict(zip(STEERING, ("kept", "rejected", "left out"), strict=True))
    counts = [
        f"{len(project.values[name])} {words[name]}" for name in STEERING if name in project.values
    ]
    if counts:
        st.button(
            f"Clear {', '.join(counts)}",
            icon=":material/backspace:",
            on_click=partial(project.reset, *STEERING),
            type="tertiary",
        )


def query_effect(results: Results, index: int) -> None:
    summary = results.summaries[index]
    if "query" in summary._run.idle or not summary.query.strip():
        show.notes([summary._run.idle.get("query", "There is no query.")])
        return
    effect = explain_query(summary)
    show.html(summaries.query_words(effect))
    changes = summaries.query_changes(results, summary, effect)
    state.inspect(show.pickable(changes, f"query-changes-{index}"), index)


def coverage(results: Results, index: int) -> None:
    show.html(summaries.covered(results, results.summaries[index]))


def steadiness(results: Results, index: int) -> None:
    summary = results.summaries[index]
    varied = "theme counts" if summary.method == "hmm" else "seeds and nearby K"
    asked = st.button(f"Rerun over {varied}", key=f"stability-{index}")

    def work() -> str:
        with show.progress("Refitting…") as progress:
            return summaries.steadiness(results, summary, stability(summary, progress))

    for html in state.session().answer(
        f"stability-{index}", results.project.names, work if asked else None
    ):
        state.inspect(show.pickable(html, f"steadiness-{index}"), index)
