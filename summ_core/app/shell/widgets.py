"""Widgets whose value lives in the project, so that resets, links and files all move them."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from summ_core.app.shell import state


def bound(
    widget: Callable[..., Any],
    label: str,
    key: str,
    value: Any,
    store: Callable[[Any], object],
    **options: Any,
) -> None:
    """Draw a widget that shows `value` and hands each change to `store`."""
    key += f"-{st.context.url}"  # under one key, the next page's widget would start out empty
    if title := options.get("format_func"):
        # The browser knows its choice by the title, and would show and send back an outdated one.
        key += f"-{hash(tuple(map(title, options['options']))):x}"
    if key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value
    # One that mounts after the run that set it shows its default, and reports that as a change.
    if widget is st.selectbox:
        choices = list(options["options"])
        options["index"] = choices.index(value) if value in choices else None
    else:
        options["default" if "options" in options else "value"] = value
    widget(label, key=key, on_change=lambda: store(st.session_state[key]), **options)


def key_of(action: str, thing: str) -> str:
    """For a button that acts on one thing, so that a late click cannot reach another."""
    return f"{action}-{hash(thing):x}"


def adding(label: str, add: Callable[..., None], *boxes: str) -> None:
    """A form's button. `add` gets the session and the texts of the boxes with these keys.

    They are emptied only if the project took them. A form's own `clear_on_submit` would also
    wipe a text that is refused, or whose run is cut short by the next.
    """

    def submit() -> None:
        session = state.session()
        before = session.project
        add(session, *(st.session_state[box] for box in boxes))
        if session.project != before:
            st.session_state.update(dict.fromkeys(boxes, ""))

    st.form_submit_button(label, on_click=submit)
