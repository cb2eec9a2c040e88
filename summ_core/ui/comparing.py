"""What the Compare page does on request."""

import streamlit as st
from markupsafe import Markup

from summ_core.explaining import whole
from summ_core.method import QUERY
from summ_core.project.choices import BY_HAND
from summ_core.project.results import Results
from summ_core.settings.catalogue import THEMES
from summ_core.ui import show, state
from summ_core.views import summaries


def act(action: str, value: str, side: int) -> None:
    """Do what a button or a menu of the board asks for."""
    project, results = state.session().project, state.session().results
    if action == "show":
        project.show_on(side, value)
    elif action == "clear":
        project.reset(*BY_HAND)
    elif action == "pin" and results is not None:
        project.pinned = () if project.pinned else results.snapshots()


def query_effect(results: Results, index: int) -> None:
    summary = results.summaries[index]
    if QUERY in summary.run.tuning.idle or not summary.request.query.text.strip():
        show.notes([summary.run.tuning.idle.get(QUERY, "There is no query.")])
        return
    effect = whole.query_effect(summary)
    show.html(summaries.query_words(effect))
    changes = summaries.query_changes(results, summary, effect)
    state.inspect(show.pickable(changes, f"query-changes-{index}"), index)


def coverage(results: Results, index: int) -> None:
    show.html(summaries.covered(results, results.summaries[index]))


def steadiness(results: Results, index: int) -> None:
    summary = results.summaries[index]
    varied = "theme counts" if summary.method.feels(THEMES) else "seeds and nearby K"
    asked = st.button(f"Rerun over {varied}", key=f"stability-{index}")

    def work() -> Markup:
        with show.progress("Refitting…") as progress:
            return summaries.steadiness(results, summary, whole.stability_of(summary, progress))

    for html in state.session().answer(
        f"stability-{index}", results.project.names, work if asked else None
    ):
        state.inspect(show.pickable(html, f"steadiness-{index}"), index)
