"""HTML to blocks, for pages, e-books, Markdown, mail and cells.

The standard library's parser builds no tree, so no depth of unclosed tags loses any text.
"""

import html
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from html.parser import HTMLParser
from itertools import pairwise
from typing import TYPE_CHECKING

from summ_core.reading.layout import reasons
from summ_core.reading.layout.blocks import Block, checkbox, is_sentence, listed, row_blocks
from summ_core.reading.layout.mathml import FORMULA_TAGS, spelled_part
from summ_core.reading.layout.notation import lowered, raised, without_edges
from summ_core.reading.layout.sheets import screen_sheets
from summ_core.reading.layout.wraps import is_finished

if TYPE_CHECKING:
    from summ_core.reading.layout.css import Styled

_REASON_OF_TAG = {
    **dict.fromkeys(("h1", "h2", "h3", "h4", "h5", "h6"), reasons.HEADING),
    **dict.fromkeys(("figcaption", "caption"), reasons.CAPTION),
    **dict.fromkeys(("nav", "select"), reasons.MENU),
    "pre": reasons.CODE,
}
_REASON_OF_ROLE = {"navigation": reasons.MENU, "math": reasons.FORMULA}
_BLOCK_TAGS = """p div li ul ol dl dt dd table tr td th blockquote section article aside main header
    footer figure form hr body center address details summary option"""
_BLOCKS = frozenset([*_BLOCK_TAGS.split(), *_REASON_OF_TAG])
_LINES = ("div", "table", "tr", "td", "th")  # the blocks with no margin
_OWN_LINE = ("block", "flex", "grid", "list-item")  # as a style displays any element
_NO_MARGIN = re.compile(r"MsoNormal|margin: ?0[a-z]*(?:;|$)")
_VOID = ("br", "hr", "img", "meta", "link", "input", "wbr", "col", "source", "area", "base")
_UNSHOWN = ("script", "style", "title", "svg", "template", "rt", "rp", "annotation", "mphantom")
# What is struck out, and what stands in for a player or a frame in a browser that has none.
_HIDING = ("del", "s", "strike", "audio", "video", "canvas", "iframe")
# These need no end tag: the next of their kind ends them.
_KINDS = (("p",), ("li",), ("td", "th"), ("tr",), ("dt", "dd"), ("option",))
_ENDED_BY = {tag: kind for kind in _KINDS for tag in kind}
_SCOPES = ("table", "ul", "ol", "dl")
_COMMON_TAG = re.compile(r"(?i)<(?:br|p|div|li|img|hr)(?: [^<>]*|/)?>|</[a-z][\w:]*>")
# In text that only may hold HTML, "<65 or >80" and "a<b and c>d" are no tags.
TAG = r"</?[A-Za-z][\w:.-]*(?:\s+[\w:-]+|(?:\s+[\w:-]+)+\s*=[^<>]*)?\s*/?>"
_LESS_THAN = re.compile(rf"(?!{TAG}|<[!?])<")
_PUBLISHERS_PREFIX = re.compile(r"(</?)(?:jats|mml):")
_STYLE_GIVEN = re.compile(r"(?i)\sstyle\s*=")
_PAINTED = re.compile(r"(?i)background|bgcolor|stylesheet|@import")
_ENTITY = re.compile(r"&(?:amp;)?(#?\w+;)")  # some exports escape twice
_LOOK_UP = 50  # open tags that are searched for one to end, or parts for some text


@dataclass
class _Open:
    tag: str
    given: dict[str, str]  # its attributes
    looks: str  # the tag that its style makes it look like
    reason: str
    style: "Styled | None" = None
    is_hidden: bool = False  # with all that is in it
    is_block: bool = False
    first_part: int = 0
    cells: list[int] = field(default_factory=list)  # where each begins, in a row or a formula


def html_blocks(
    markup: str,
    breaks_end: bool = False,
    gaps: bool = False,
    address: str = "",
    saved: Mapping[str, str] = {},
) -> list[Block]:
    """Every word that the markup shows. With `breaks_end`, one <br> ends a paragraph.

    With `gaps`, an empty block stands wherever an empty line or a margin shows. `saved` holds the
    style sheets that were saved with the page, which it finds from its own `address`.
    """
    markup = markup.replace("<![", "<!-[")  # Office's "<![if …]>", on which the parser raises
    css = screen_sheets(markup, address, saved)
    page = None
    if css or _STYLE_GIVEN.search(markup):
        from summ_core.reading.layout.css import Styled

        is_white = not any(map(_PAINTED.search, (markup, *css)))
        page = Styled("", {"style": "background: white" if is_white else ""}, None, css)
    parser = _Parser(breaks_end, gaps, page)
    parser.feed(markup)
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
    text = _PUBLISHERS_PREFIX.sub(r"\1", text)
    text = _LESS_THAN.sub("&lt;", text) if has_tags(text) else text.replace("<", "&lt;")
    blocks = html_blocks(text.replace("\n\n", "<p>"), breaks_end=True)
    return [block._replace(reason=block.reason or reasons.PROSE) for block in blocks]


def shown_title(title: str) -> str:
    if not has_tags(title):
        return without_edges(without_entities(title))
    return without_edges(" ".join(b.text for b in text_blocks(title) if b.reason != reasons.HIDDEN))


class _Parser(HTMLParser):
    def __init__(self, breaks_end: bool, gaps: bool, page: "Styled | None") -> None:
        super().__init__()
        self.blocks: list[Block] = []
        self._breaks_end, self._gaps = breaks_end, gaps
        self._open, self._depths = [_Open("", {}, "", "", page)], Counter[str]()
        self._rows: list[_Open] = []
        self._parts: list[str] = []  # of the paragraph in hand
        self._later: list[Block] = []  # what was taken out of it
        self._hidden_at = 0, 0  # the sizes of those two when text was last hidden
        self._linked, self._unlinked, self._in_item = 0, list[str](), False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {key: value or "" for key, value in attrs}
        self._end_implied(tag)
        opened = _opened(tag, given, self._open[-1])
        opened.is_block = tag in _BLOCKS and not self._stands_in_line(opened)
        self._edge_of(opened)
        opened.first_part = len(self._parts)
        if tag == "br" and opened.is_hidden:
            self.handle_data(" ")
        elif tag == "br":
            self._break_line()
        elif tag == "img":
            self._later.append(Block(given.get("alt", ""), reasons.CAPTION))
        elif tag == "input" and given.get("type", "").lower() in ("checkbox", "radio"):
            if not opened.is_hidden:
                self._parts.append(checkbox("checked" in given))
        elif tag not in _VOID:
            if self._open[-1].tag in FORMULA_TAGS:
                self._open[-1].cells.append(len(self._parts))
            self._open.append(opened)
            self._depths[tag] += 1
            self._in_item = self._in_item or (tag == "li" and not opened.is_hidden)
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
        within = self._open[-1]
        if within.is_hidden or (within.style and within.style.hides_text and data.strip()):
            goes_on = self._later and self._hidden_at == (len(self._parts), len(self._later))
            before = self._later.pop().text if goes_on else ""
            self._later.append(Block(before + data, reasons.HIDDEN))
            self._hidden_at = len(self._parts), len(self._later)
            return
        if self._gaps and data == "\xa0" and self._is_new_line():
            self._flush(gap=True)
        if self._depths["pre"]:
            self._parts.append(data)
        else:
            lines = data.split("\n") if within.style and within.style.keeps_lines else [data]
            for number, line in enumerate(lines):
                if number:
                    self._break_line()
                self._parts.append(re.sub(r"\s+", " ", line))
        if self._depths["a"]:
            self._linked += len(data.strip())
        else:
            self._unlinked.append(data)

    def end_all(self) -> None:
        while self._open[1:]:
            self._end()
        self._flush()

    def _is_new_line(self) -> bool:
        latest = reversed(self._parts[-_LOOK_UP:])
        return next((part for part in latest if part.strip(" ")), "\n") == "\n"

    def _break_line(self) -> None:
        if (self._breaks_end or self._is_new_line()) and not self._depths["pre"]:
            self._flush(gap=True)
        self._parts.append("\n")

    def _stands_in_line(self, element: _Open) -> bool:
        """Whether a block's style leaves it within the sentence around it, like a tooltip."""
        outer = self._open[-1].style
        is_item = outer is not None and outer.display.endswith(("flex", "grid"))  # never inline
        style = element.style if element.tag == "div" and not is_item else None
        display = style.display if style else ""
        may_interrupt = element.is_hidden or display.startswith("inline")
        return display == "inline" or (may_interrupt and not self._is_new_line())

    def _edge_of(self, element: _Open) -> None:
        if element.is_block:
            self._flush(_has_margin(element.tag, element.given))
        elif element.is_hidden and element.tag in _BLOCKS:
            self._hidden_at = 0, 0
        elif element.style and element.style.display in _OWN_LINE and not element.is_hidden:
            self._parts.append(" ")

    def _end_implied(self, tag: str) -> None:
        if tag in _BLOCKS and self._open[-1].tag == "p":  # a paragraph holds no block
            self._end()
        for each in reversed(self._open[-_LOOK_UP:] if tag in _ENDED_BY else []):
            if each.tag in _ENDED_BY[tag]:
                self.handle_endtag(each.tag)
            if each.tag in _ENDED_BY[tag] or each.tag in _SCOPES:
                return

    def _end(self) -> str:
        ended = self._open[-1]
        if ended.tag == "q" and self._parts[ended.first_part :]:
            self._parts[ended.first_part :] = ["“", *self._parts[ended.first_part :], "”"]
        elif ended.looks in ("sup", "sub") and not ended.is_block:
            at, moved = ended.first_part, raised if ended.looks == "sup" else lowered
            self._parts[at:] = [moved("".join(self._parts[at:]), "".join(self._parts[at - 1 : at]))]
        elif ended.tag in FORMULA_TAGS:
            edges = pairwise([ended.first_part, *ended.cells[1:], len(self._parts)])
            parts = ["".join(self._parts[start:end]) for start, end in edges]
            self._parts[ended.first_part :] = [spelled_part(ended.tag, ended.given, parts)]
        self._edge_of(ended)
        if ended.tag == "tr" and (starts := self._rows.pop().cells):
            ends = [*starts[1:], len(self.blocks)]
            cells = [self.blocks[start:end] for start, end in zip(starts, ends, strict=True)]
            self.blocks[starts[0] :] = row_blocks(cells)
        self._depths[ended.tag] -= 1
        return self._open.pop().tag

    def _flush(self, gap: bool = False) -> None:
        if text := "".join(self._parts).strip():
            is_links = self._linked > 0.7 * len(text) and not (
                is_finished(text) or is_sentence("".join(self._unlinked))
            )
            block = Block(text, self._open[-1].reason or (reasons.MENU if is_links else ""))
            is_item, depth = (
                self._in_item and not block.reason,
                self._depths["ul"] + self._depths["ol"],
            )
            self.blocks.append(listed(block, max(depth - 1, 0)) if is_item else block)
            self._in_item = False
        self.blocks += [block for block in self._later if block.text.strip()]
        if gap and self._gaps:
            self.blocks.append(Block(""))
        self._parts, self._later, self._unlinked = [], [], []
        self._linked, self._hidden_at = 0, (0, 0)


def _has_margin(tag: str, given: dict[str, str]) -> bool:
    looks = given.get("class", "") + given.get("style", "")
    return tag not in _LINES and not (tag == "p" and _NO_MARGIN.search(looks))


def _opened(tag: str, given: dict[str, str], parent: _Open) -> _Open:
    style = parent.style and parent.style.child(tag, given)
    is_note = "noteref" in given.get("epub:type", given.get("role", ""))
    looks = "sup" if is_note or (style and style.is_raised and tag != "sub") else tag
    is_hidden = tag in _HIDING or "hidden" in given or "popover" in given
    is_hidden = is_hidden or bool(style and style.hides_all)
    if tag in ("html", "body"):  # a page that hides itself is shown by its script
        is_hidden = False
        if style:
            style.look.pop("visibility", "")
    reason = _reason(tag, given) or parent.reason
    return _Open(tag, given, looks, reason, style, is_hidden or parent.is_hidden)


def _reason(tag: str, given: dict[str, str]) -> str:
    role = given.get("epub:type") or given.get("role", "")
    if re.search(r"(?:foot|end|rear)notes?\b", role) or given.get("class") == "footnotes":
        return reasons.FOOTNOTE
    if "pg-boilerplate" in given.get("class", "") or role == "copyright-page":
        return reasons.NOTICE
    if given.get("class") == "moz-email-headers-table":  # Thunderbird's, above a forwarded mail
        return reasons.MAIL_HEADER
    return _REASON_OF_ROLE.get(role) or _REASON_OF_TAG.get(tag, "")
