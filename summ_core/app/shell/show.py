"""Putting HTML on the page. Users' text never goes through Markdown."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache, partial

import streamlit as st
from markupsafe import Markup

from summ_core.app.html import parts
from summ_core.app.html.templating import APP
from summ_core.app.shell import internals
from summ_core.support.errors import SummLensError
from summ_core.support.progress import Progress

# A page's own sheet is the `page.css` in its folder.
_SHEETS = ["shell/controls", "shell/internals/hooks"]
_SHEETS += [f"{sheet.parent.name}/page" for sheet in sorted(APP.glob("*/page.css"))]
_JOINED_TO_EACH = ("scripts/patch", "scripts/figure", "internals/hooks")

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


def component(name: str) -> internals.ComponentRenderer:
    """An element that one of `scripts` runs."""
    return _registered(name, internals.runtime())


@cache
def _registered(name: str, runtime: object) -> internals.ComponentRenderer:
    """A component is registered once with each runtime."""
    files = (APP / "shell" / f"{each}.js" for each in (f"scripts/{name}", *_JOINED_TO_EACH))
    script = "\n".join(file.read_text(encoding="utf-8") for file in files)
    return st.components.v2.component(
        name, html=str(parts.scope(Markup())), js=script, isolate_styles=False
    )


def scroll(when: int) -> None:
    """Go to the top of the page as `when` changes."""
    component("scroll")(key="scroll", data=str(when))


@contextmanager
def progress(text: str) -> Iterator[Progress]:
    bar = st.progress(0.0, text)
    yield lambda done, total: bar.progress(done / total, text)
    bar.empty()


@contextmanager
def refusals() -> Iterator[None]:
    """Show the message of a refusal in place of the rest of the block."""
    try:
        yield
    except SummLensError as error:
        notes([str(error)], "error")
