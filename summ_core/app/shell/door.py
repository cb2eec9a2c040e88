"""Who comes in. It gives each browser its tokens, and checks the host's secret and the join code.

A secret arrives once in a link, as `?host=` or `?join=`, and lives on as a cookie. Both are kept in
the data folder, so that every tab is let in again after a restart.
"""

import asyncio
import hmac
import secrets
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from time import monotonic
from urllib.parse import urlencode

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from summ_core.app.html.templating import Macros
from summ_core.project.study.design import new_code
from summ_core.support.storage import data_folder, kept_secret

_HTML = Macros("shell/door")

# A voter's token is stored with the votes, so it must not be the one that opens their work.
BROWSER, VOTER = "summlens_browser", "summlens_voter"
_A_YEAR = 365 * 24 * 3600
_JOIN_CODE = "join-code"
_PAUSE, _LONGEST_WAIT = 1, 30  # seconds: after each wrong code, and before an answer

join_code: str | None = None  # set by `summlens --classroom`
_next_turn: dict[str, float] = {}  # for each address, when it may try a code again


@cache
def host_secret() -> str:
    return kept_secret("host-secret", secrets.token_hex(16))


def made_up_join_code() -> str:
    return kept_secret(_JOIN_CODE, new_code())


def forget_join_code() -> None:
    """The next start makes up another."""
    with suppress(OSError):
        (data_folder() / _JOIN_CODE).unlink()


def is_host(cookies: Mapping[str, str]) -> bool:
    return _holds(cookies, host_secret())


def wait_for_turn(address: str, is_wrong: bool, now: float) -> float | None:
    """How long a code waits for its answer, or None if too many are waiting.

    A right one waits as long, or a guesser would need no answer to know.
    """
    for idle in [each for each, turn in _next_turn.items() if turn <= now]:
        del _next_turn[idle]
    turn = _next_turn.get(address, now)
    if turn - now > _LONGEST_WAIT:
        return None
    _next_turn[address] = turn + _PAUSE * is_wrong
    return turn - now


def guarded(app: ASGIApp) -> ASGIApp:
    """The middleware."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or scope["path"].endswith("/_stcore/health"):
            return await app(scope, receive, send)
        request = HTTPConnection(scope)
        is_page = scope["type"] == "http" and "text/html" in request.headers.get("accept", "")
        answer = await _in_place_of_the_app(request) or app
        return await answer(scope, receive, _with_tokens(request, send) if is_page else send)

    return serve


async def _in_place_of_the_app(request: HTTPConnection) -> ASGIApp | None:
    cookies, given = request.cookies, request.query_params
    is_admitted = join_code is None or _holds(cookies, join_code) or is_host(cookies)
    if request.scope["type"] == "websocket":
        return None if is_admitted else WebSocketClose()
    wanted = {"host": host_secret(), "join": join_code}
    earned = {
        name: secret
        for name, secret in wanted.items()
        if secret and name in given and hmac.compare_digest(_proof(given[name]), _proof(secret))
    }
    rest = [(name, value) for name, value in given.multi_items() if name not in wanted]
    if join_code and "join" in given:
        address = request.client.host if request.client else ""
        if (wait := wait_for_turn(address, "join" not in earned, monotonic())) is None:
            problem = "There have been too many wrong codes. Try again in a minute."
            return HTMLResponse(_HTML.join(rest, problem), status_code=429)
        await asyncio.sleep(wait)
    if earned or (is_admitted and len(rest) < len(given.multi_items())):
        # The secret leaves the address, which may be on a projector. The redirect is relative,
        # so it holds behind a proxy.
        response: Response = RedirectResponse(f"?{urlencode(rest)}", status_code=303)
        for secret in earned.values():
            response.headers.append("set-cookie", _cookie(_name(secret), _proof(secret)))
        return response
    if is_admitted:
        return None
    problem = "That is not the code. Ask your lecturer." if "join" in given else ""
    return HTMLResponse(_HTML.join(rest, problem), status_code=403)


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


def _holds(cookies: Mapping[str, str], secret: str) -> bool:
    offered = str(cookies.get(_name(secret), ""))
    return hmac.compare_digest(offered.encode(errors="replace"), _proof(secret).encode())


def _name(secret: str) -> str:
    """Cookies know no ports, so each secret has a name of its own."""
    return f"summlens_{_proof(f'name of {secret}')[:8]}"


def _proof(secret: str) -> str:
    """Keyed, so that a code cannot be guessed by way of cookies."""
    typed = secret.strip().casefold().encode(errors="replace")  # phones capitalise and add a space
    return hmac.new(host_secret().encode(), typed, "sha256").hexdigest()
