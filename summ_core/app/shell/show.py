"""Putting HTML on the page. Users' text never goes through Markdown."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path

import streamlit as st
from markupsafe import Markup
from streamlit.components.v2.types import ComponentRenderer
from streamlit.runtime import Runtime

from summ_core.app.html import parts
from summ_core.app.html.templating import APP, Macros
from summ_core.support.errors import SummLensError

_HTML = Macros("html/parts")
# A page's own sheet is the `page.css` in its folder.
_SHEETS = ["shell/controls", "shell/app"]
_SHEETS += [f"{sheet.parent.name}/page" for sheet in sorted(APP.glob("*/page.css"))]
_SCRIPTS = Path(__file__).with_name("scripts")

# A rerun would withdraw the page's files, and a second click could then find its own gone.
download = partial(st.download_button, on_click="ignore")


def begin() -> None:
    st.html(parts.style(*_SHEETS))


def html(fragment: Markup) -> None:
    if fragment:
        st.html(parts.scope(fragment))


def notes(texts: Iterable[str], level: str = "info") -> None:
    html(parts.notes(texts, level))


def quiet(text: str) -> None:
    html(parts.quiet(text))


def pickable(fragment: Markup, key: str) -> int | None:
    """Show HTML, and give the `data-pick` of an element that was just chosen in it."""
    return interactive(fragment, key, lambda *_: None)[0]


def interactive(
    fragment: Markup, key: str, act: Callable[[str, str, int], None]
) -> tuple[int | None, int | None]:
    """As `pickable`, with the `data-side` that the element lies in.

    Before the next run, `act` gets the `data-action`, value and side of a button or a menu.
    """

    def on_action() -> None:
        if asked := st.session_state[key].get("acted"):
            act(*asked)

    shown = component("picking")(
        data=fragment, key=key, on_picked_change=lambda: None, on_acted_change=on_action
    )
    picked, side = shown.get("picked") or (None, None)
    return (picked, side) if isinstance(picked, int) and picked >= 0 else (None, None)


def component(name: str) -> ComponentRenderer:
    """An element that one of `scripts` runs."""
    return _registered(name, Runtime.instance() if Runtime.exists() else None)


@cache
def _registered(name: str, runtime: object) -> ComponentRenderer:
    """A component is registered once with each runtime."""
    script = "\n".join((_SCRIPTS / f"{n}.js").read_text(encoding="utf-8") for n in (name, "patch"))
    return st.components.v2.component(
        name, html=str(parts.scope(Markup())), js=script, isolate_styles=False
    )


def scroll(when: object, to: str = "") -> None:
    """Bring the element of a key into view, or else the top of the page, as `when` changes."""
    component("scroll")(key=f"scroll-{to}", data={"to": to, "when": when})


@contextmanager
def figure(name: str) -> Iterator[None]:
    """What the block draws can be saved as one picture, in a file of this name."""
    with st.container(key=f"figure-{name}", gap="xxsmall"):
        yield
        component("figure")(key=f"save-{name}", data={"name": name, "html": _HTML.saving()})


def chart(name: str, fragment: Markup) -> None:
    """HTML that can be saved as a picture."""
    with figure(name):
        html(fragment)


@contextmanager
def progress(text: str) -> Iterator[Callable[[float], object]]:
    bar = st.progress(0.0, text)
    yield lambda share: bar.progress(share, text)
    bar.empty()


@contextmanager
def refusals() -> Iterator[None]:
    """Show the message of a refusal in place of the rest of the block."""
    try:
        yield
    except SummLensError as error:
        notes([str(error)], "error")


def page_of(items: range, size: int, noun: str, key: str) -> range:
    """The items, or for a long list the page that the user picks."""
    if len(items) <= size:
        return items
    starts = range(0, len(items), size)
    start = st.selectbox(
        noun,
        starts,
        format_func=lambda at: f"{at + 1}–{min(at + size, len(items))} of {len(items):,}",
        key=f"{key}-{len(items)}",
        width=220,
    )
    return items[start : start + size]
