"""Widgets whose value lives in the project, so that resets, links and files all move them."""

from collections.abc import Callable
from typing import Any

import streamlit as st


def bound(
    widget: Callable[..., Any],
    label: str,
    key: str,
    value: Any,
    store: Callable[[Any], object],
    **options: Any,
) -> None:
    """Draw a widget that shows `value` and hands each change to `store`."""
    if key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value
    widget(label, key=key, on_change=lambda: store(st.session_state[key]), **options)


def caption_and_reset(
    key: str, meaning: str, idle: str | None, reset: Callable[[], None] | None
) -> None:
    """The line under a control: what it means, why it cannot act, and the way back."""
    with st.container(horizontal=True, gap="small", vertical_alignment="top", wrap=False):
        st.caption(meaning + (f" **No effect now.** {idle}" if idle else ""))
        if reset is not None:
            st.button("Reset", f"reset-{key}", on_click=reset, type="tertiary")
