"""Widgets whose value lives outside them, so that resets, links and files all move them."""

from collections.abc import Callable
from functools import partial
from operator import setitem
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
    key = _on_this_page(key)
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


def draft(widget: Callable[..., Any], label: str, box: str, first: str = "", **options: Any) -> str:
    """A box whose text waits while the user looks at another page.

    A form would lose it, and so would `persist_state` if the tap that leaves the box is on a link.
    """
    drafts = state.session().drafts
    text = drafts.get(box, first)
    bound(widget, label, box, text, partial(setitem, drafts, box), **options)
    return text


def adding(label: str, add: Callable[..., None], *boxes: str) -> None:
    """A button. `add` gets the session and the texts of these drafts, which go if it takes them."""
    keys = [_on_this_page(box) for box in boxes]

    def submit() -> None:
        session = state.session()
        before = session.project
        add(session, *(st.session_state[key] for key in keys))
        if session.project != before:
            st.session_state.update(dict.fromkeys(keys, ""))
            session.drafts.update(dict.fromkeys(boxes, ""))

    st.button(label, on_click=submit)


def _on_this_page(key: str) -> str:
    """Under one key, the next page's widget would start out empty."""
    return f"{key}-{st.context.url}"
