"""Views that follow a moving slider, by a route of their own and without a run of the script.

In any run, even a fragment's, the browser renders all of Streamlit's elements several times,
which takes longer than making both summaries.
"""

from time import monotonic
from typing import Any
from weakref import WeakValueDictionary

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from summ_core.app.html import parts
from summ_core.app.html.templating import Macros
from summ_core.app.shell import clicks, edits, state
from summ_core.project.results import ProjectResults
from summ_core.support.errors import SummLensError

_HTML = Macros("shell/panel")
_TABS: WeakValueDictionary[str, state.Session] = WeakValueDictionary()  # by their tokens


def view(key: str, draw: state.View, act: state.Act | None = None) -> state.Picked:
    """As `clicks.interactive`. `draw` is also called outside a run, so cannot use Streamlit."""
    session = state.session()
    assert session.results is not None
    _TABS[session.token], session.live[key] = session, draw
    # The time makes each run's HTML new, so that it always replaces what was drawn ahead.
    html = _HTML.live(key, session.token, monotonic(), draw(session.results))
    return clicks.interactive(html, key, act)


async def _answer(request: Request) -> Response:
    session = _TABS.get(request.headers.get("summlens-tab", ""))
    if session is None:
        return Response(status_code=404)
    views = await run_in_threadpool(_views_after, session, await request.json())
    # Streamlit's socket uses Nagle's algorithm: on a kept connection the body would wait 40 ms.
    return JSONResponse(views, headers={"connection": "close"})


def _views_after(session: state.Session, batch: dict[str, Any]) -> dict[str, str]:
    edits.apply(session, batch)
    if session.results is None or session.results.project.documents != session.project.documents:
        return {}  # another tab has changed them, and the views name sentences by their rows
    try:
        project, encoding = session.project, session.encoding
        encoding.prepare(project)
        results = ProjectResults(project, encoding.work)
        results.excuse_plugins()
        return {
            key: parts.without_stills(session.live[key](results), batch.get("stills", ()))
            for key in batch.get("views", ())
            if key in session.live
        }
    except SummLensError:
        return {}  # the run that follows says why


# It lies under the page's own address, so it holds under any base path.
ROUTE = Route("/{page:path}shortcut", _answer, methods=["POST"])
