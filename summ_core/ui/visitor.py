"""Whose browser this run is for."""

import streamlit as st

from summ_core.ui import door

_SET_BY_PROXIES = ("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP")


def browser() -> str | None:
    """The token that this browser's work is kept under, or None if it refuses cookies."""
    return _token(door.BROWSER)


def voter() -> str | None:
    """The token that makes a reload or a second tab the same voter."""
    return _token(door.VOTER)


def is_host() -> bool:
    """In a classroom, whoever has the secret; otherwise a browser on the app's own computer."""
    if door.classroom is not None:
        return door.classroom.is_host(st.context.cookies)
    on_loopback = st.context.ip_address is None  # which is how Streamlit reports it
    return on_loopback and not any(name in st.context.headers for name in _SET_BY_PROXIES)


def _token(name: str) -> str | None:
    token = st.context.cookies.get(name)
    return token if isinstance(token, str) else None
