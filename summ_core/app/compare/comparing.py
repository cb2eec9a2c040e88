"""What the Compare page does on request."""

from functools import partial

import streamlit as st
from markupsafe import Markup

from summ_core.app.compare import bringing, closer
from summ_core.app.compare.board import board
from summ_core.app.html import parts
from summ_core.app.inspector import inspecting
from summ_core.app.shell import clicks, live, looking, show, state
from summ_core.app.table import asking
from summ_core.explaining import whole
from summ_core.project import controls
from summ_core.project.choices import SIDE_NAMES
from summ_core.project.results import ProjectResults
from summ_core.summarizing.method import QUERY
from summ_core.summarizing.settings.catalogue import THEMES

_CLOSER = {"What the question did": closer.query_effect, "What is left out": closer.missing}


def both_summaries(results: ProjectResults) -> None:
    session = state.session()
    live.view("board", lambda now: board(now, session.row_of("why", now), session.side), act)
    asked = session.asked
    if asked == "bring":
        bringing.dialog(results, len(results.summaries) - 1)
    elif asked == "table":
        st.switch_page("pages/table.py")
    elif asked == "read":
        state.inspect(session.row_of("why", results), session.side)


def act(session: state.Session, action: str, value: str, side: int | None) -> None:
    """Do what a click or a menu of the board asks for."""
    if action == "pick":
        session.point_at("why", int(value), side)
    elif action == "close":
        session.places.pop("why", None)
    elif action in ("bring", "read", "table"):  # which only a run can do
        session.asked = action
    elif action == "show" and side is not None:
        name = f"Show {session.project.side_named(value).title} on the {SIDE_NAMES[min(side, 1)]}"
        session.do(name, partial(controls.showing, index=side, method=value))
    elif action == "column":
        asking.keep(session, session.project.query)
    elif action == "clear":
        session.do("Clear what was kept, rejected or left out", controls.nothing_by_hand)
    elif action == "unpin":
        session.set("Unpin", pinned=())
    elif action == "pin":
        session.refresh()  # a slider may be ahead of the results
        if session.results:
            session.set("Pin this run", pinned=session.results.snapshots())
    else:
        inspecting.act(session, action, value, side)


def look_closer(results: ProjectResults) -> None:
    titles = {name: name for name in (*_CLOSER, "Stability")}
    detail = looking.choice(st.pills, "Look closer", "closer", titles, "", wrap=True)
    for index, column in enumerate(
        st.columns(len(results.summaries), gap="medium") if detail else ()
    ):
        with column:
            show.html(parts.paragraph(results.project.sides[index].title, "asked"))
            html = _CLOSER[detail](results, index) if detail in _CLOSER else _rerun(results, index)
            clicks.interactive(parts.of_side(index, html), f"closer-{index}", act)


def _rerun(results: ProjectResults, index: int) -> Markup:
    summary = results.summaries[index]
    if not summary.run.selection.steps:
        return parts.notes([summary.run.tuning.idle[QUERY]])
    varied = "theme counts" if summary.method.feels(THEMES) else "seeds and nearby K"
    asked = st.button(f"Rerun over {varied}", key=f"stability-{index}")

    def work() -> Markup:
        with show.progress("Refitting…") as progress:
            return closer.steadiness(summary, whole.stability_of(summary, progress))

    return Markup().join(
        state.session().answer(f"stability-{index}", None, work if asked else None)
    )
