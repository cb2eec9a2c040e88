"""HTML to blocks, for pages, e-books, Markdown, mail and cells.

The standard library's parser builds no tree, so no depth of unclosed tags loses any text.
"""

import html
import re
from collections import Counter
from dataclasses import dataclass, field
from html.parser import HTMLParser

from summ_core.patterns import lazy
from summ_core.reading.layout import reasons
from summ_core.reading.layout.blocks import (
    Block,
    fraction,
    listed,
    lowered,
    power,
    raised,
    row_blocks,
)
from summ_core.reading.layout.wraps import is_finished

_REASON_OF_TAG = {
    **dict.fromkeys(("h1", "h2", "h3", "h4", "h5", "h6"), reasons.HEADING),
    **dict.fromkeys(("figcaption", "caption"), reasons.CAPTION),
    **dict.fromkeys(("nav", "select"), reasons.MENU),
    "pre": reasons.CODE,
}
_BLOCK_TAGS = """p div li ul ol dl dt dd table tr td th blockquote section article aside main header
    footer figure form hr body center address details summary option"""
_BLOCKS = frozenset([*_BLOCK_TAGS.split(), *_REASON_OF_TAG])
_VOID = ("br", "hr", "img", "meta", "link", "input", "wbr", "col", "source", "area", "base")
_UNSHOWN = ("script", "style", "title", "svg", "template", "rt", "rp", "annotation")
_STRUCK = ("del", "s", "strike")
# These need no end tag: the next of their kind ends them.
_ENDED_BY = {"p": ("p",), "li": ("li",), "td": ("td", "th"), "th": ("td", "th"), "tr": ("tr",)}
_IN_TWO_PARTS = {"mfrac": fraction, "msup": power}  # of MathML
_SCOPES = ("table", "ul", "ol")
_COMMON_TAG = lazy(r"(?i)<(?:br|p|div|li|img|hr)(?: [^<>]*|/)?>|</[a-z][\w:]*>")
_STYLE_SHEET = lazy(r"(?i)<style\b[^<>]*>([^<]*)")
_CLASS_RULE = lazy(r"\.([\w-]++)\s*\{([^{}]*)")
_RAISING = lazy(r"vertical-align: ?(?:super|top)")
_ENTITY = lazy(r"&(?:amp;)?(#?\w+;)")  # some exports escape twice
_LOOK_UP = 50  # open tags that are searched for one to end


@dataclass
class _Open:
    tag: str
    looks: str  # the tag that its style makes it look like
    reason: str
    first_part: int
    cells: list[int] = field(default_factory=list)  # where each begins, in a row or a formula


def html_blocks(markup: str, breaks_end: bool = False, css: str = "") -> list[Block]:
    """Every word that the markup shows. With `breaks_end`, one <br> ends a paragraph."""
    css = " ".join([css, *_STYLE_SHEET.findall(markup)])
    parser = _Parser(breaks_end, dict(_CLASS_RULE.findall(css)))
    parser.feed(markup.replace("<![", "<!-["))  # Office's "<![if …]>", on which the parser raises
    parser.close()
    parser.end_all()
    return parser.blocks


def has_tags(text: str) -> bool:
    """Whether a cell or a field holds HTML, and not only "a < b" or "<none>"."""
    return "<" in text and _COMMON_TAG.search(text) is not None


def without_entities(text: str) -> str:
    """With "&amp;" as "&". Unlike `html.unescape` alone, it leaves "a=1&copy=2" as it is."""
    return _ENTITY.sub(lambda found: html.unescape(f"&{found[1]}"), text)


def text_blocks(text: str) -> list[Block]:
    """The paragraphs of a field that is prose throughout, and may hold some HTML."""
    text = text if has_tags(text) else text.replace("<", "&lt;")
    blocks = html_blocks(text.replace("\n\n", "<p>"), breaks_end=True)
    return [block._replace(reason=block.reason or reasons.PROSE) for block in blocks]


class _Parser(HTMLParser):
    def __init__(self, breaks_end: bool, class_styles: dict[str, str]) -> None:
        super().__init__()
        self.blocks: list[Block] = []
        self._breaks_end, self._class_styles = breaks_end, class_styles
        self._open, self._depths = [_Open("", "", "", 0)], Counter[str]()
        self._rows: list[_Open] = []
        self._parts: list[str] = []  # of the paragraph in hand
        self._later: list[Block] = []  # what was taken out of it
        self._linked, self._in_item = 0, False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {key: value or "" for key, value in attrs}
        self._end_implied(tag)
        if tag in _BLOCKS or (tag == "br" and self._break_ends()):
            self._flush()
        if tag == "br":
            self._parts.append("\n")
        elif tag == "img":
            self._later.append(Block(given.get("alt", ""), reasons.CAPTION))
        elif tag not in _VOID:
            looks = _looks(tag, given, self._class_styles)
            reason = _reason(looks, given) or self._open[-1].reason
            if self._open[-1].tag in _IN_TWO_PARTS:
                self._open[-1].cells.append(len(self._parts))
            self._open.append(_Open(tag, looks, reason, len(self._parts)))
            self._depths[tag] += 1
            self._in_item = self._in_item or tag == "li"
            if tag == "tr":
                self._rows.append(self._open[-1])
            elif tag in ("td", "th") and self._rows:
                self._rows[-1].cells.append(len(self.blocks))

    def handle_endtag(self, tag: str) -> None:
        while self._depths[tag] and self._end() != tag:
            pass

    def handle_data(self, data: str) -> None:
        if any(self._depths[tag] for tag in _UNSHOWN):
            return
        if self._open[-1].reason == reasons.HIDDEN:
            self._later.append(Block(data, reasons.HIDDEN))
            return
        self._parts.append(data if self._depths["pre"] else re.sub(r"\s+", " ", data))
        self._linked += len(data.strip()) if self._depths["a"] else 0

    def end_all(self) -> None:
        while self._open[1:]:
            self._end()
        self._flush()

    def _break_ends(self) -> bool:
        is_second = "".join(self._parts[-2:]).rstrip(" ").endswith("\n")
        return (self._breaks_end or is_second) and not self._depths["pre"]

    def _end_implied(self, tag: str) -> None:
        for each in reversed(self._open[-_LOOK_UP:] if tag in _ENDED_BY else []):
            if each.tag in _ENDED_BY[tag]:
                self.handle_endtag(each.tag)
            if each.tag in _ENDED_BY[tag] or each.tag in _SCOPES:
                return

    def _end(self) -> str:
        ended = self._open[-1]
        if ended.tag in _BLOCKS:
            self._flush()
        elif ended.looks in ("sup", "sub"):
            at, moved = ended.first_part, raised if ended.looks == "sup" else lowered
            self._parts[at:] = [moved("".join(self._parts[at:]), "".join(self._parts[at - 1 : at]))]
        elif ended.tag in _IN_TWO_PARTS and len(ended.cells) == 2:
            first, second = ended.cells
            halves = ("".join(self._parts[first:second]), "".join(self._parts[second:]))
            self._parts[first:] = [_IN_TWO_PARTS[ended.tag](*map(str.strip, halves))]
        if ended.tag == "tr" and (starts := self._rows.pop().cells):
            ends = [*starts[1:], len(self.blocks)]
            cells = [self.blocks[start:end] for start, end in zip(starts, ends, strict=True)]
            self.blocks[starts[0] :] = row_blocks(cells)
        self._depths[ended.tag] -= 1
        return self._open.pop().tag

    def _flush(self) -> None:
        if text := "".join(self._parts).strip():
            is_links = self._linked > 0.7 * len(text) and not is_finished(text)
            block = Block(text, self._open[-1].reason or (reasons.MENU if is_links else ""))
            self.blocks.append(listed(block) if self._in_item and not block.reason else block)
            self._in_item = False
        self.blocks += [block for block in self._later if block.text.strip()]
        self._parts, self._later, self._linked = [], [], 0


def _looks(tag: str, given: dict[str, str], class_styles: dict[str, str]) -> str:
    """Word processors export a superscript, or struck text, as a span with a style."""
    if tag not in ("span", "a"):
        return tag
    rules = (class_styles.get(name, "") for name in given.get("class", "").split())
    style = " ".join([given.get("style", ""), *rules])
    if "line-through" in style:
        return "s"
    is_note = "noteref" in given.get("epub:type", given.get("role", ""))
    return "sup" if is_note or _RAISING.search(style) else tag


def _reason(tag: str, given: dict[str, str]) -> str:
    is_unshown = "hidden" in given or re.search(r"display: ?none", given.get("style", ""))
    if tag in _STRUCK or (is_unshown and tag not in ("html", "body")):
        return reasons.HIDDEN
    role = given.get("epub:type") or given.get("role", "")
    if re.search(r"(?:foot|end|rear)notes?\b", role) or given.get("class") == "footnotes":
        return reasons.FOOTNOTE
    if "pg-boilerplate" in given.get("class", "") or role == "copyright-page":
        return reasons.NOTICE
    return reasons.MENU if role == "navigation" else _REASON_OF_TAG.get(tag, "")
