"""Widgets for what the user looks at. They change no work, and the address holds their choices."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from functools import partial
from typing import Any, TypeVar
from zlib import crc32

import streamlit as st

from summ_core.app.shell import state
from summ_core.app.shell.widgets import bound

_Option = TypeVar("_Option")


def tabs(
    name: str, titles: Sequence[str], first: str = "", forgets: Sequence[str] = ()
) -> tuple[str, AbstractContextManager[Any]]:
    """The title of the open tab, and its container. Another tab `forgets` some choices."""
    session = state.session()
    st.session_state[name] = title = session.chosen(name, titles, first or titles[0])

    def turn() -> None:
        session.look(name, st.session_state[name])
        for choice in forgets:
            session.look(choice, None)

    drawn = st.tabs(titles, key=name, on_change=turn)
    return title, drawn[titles.index(title)]


def choice(
    widget: Callable[..., Any],
    label: str,
    name: str,
    titles: Mapping[_Option, str],
    default: _Option,
    **options: Any,
) -> _Option:
    """One of the keys of `titles`, or else the default."""
    session = state.session()
    value = session.chosen(name, titles, default)
    options |= {"options": list(titles), "format_func": titles.__getitem__}
    shown = value if value in titles else None
    bound(widget, label, name, shown, partial(session.look, name), **options)
    return value


def several(label: str, name: str, titles: Mapping[str, str], default: Iterable[str]) -> list[str]:
    """Some of the keys of `titles`, or else the default."""
    session = state.session()
    keys = session.view[name].split(",") if name in session.view else default
    values = [key for key in dict.fromkeys(keys) if key in titles]

    def store(chosen: list[str]) -> None:
        session.look(name, ",".join(chosen))

    bound(st.multiselect, label, name, values, store, options=titles, format_func=titles.get)
    return values


def page_of(items: range, size: int, noun: str, name: str) -> range:
    """The items, or for a long list the page that the user picks, known by its first item."""
    if len(items) <= size:
        return items
    titles = {
        items[at]: f"{at + 1}–{min(at + size, len(items))} of {len(items):,}"
        for at in range(0, len(items), size)
    }
    first = choice(st.selectbox, noun, name, titles, items[0], width=220)
    return items[items.index(first) :][:size]


def alias(text: str) -> str:
    """For the address, which holds none of the user's text."""
    return f"{crc32(text.encode(errors='replace')):x}"
