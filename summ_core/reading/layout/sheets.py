"""Which of a page's style sheets hold on a desktop's screen, and not in print or on a phone."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from html.parser import HTMLParser
from urllib.parse import unquote, urljoin

_SCREEN = {"width": 1280, "height": 800}  # pixels
_EM = 16  # pixels
_IS_SCREEN = {"": True, "all": True, "screen": True, "print": False}
_BOUND = re.compile(r"(min|max)-(?:device-)?(width|height):")
_SIZE = re.compile(r"\((width|height)([<>])=?(\d*\.?\d+)(px|r?em)?\)")
_IMPORT = re.compile(r"""@import\s*(?:url\(\s*)?("[^"]*"|'[^']*'|[^\s)]++)\s*\)?([^;{}@]*);""")
_HAS_SHEETS = re.compile(r"(?i)<(?:style|link)\b")


def screen_sheets(markup: str, address: str, saved: Mapping[str, str]) -> tuple[str, ...]:
    """The page's sheets, in order. `saved` holds those that were saved with it, by address."""
    finder = _Finder()
    if _HAS_SHEETS.search(markup):
        finder.feed(markup)
    unread = dict(saved)
    return tuple(s for sheet in finder.sheets for s in _with_imports(sheet, address, unread))


def holds_on_screen(media: str) -> bool:
    """Whether a list of media queries, such as "screen and (min-width: 40em), print", holds."""
    return any(map(_holds, media.lower().split(",")))


def _holds(query: str) -> bool:
    query = query.strip().removeprefix("only ")
    parts = re.split(r"\band\b", query.removeprefix("not "))
    tests = [_passes("".join(part.split())) for part in parts]
    return None not in tests and all(tests) != query.startswith("not ")


def _passes(test: str) -> bool | None:
    """None for what is not known of the screen. A browser then drops the query too."""
    test = _BOUND.sub(lambda bound: bound[2] + (">" if bound[1] == "min" else "<"), test)
    if not (size := _SIZE.fullmatch(test)):
        return _IS_SCREEN.get(test)
    side, sign, number, unit = size.groups("px")
    limit = float(number) * (1 if unit == "px" else _EM)
    return (_SCREEN[side] >= limit) == (sign == ">")


def _with_imports(sheet: str, address: str, unread: dict[str, str]) -> Iterator[str]:
    """Each saved sheet is given once, since two can import each other."""
    for target, media in _IMPORT.findall(sheet) if unread else ():
        with suppress(ValueError):  # no address, as in a template's "http://[site]/"
            place = unquote(urljoin(address, target.strip("'\"")))
            if place in unread and holds_on_screen(media):
                yield from _with_imports(unread.pop(place), place, unread)
    yield sheet


class _Finder(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.sheets: list[str] = []
        self._in_sheet, self._templates = False, 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._templates += tag == "template"  # its styles are for its own text
        if tag in ("style", "link") and not self._templates:
            given = {key: value or "" for key, value in attrs}
            holds = holds_on_screen(given.get("media", ""))
            self._in_sheet = holds and tag == "style"
            if holds and given.get("rel", "").lower() == "stylesheet":
                self.sheets.append(f'@import "{given.get("href", "")}";')

    def handle_endtag(self, tag: str) -> None:
        self._in_sheet = False
        self._templates -= tag == "template" and self._templates > 0

    def handle_data(self, data: str) -> None:
        if self._in_sheet:
            self.sheets.append(data)
