"""A Word document as it is shown, with tracked changes accepted."""

import re
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from summ_core.reading.document import Document
from summ_core.reading.formats.equations import UNREAD, equation_text
from summ_core.reading.formats.styles import Style, inherited, styled, written
from summ_core.reading.formats.symbols import in_font, sign_in
from summ_core.reading.layout import reasons
from summ_core.reading.layout.blocks import (
    Block,
    checkbox,
    chosen,
    depth_in,
    row_blocks,
    with_reason,
)
from summ_core.reading.layout.colours import BLACK, UNKNOWN, WHITE, blends_in
from summ_core.reading.layout.runs import StyledText, rise_of, run_blocks
from summ_core.reading.open_file import OpenFile

Look = dict[str, str]

_REASON_OF_PART = {
    "footnotes": reasons.FOOTNOTE,
    "endnotes": reasons.FOOTNOTE,
    "comments": reasons.COMMENT,
    "header": reasons.RUNNING_HEAD,
    "footer": reasons.RUNNING_HEAD,
}
_SIGNS = {"tab": "\t", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_IN_RUN = ("t", "delText", "sym", "checkBox", "ddList", "txbxContent", "OLEObject", *_SIGNS)
_UNSEEN = ("moveFrom", "Fallback", "pPr", "rt")
_HIDING = ("vanish", "strike", "dstrike", "del")
_ON_PAINT = {"paper": UNKNOWN}  # as in a text box, or in a table with a style of many colours
_HIGHLIGHTS = {"black": BLACK, "white": WHITE}
_BEHIND_TEXT = re.compile(rb':background (?![^>]*color="FFFFFF")|behindDoc="(?:1|true)|z-index:-')
_RISES = {"superscript": 1, "subscript": -1}
_OFF = ("0", "false", "off")


def read_word(opened: OpenFile) -> list[Document]:
    archive = opened.archive()
    main = [*archive.linked("", "officeDocument"), "word/document.xml"][0]
    styles = [*archive.linked(main, "styles"), *{"word/styles.xml"}.intersection(archive.names)]
    reader = _Reader(archive.elements(styles[0], "style") if styles else ())
    body = _outermost(archive.elements(main, "p", "tbl", "sdt"), "p", "tbl")
    page = _ON_PAINT if _BEHIND_TEXT.search(archive.part(main)) else {}
    blocks = list(reader.blocks(body, page))
    for kind, reason in _REASON_OF_PART.items():
        for part in archive.linked(main, kind):
            blocks += with_reason(reader.blocks(archive.elements(part, "p"), {}), reason)
    if archive.linked(main, "aFChunk"):
        opened.problems.append(
            f"{opened.name} embeds another file, which is not read. Save it in Word."
        )
    return written(opened.name, blocks)


class _Reader:
    def __init__(self, styles: Iterable[Element]) -> None:
        self._styles = {
            each.get("styleId", ""): Style(
                _value(each, "name"), _value(each, "basedOn"), _look(each)
            )
            for each in styles
        }
        self._looks = inherited(self._styles)

    def blocks(self, elements: Iterable[Element], outer: Look) -> Iterator[Block]:
        """Those of paragraphs and tables. What a paragraph floats or hides comes after it."""
        runs, floating = list[StyledText](), list[Block]()
        for element in elements:
            if element.tag == "tbl":
                yield from self._table(element, outer)
                continue
            style = _value(element, "pPr/pStyle")
            look = outer | self._looks.get(style, {}) | _paragraph_look(element)
            runs += self._runs(element, look, floating)
            if not _runs_on(element):
                name = self._styles[style].name if style in self._styles else ""
                depth = depth_in(look.get("ilvl", "")) if look.get("numId", "0") != "0" else None
                yield from [*styled(runs, name or style, depth), *floating]
                runs, floating = [], []
        yield from [*run_blocks(runs), *floating]

    def _table(self, table: Element, outer: Look) -> Iterator[Block]:
        look = outer | self._looks.get(_value(table, "tblPr/tblStyle"), {}) | _paper(table, "tblPr")
        for row in _outermost(table, "tr"):
            cells = (
                list(self.blocks(_outermost(cell, "p", "tbl"), look | _paper(cell, "tcPr")))
                for cell in _outermost(row, "tc")
            )
            found = row_blocks(list(cells))
            yield from with_reason(found, "" if row.find("trPr/del") is None else reasons.HIDDEN)

    def _runs(self, element: Element, outer: Look, floating: list[Block]) -> Iterator[StyledText]:
        for piece in _outermost(element, "r", "oMath", "del"):
            if piece.tag == "del":
                yield from self._runs(piece, outer | {"del": "on"}, floating)
                continue
            look = outer | self._looks.get(_value(piece, "rPr/rStyle"), {}) | _look(piece)
            is_hidden = _blends_in(look) or any(look.get(key, "off") not in _OFF for key in _HIDING)
            if piece.tag == "oMath":
                yield StyledText(equation_text(piece), is_hidden)
                continue
            emoji = piece.findall("AlternateContent/Choice/symEx/../../Fallback/t")
            parts = emoji or _outermost(piece, *_IN_RUN)
            text = "".join(_shown(part, look.get("rFonts", "")) for part in parts)
            yield StyledText(
                text, is_hidden, _RISES.get(look.get("vertAlign", "")) or _shifted(look)
            )
            for box in _outermost(piece, "txbxContent"):
                inner = self.blocks(_outermost(box, "p", "tbl"), _ON_PAINT)
                floating += with_reason(inner, reasons.HIDDEN if is_hidden else "")


def _shown(element: Element, font: str) -> str:
    if element.tag == "sym":
        code = re.fullmatch(r"(?i)(?:F0|00)?([\dA-F]{2})", element.get("char", ""))
        return sign_in(element.get("font", ""), int(code[1], 16) if code else 0)
    if element.tag == "checkBox":
        state = {each.tag: each.get("val", "on") for each in element}
        return checkbox(state.get("checked", state.get("default", "off")) not in _OFF)
    if element.tag == "ddList":
        entries = [entry.get("val", "") for entry in element.iterfind("listEntry")]
        return chosen(entries, _value(element, "result") or _value(element, "default") or 0)
    if element.tag == "OLEObject":
        return UNREAD if "Equation" in element.get("ProgID", "") else ""
    return _SIGNS.get(element.tag) or in_font(element.text or "", font)


def _shifted(look: Look) -> int:
    shift = re.fullmatch(r"(-?\d+(?:\.\d+)?)(pt)?", look.get("position", ""))
    return rise_of(float(shift[1]) * (2 if shift[2] else 1)) if shift else 0


def _paragraph_look(element: Element) -> Look:
    """A paragraph's list, its depth there, and its shading."""
    in_list = {each.tag: each.get("val", "0") for each in element.iterfind("pPr/numPr/*")}
    return in_list | _paper(element, "pPr")


def _paper(element: Element, *holders: str) -> Look:
    """The colour of its shading, unless that is clear."""
    for shade in (each for holder in holders for each in element.iterfind(f"{holder}/shd")):
        colour = shade.get("fill", "auto") if shade.get("val") in ("clear", "nil") else UNKNOWN
        if colour != "auto":
            return {"paper": colour}
    return {}


def _blends_in(look: Look) -> bool:
    """The automatic colour of text turns white on dark shading, but not on a highlight."""
    ink, highlight = look.get("color", "auto"), look.get("highlight", "none")
    if highlight == "none":
        return blends_in(ink, look.get("paper", WHITE))
    return blends_in(ink.replace("auto", BLACK), _HIGHLIGHTS.get(highlight, UNKNOWN))


def _runs_on(paragraph: Element) -> bool:
    """Whether the next paragraph goes on from it: its end was deleted, or it is a drop cap."""
    frame = paragraph.find("pPr/framePr")
    is_drop_cap = frame is not None and frame.get("dropCap") in ("drop", "margin")
    is_joined = any(paragraph.find(f"pPr/rPr/{tag}") is not None for tag in ("del", "moveFrom"))
    return is_drop_cap or is_joined


def _look(element: Element) -> Look:
    """A run's or a style's properties; one with no value is on."""
    own = {
        each.tag: each.get("val") or each.get("ascii") or each.get("hAnsi", "on")
        for each in element.iterfind("rPr/*")
    }
    of_cells = {} if element.find("tblStylePr") is None else _ON_PAINT
    return _paragraph_look(element) | own | _paper(element, "tblPr", "tcPr", "rPr") | of_cells


def _outermost(element: Iterable[Element], *tags: str) -> Iterator[Element]:
    """Content controls, links and insertions may wrap any element. An unfilled control is empty."""
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag not in _UNSEEN and child.find("sdtPr/showingPlcHdr") is None:
            yield from _outermost(child, *tags)


def _value(element: Element, path: str) -> str:
    found = element.find(path)
    return "" if found is None else found.get("val", "")
