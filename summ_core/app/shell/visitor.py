"""Whose browser this run is for."""

import streamlit as st

from summ_core.app.shell import door


def browser() -> str | None:
    """The token that this browser's work is kept under, or None if it refuses cookies."""
    return _token(door.BROWSER)


def voter() -> str | None:
    """The token that makes a reload or a second tab the same voter."""
    return _token(door.VOTER)


def is_host() -> bool:
    """Whoever has opened the link with the secret. An address proves nothing behind a proxy."""
    return door.is_host(st.context.cookies)


def is_student() -> bool:
    return door.join_code is not None and not is_host()


def _token(name: str) -> str | None:
    token = st.context.cookies.get(name)
    return token if isinstance(token, str) else None
