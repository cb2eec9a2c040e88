"""A Word document as it is shown, with tracked changes accepted.

anydoc reads these too, but it misses symbols, superscripts, drop caps and tracked joins.
"""

import re
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from summ_core.reading.document import Document
from summ_core.reading.formats.equations import equation_text
from summ_core.reading.formats.symbols import from_private_codes, from_symbol_font, sign_in
from summ_core.reading.job import Job
from summ_core.reading.layout import reasons
from summ_core.reading.layout.blocks import Block, listed, lowered, raised, row_blocks
from summ_core.reading.layout.compose import compose
from summ_core.reading.layout.transcripts import transcript_of

# A built-in style keeps its English name in every language of Word; only its id is translated.
_REASON_OF_STYLE = {
    r"(?:toc )?heading ?\d?|(?:sub)?title": reasons.HEADING,
    r"(?:image |table |figure )?caption": reasons.CAPTION,
    r"(?:toc|contents) ?\d": reasons.CONTENTS,
    r"(?:endnote ?)?bibliography ?\d?": reasons.REFERENCES,
    r"(?:source ?)?code(?: ?block)?|html ?preformatted|preformatted ?text": reasons.CODE,
}
_REASON_OF_PART = {
    "footnotes": reasons.FOOTNOTE,
    "endnotes": reasons.FOOTNOTE,
    "comments": reasons.COMMENT,
    "header": reasons.RUNNING_HEAD,
    "footer": reasons.RUNNING_HEAD,
}
_SIGNS = {"tab": "\t", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_UNSEEN = ("del", "moveFrom", "Fallback", "pPr", "rt")
_OFF = ("0", "false", "off")


def read_word(job: Job) -> list[Document]:
    archive = job.archive()
    main = [*archive.linked("", "officeDocument"), "word/document.xml"][0]
    styles = [*archive.linked(main, "styles"), *{"word/styles.xml"}.intersection(archive.names)]
    reader = _Reader(archive.elements(styles[0], "style") if styles else ())
    body = _outermost(archive.elements(main, "p", "tbl", "sdt"), "p", "tbl")
    blocks = list(reader.blocks(body))
    for kind, reason in _REASON_OF_PART.items():
        for part in archive.linked(main, kind):
            blocks += [Block(b.text, reason) for b in reader.blocks(archive.elements(part, "p"))]
    if archive.linked(main, "aFChunk"):
        job.problems.append(f"{job.name} embeds another file, which is not read. Save it in Word.")
    return [compose(job.name, transcript_of(blocks) or blocks)]


class _Reader:
    def __init__(self, styles: Iterable[Element]) -> None:
        self._names: dict[str, str] = {}
        self._looks: dict[str, dict[str, str]] = {}
        for style in styles:
            self._names[style.get("styleId", "")] = _value(style, "name")
            self._looks[style.get("styleId", "")] = _look(style)

    def blocks(self, elements: Iterable[Element]) -> Iterator[Block]:
        """Those of paragraphs and tables. What a paragraph floats or hides comes after it."""
        text, later = "", list[Block]()
        for element in elements:
            if element.tag == "tbl":
                yield from self._table(element)
                continue
            text = self._with_text(text, element, later)
            if not _runs_on(element):
                yield from [self._paragraph(element, text), *later]
                text, later = "", []
        yield from [Block(text), *later]

    def _table(self, table: Element) -> Iterator[Block]:
        for row in _outermost(table, "tr"):
            cells = (self.blocks(_outermost(cell, "p", "tbl")) for cell in _outermost(row, "tc"))
            if row.find("trPr/del") is None:
                yield from row_blocks([list(cell) for cell in cells])

    def _paragraph(self, paragraph: Element, text: str) -> Block:
        style_id = _value(paragraph, "pPr/pStyle")
        style = (self._names.get(style_id) or style_id).lower()
        for pattern, reason in _REASON_OF_STYLE.items():
            if re.fullmatch(pattern, style):
                return Block(text, reason)
        is_numbered = _value(paragraph, "pPr/numPr/numId") not in ("", "0")
        return listed(Block(text)) if is_numbered or style.startswith("list") else Block(text)

    def _with_text(self, text: str, element: Element, later: list[Block]) -> str:
        inherited = self._looks.get(_value(element, "pPr/pStyle"), {})
        for piece in _outermost(element, "r", "oMath"):
            if piece.tag == "oMath":
                text += (" " if text[-1:].isdigit() else "") + equation_text(piece)
                continue
            look = inherited | self._looks.get(_value(piece, "rPr/rStyle"), {}) | _look(piece)
            own = "".join(map(_shown, _outermost(piece, "t", "sym", "txbxContent", *_SIGNS)))
            own = from_symbol_font(own) if look.get("rFonts") == "Symbol" else own
            if any(look.get(key, "off") not in _OFF for key in ("vanish", "strike", "dstrike")):
                later.append(Block(own, reasons.HIDDEN))
            elif look.get("vertAlign") in ("superscript", "subscript"):
                text += (raised if look["vertAlign"] == "superscript" else lowered)(own, text)
            else:
                text += own
            for box in _outermost(piece, "txbxContent"):
                later += self.blocks(_outermost(box, "p", "tbl"))
        return text


def _shown(element: Element) -> str:
    if element.tag == "sym":
        code = re.fullmatch(r"(?i)(?:F0|00)?([\dA-F]{2})", element.get("char", ""))
        return sign_in(element.get("font", ""), int(code[1], 16) if code else 0)
    return _SIGNS.get(element.tag) or from_private_codes(element.text or "")


def _runs_on(paragraph: Element) -> bool:
    """Whether the next paragraph goes on from it: its end was deleted, or it is a drop cap."""
    frame = paragraph.find("pPr/framePr")
    is_drop_cap = frame is not None and frame.get("dropCap") in ("drop", "margin")
    is_joined = any(paragraph.find(f"pPr/rPr/{tag}") is not None for tag in ("del", "moveFrom"))
    return is_drop_cap or is_joined


def _look(element: Element) -> dict[str, str]:
    """A run's or a style's properties; one with no value is on."""
    return {
        each.tag: each.get("val") or each.get("ascii") or each.get("hAnsi", "on")
        for each in element.iterfind("rPr/*")
    }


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
