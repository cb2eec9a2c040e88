"""A moving slider's way to the board, without a run of the script.

In any run, even a fragment's, the browser renders all of Streamlit's elements several times,
which takes longer than making both summaries.
"""

from typing import Any
from weakref import WeakValueDictionary

from markupsafe import Markup
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from summ_core.app.compare.board import board
from summ_core.app.shell import edits
from summ_core.app.shell.state import Session
from summ_core.project.results import Results
from summ_core.support.errors import SummLensError

_TABS: WeakValueDictionary[str, Session] = WeakValueDictionary()  # by their tokens


def opened(session: Session) -> str:
    """The token with which the tab's `panel.js` may ask for its board."""
    _TABS[session.token] = session
    return session.token


async def _answer(request: Request) -> Response:
    session = _TABS.get(request.headers.get("summlens-tab", ""))
    if session is None:
        return Response(status_code=404)
    html = await run_in_threadpool(_board_after, session, await request.json())
    # Streamlit's socket uses Nagle's algorithm: on a kept connection the body would wait 40 ms.
    return HTMLResponse(html, headers={"connection": "close"})


def _board_after(session: Session, batch: dict[str, Any]) -> Markup:
    edits.apply(session, batch)
    try:
        project, encoding = session.project, session.encoding
        encoding.prepare(project)
        results = Results(project, encoding.work)
        results.excuse_plugins()
        return board(results)
    except SummLensError:
        return Markup()  # the run that follows says why


# It lies under the page's own address, so it holds under any base path.
ROUTE = Route("/{page:path}shortcut", _answer, methods=["POST"])
