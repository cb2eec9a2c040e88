"""What a page's own styles say of an element: whether it is seen, and how it is laid out."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2
from tinycss2.color3 import RGBA, parse_color

from summ_core.reading.layout.colours import UNKNOWN, blends_in
from summ_core.reading.layout.sheets import holds_on_screen

Look = dict[str, str]
Sheets = tuple[str, ...]

_ZERO, _FAR_OFF = r"0(?:\.0*)?[a-z%]*", r"-\d{3,}[a-z]+"
# An element within can undo these.
_UNSEEN_TEXT = {"visibility": "hidden|collapse", "font-size": _ZERO}
_UNSEEN = {
    "display": "none",
    "text-decoration": ".*line-through.*",
    "clip": r"rect\((?:[01](?:px)?[, ]*){4}\)",
    "clip-path": r"inset\((?:50|100)%\)",
    **dict.fromkeys(("left", "top", "text-indent"), _FAR_OFF),
}
_INHERITED = (*_UNSEEN_TEXT, "color", "background", "white-space")
_READ = {*_INHERITED, *_UNSEEN, "opacity", "transition", "animation", "vertical-align"}
_READ |= {"overflow", "height", "float"}
_SAME_AS = {"text-decoration-line": "text-decoration", "animation-name": "animation"}
_SAME_AS |= {"transition-duration": "transition"}
_SAME_AS |= dict.fromkeys(("background-color", "background-image"), "background")
# Elements are styled as they come, so what follows one is not known.
_LOOKS_AHEAD = re.compile(r":(?:nth-last|last|only|empty|has)|of-type")
_DEEPEST = 100  # ancestors that a selector can see; unclosed tags nest without end


class Styled:
    """An element of a page that is being read, with the styles that apply to it."""

    def __init__(
        self, tag: str, given: dict[str, str], parent: "Styled | None", css: Sheets
    ) -> None:
        self._depth: int = parent._depth + 1 if parent else 0
        self._css = css
        self._last_child: Any = None
        above, before = (parent._node, parent._last_child) if parent else (None, None)
        index = before.index + 1 if before else 0
        node = cssselect2.ElementWrapper(Element(tag, given), above, index, before, True)
        self._node: Any = node if self._depth < _DEEPEST else above
        if parent:
            parent._last_child = node
        rules = [rule for *_, pseudo, rule in _matcher(css).match(node) if not pseudo]
        declared = [each for rule in [*rules, _inline(given.get("style", ""))] for each in rule]
        own = {name: value for name, value, _ in sorted(declared, key=lambda each: each[2])}
        outer = parent.look if parent else {}
        self.look: Look = {name: outer[name] for name in _INHERITED if name in outer} | own

    def child(self, tag: str, given: dict[str, str]) -> "Styled":
        return Styled(tag, given, self, self._css)

    @property
    def hides_all(self) -> bool:
        look = self.look
        fades_in = "transition" in look or "animation" in look
        is_clear = _has(look, {"opacity": _ZERO}) and not fades_in
        is_flat = _has(look, {"height": _ZERO}) and look.get("overflow") == "hidden"
        return _has(look, _UNSEEN) or is_clear or (is_flat and not fades_in)

    @property
    def hides_text(self) -> bool:
        ink, paper = self.look.get("color", UNKNOWN), self.look.get("background", UNKNOWN)
        return _has(self.look, _UNSEEN_TEXT) or blends_in(ink, paper)

    @property
    def is_raised(self) -> bool:
        return _has(self.look, {"vertical-align": r"super|(?:text-)?top", "top": r"-0?\.\d+em"})

    @property
    def keeps_lines(self) -> bool:
        return _has(self.look, {"white-space": "pre.*|break-spaces"})

    @property
    def display(self) -> str:
        """A large first letter floats beside its word, whatever it is displayed as."""
        return "" if _has(self.look, {"float": "left|right"}) else self.look.get("display", "")


def _has(look: Look, patterns: dict[str, str]) -> bool:
    return any(re.fullmatch(patterns[name], look[name]) for name in look.keys() & patterns)


@lru_cache(4)  # the chapters of a book share their sheets
def _matcher(css: Sheets) -> Any:
    matcher = cssselect2.Matcher()
    sheets = (tinycss2.parse_stylesheet(sheet, skip_comments=True) for sheet in css)
    for rule in _rules(chain.from_iterable(sheets)):
        declared = _declarations(rule.content)
        if declared and not _LOOKS_AHEAD.search(tinycss2.serialize(rule.prelude)):
            try:
                for selector in cssselect2.compile_selector_list(rule.prelude):
                    matcher.add_selector(selector, declared)
            except cssselect2.SelectorError:  # a browser drops such a rule too
                continue
    return matcher


def _rules(nodes: Iterable[Any]) -> Iterator[Any]:
    for node in nodes:
        if node.type == "qualified-rule":
            yield node
        elif node.type == "at-rule" and node.lower_at_keyword in ("media", "layer", "supports"):
            condition, is_media = tinycss2.serialize(node.prelude), node.lower_at_keyword == "media"
            if holds_on_screen(condition) if is_media else condition.split()[:1] != ["not"]:
                yield from _rules(tinycss2.parse_rule_list(node.content or ()))


@lru_cache(1024)
def _inline(style: str) -> list[tuple[str, str, bool]]:
    return _declarations(style)


def _declarations(source: Any) -> list[tuple[str, str, bool]]:
    """The name and value of each that matters, and whether it is marked as important."""
    found = []
    for each in tinycss2.parse_blocks_contents(source):
        if each.type == "declaration":
            name = _SAME_AS.get(each.lower_name, each.lower_name)
            if name in _READ:
                value = tinycss2.serialize(each.value).strip().lower()
                colour = parse_color(value) if name in ("color", "background") else None
                if isinstance(colour, RGBA) and colour.alpha == 1:
                    value = bytes(min(max(round(255 * x), 0), 255) for x in colour[:3]).hex()
                found.append((name, value, each.important))
    return found
