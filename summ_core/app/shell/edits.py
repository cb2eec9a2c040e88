"""The edits and clicks that `panel.js` sends, made into steps of the history."""

from dataclasses import replace
from functools import partial
from typing import Any

from summ_core.app.shell.panel import SCOPES
from summ_core.app.shell.state import Picked, Session
from summ_core.project import controls


def apply(session: Session, batch: dict[str, Any]) -> None:
    """Each edit once: a batch repeats those unanswered, and comes again after a change of page."""
    with session.desk.lock:  # an edit that counts as applied must be in the project
        for edit in batch.get("edits", ()):
            if edit["serial"] > session.applied.get(batch["panel"], 0):
                session.applied[batch["panel"]] = edit["serial"]
                if "step" in edit:
                    _step(session, edit["step"], edit["value"])
                elif "view" in edit:
                    _click(session, edit["view"], edit["action"], edit["value"], edit["side"])
                else:
                    _edit(session, edit, gesture=f"{batch['panel']} {edit['gesture']}")


def _edit(session: Session, edit: dict[str, Any], gesture: str) -> None:
    wanted = {key: edit[key] for key in ("name", "value", "entry")}
    name = controls.edit_name(session.project, **wanted)
    session.do(name, partial(controls.edited, **wanted), gesture)


def _click(session: Session, view: str, action: str, value: str, side: int | None) -> None:
    if action == "pick" and value.isdecimal():
        session.picked[view] = Picked(int(value), side)
    if view in session.acts:
        session.acts[view](session, action, value, side)


def _step(session: Session, step: str, value: str) -> None:
    if step == "undo":
        session.desk.undo()
    elif step == "redo":
        session.desk.redo()
    elif step == "reset":
        session.do("Reset all controls", controls.all_reset)
    elif step == "ask":
        query = " ".join((value or "").splitlines())
        session.set(f"Ask “{query}”" if query.strip() else "Clear the question", query=query)
    elif step == "unload":
        session.set("Use the shipped weights", trained=None)
    elif step == "scope":
        session.desk.amend(lambda project: replace(project, scope=SCOPES.get(value)))
