"""What the Compare page does on request."""

import streamlit as st
from markupsafe import Markup

from summ_core.app.compare.board import board, redrawable
from summ_core.app.compare.disagreement import coverage_of_both, reasons
from summ_core.app.html import browsing, summaries
from summ_core.app.shell import shortcut, show, state
from summ_core.explaining import whole
from summ_core.project import controls
from summ_core.project.choices import SIDE_NAMES
from summ_core.project.results import Results
from summ_core.summarizing.method import QUERY
from summ_core.summarizing.settings.catalogue import THEMES

DISAGREEMENT = "Why they disagree"


def both_summaries(results: Results) -> None:
    """The board. A moving slider redraws it alone, unless a detail below it is open."""
    token = "" if st.session_state.get("compare-tab") else shortcut.opened(state.session())
    state.inspect(*show.interactive(redrawable(board(results), token), "board", act))


def act(action: str, value: str, side: int) -> None:
    """Do what a button or a menu of the board asks for."""
    session = state.session()
    if action == "show":
        name = f"Show {session.project.side_named(value).title} on the {SIDE_NAMES[min(side, 1)]}"
        session.do(name, lambda project: controls.showing(project, side, value))
    elif action == "clear":
        session.do("Clear what was kept, rejected or left out", controls.nothing_by_hand)
    elif action == "disagree":
        st.session_state["compare-tab"] = DISAGREEMENT
        look_closer()
    elif action == "unpin":
        session.set("Unpin", pinned=())
    elif action == "pin" and (results := state.refresh().results):  # a slider may be ahead of them
        session.set("Pin this run", pinned=results.snapshots())


def look_closer() -> None:
    """Count a request for a detail, which lies below the summaries and so must be scrolled to."""
    if st.session_state["compare-tab"]:
        st.session_state["looks"] = st.session_state.get("looks", 0) + 1


def disagreement(results: Results) -> None:
    if len(results.summaries) != 2 or not all(summary.rows for summary in results.summaries):
        show.notes(["This needs two summaries that draw on the documents."])
        return
    with show.figure("disagreement"):
        picked = show.interactive(coverage_of_both(results), "both-cover", lambda *_: None)
    state.inspect(*picked)
    for index, column in enumerate(st.columns(2, gap="medium")):
        with column:
            state.inspect(show.pickable(reasons(results, index), f"reasons-{index}"), 1 - index)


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
    summary = results.summaries[index]
    show.html(summaries.covered(results, summary))
    if summary.text:
        with show.figure(f"drawn-from-{SIDE_NAMES[index]}"):
            state.inspect(
                show.pickable(browsing.drawn_from(results, summary), f"drawn-{index}"), index
            )
        state.inspect(show.pickable(browsing.missing(results, summary), f"missing-{index}"), index)


def steadiness(results: Results, index: int) -> None:
    summary = results.summaries[index]
    if not summary.run.selection.steps:
        show.notes([summary.run.tuning.idle[QUERY]])
        return
    varied = "theme counts" if summary.method.feels(THEMES) else "seeds and nearby K"
    asked = st.button(f"Rerun over {varied}", key=f"stability-{index}")

    def work() -> Markup:
        with show.progress("Refitting…") as progress:
            return summaries.steadiness(results, summary, whole.stability_of(summary, progress))

    for html in state.session().answer(
        f"stability-{index}", results.project.names, work if asked else None
    ):
        state.inspect(show.pickable(html, f"steadiness-{index}"), index)
