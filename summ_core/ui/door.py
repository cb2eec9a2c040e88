"""Who comes in. It gives each browser its tokens, and in a classroom checks two secrets.

A secret arrives once in a link, as `?host=` or `?join=`, and lives on as a cookie.
"""

import hashlib
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import urlencode

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from summ_core.views.templating import Macros

_HTML = Macros("door")

# A voter's token is stored with the votes, so it must not be the one that opens their work.
BROWSER, VOTER = "summlens_browser", "summlens_voter"
_HOST, _JOINED = "summlens_host", "summlens_joined"
_A_YEAR = 365 * 24 * 3600


@dataclass(frozen=True)
class Classroom:
    join_code: str = ""
    host_secret: str = field(default_factory=lambda: secrets.token_urlsafe(16))

    def is_host(self, cookies: Mapping[str, str]) -> bool:
        return _same(cookies.get(_HOST, ""), _digest(self.host_secret))

    def admits(self, cookies: Mapping[str, str]) -> bool:
        joined = _same(cookies.get(_JOINED, ""), _digest(self.join_code))
        return not self.join_code or joined or self.is_host(cookies)

    def earned(self, parameters: Mapping[str, str]) -> dict[str, str]:
        """The cookies that the secrets in a link are good for."""
        offered = {_HOST: parameters.get("host", ""), _JOINED: parameters.get("join", "")}
        wanted = {_HOST: self.host_secret, _JOINED: self.join_code}
        return {
            name: _digest(secret)
            for name, secret in wanted.items()
            if secret and _same(_digest(offered[name]), _digest(secret))
        }


classroom: Classroom | None = None  # set by `summlens --classroom`


def guarded(app: ASGIApp) -> ASGIApp:
    """The middleware."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or scope["path"].endswith("/_stcore/health"):
            return await app(scope, receive, send)
        request = HTTPConnection(scope)
        is_page = scope["type"] == "http" and "text/html" in request.headers.get("accept", "")
        answer = (_in_place_of_the_app(classroom, request) if classroom else None) or app
        return await answer(scope, receive, _with_tokens(request, send) if is_page else send)

    return serve


def _in_place_of_the_app(room: Classroom, request: HTTPConnection) -> ASGIApp | None:
    if request.scope["type"] == "websocket":
        return None if room.admits(request.cookies) else WebSocketClose()
    given = request.query_params
    rest = [(name, value) for name, value in given.multi_items() if name not in ("host", "join")]
    if cookies := room.earned(given):
        # The secret leaves the address, which may be on a projector. The redirect is relative,
        # so it holds behind a proxy.
        response: Response = RedirectResponse(f"?{urlencode(rest)}", status_code=303)
        for name, value in cookies.items():
            response.headers.append("set-cookie", _cookie(name, value))
        return response
    if room.admits(request.cookies):
        return None
    return HTMLResponse(_HTML.join(rest, was_wrong="join" in given), status_code=403)


def _with_tokens(request: HTTPConnection, send: Send) -> Send:
    """Each visit renews the browser's tokens, or hands it new ones."""

    async def send_with_tokens(message: Message) -> None:
        if message["type"] == "http.response.start":
            for name in (BROWSER, VOTER):
                token = request.cookies.get(name, "")
                token = token if token.isascii() and token.isalnum() else secrets.token_hex(16)
                MutableHeaders(scope=message).append("set-cookie", _cookie(name, token))
        await send(message)

    return send_with_tokens


def _cookie(name: str, value: str) -> str:
    return f"{name}={value}; Max-Age={_A_YEAR}; Path=/; HttpOnly; SameSite=Lax"


def _digest(secret: str) -> str:
    """Phones capitalise what is typed, and add a space."""
    return hashlib.sha256(secret.strip().casefold().encode(errors="replace")).hexdigest()


def _same(offered: str, wanted: str) -> bool:
    return secrets.compare_digest(offered.encode(errors="replace"), wanted.encode())
