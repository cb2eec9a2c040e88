"""Telling browsers apart, so that a reload or a second tab is not a second voter."""

import secrets

import streamlit as st
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_COOKIE = "summlens_voter"
_A_YEAR = 365 * 24 * 3600


def with_voter_cookie(app: ASGIApp) -> ASGIApp:
    """Middleware that hands a random token to a browser that opens the ballot without one."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_cookie(message: Message) -> None:
            if message["type"] == "http.response.start":
                cookie = f"{_COOKIE}={secrets.token_hex(16)}; Max-Age={_A_YEAR}; Path=/"
                headers = MutableHeaders(scope=message)
                headers.append("set-cookie", f"{cookie}; HttpOnly; SameSite=Lax")
            await send(message)

        is_ballot = scope["type"] == "http" and scope["path"].rstrip("/").endswith("/vote")
        is_new = is_ballot and _COOKIE not in HTTPConnection(scope).cookies
        await app(scope, receive, send_with_cookie if is_new else send)

    return serve


def voter() -> str | None:
    """This browser's token, or None if it refuses cookies."""
    token = st.context.cookies.get(_COOKIE)
    return token if isinstance(token, str) else None


def is_host() -> bool:
    """Whether the browser is on the computer that runs the app."""
    return st.context.ip_address is None  # which is how Streamlit reports loopback
