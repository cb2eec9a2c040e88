"""A Word document's body, with tracked changes accepted."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from summ_core.reading.archive import Archive
from summ_core.reading.document import Document
from summ_core.reading.job import Job
from summ_core.reading.layout import (
    CAPTION,
    CODE,
    CONTENTS,
    HEADING,
    REFERENCES,
    TABLE,
    Block,
    compose,
)

_STYLES, _FOOTNOTES = "word/styles.xml", "word/footnotes.xml"
# A built-in style keeps its English name in every language of Word; only its id is translated.
_REASON_OF_STYLE = {
    "heading|title": HEADING,
    "caption": CAPTION,
    r"^(toc|contents) ?\d": CONTENTS,
    "bibliography": REFERENCES,
    "code|preformatted": CODE,
}
_SIGNS = {"tab": " ", "br": " ", "cr": " ", "noBreakHyphen": "-"}
_UNSEEN = ("del", "moveFrom", "Fallback", "pPr", "txbxContent", "rt")


def read_docx(job: Job) -> list[Document]:
    return [compose(job.name, _blocks(job.archive()))]


def _blocks(archive: Archive) -> Iterator[Block]:
    styles = archive.elements(_STYLES, "style") if _STYLES in archive.names else ()
    names = {style.get("styleId", ""): _value(style, "name") for style in styles}
    # Word often calls the main part document2.xml when a file was edited online.
    parts = (name for name in archive.names if re.fullmatch(r"word/document\d*\.xml", name))
    for element in archive.elements(next(parts, "word/document.xml"), "p", "tbl"):
        if element.tag == "tbl":
            yield from _table(element, names)
        else:
            yield _paragraph(element, names)
            boxes = (box for drawing in element.iter("drawing") for box in drawing.iter("p"))
            yield from (_paragraph(box, names) for box in boxes)
    if _FOOTNOTES in archive.names:
        yield from (Block(_text(note), "footnote") for note in archive.elements(_FOOTNOTES, "p"))


def _table(table: Element, names: dict[str, str]) -> Iterator[Block]:
    for row in table.iterfind("tr"):
        cells = [list(cell.iter("p")) for cell in row.iterfind("tc")]
        if len(cells) == 1:  # a frame around prose
            yield from (_paragraph(paragraph, names) for paragraph in cells[0])
        else:
            yield Block(" | ".join(" ".join(map(_text, cell)) for cell in cells), TABLE)


def _paragraph(paragraph: Element, names: dict[str, str]) -> Block:
    style_id, text = _value(paragraph, "pPr/pStyle"), _text(paragraph)
    style = (names.get(style_id) or style_id).lower()
    for pattern, reason in _REASON_OF_STYLE.items():
        if re.search(pattern, style):
            return Block(text, reason)
    listed = _value(paragraph, "pPr/numPr/numId") not in ("", "0") or style.startswith("list")
    return Block(f"• {text}" if listed and text.strip() else text)


def _text(element: Element) -> str:
    if element.tag in _UNSEEN or element.find("rPr/vanish") is not None:
        return ""
    if element.tag == "t":
        return element.text or ""
    return _SIGNS.get(element.tag) or "".join(map(_text, element))


def _value(element: Element, path: str) -> str:
    found = element.find(path)
    return "" if found is None else found.get("val", "")
