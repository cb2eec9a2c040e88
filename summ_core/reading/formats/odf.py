"""OpenDocument's texts and slides, as they are shown."""

import re
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from summ_core.reading.archive import Archive, resolved
from summ_core.reading.document import Document
from summ_core.reading.formats.deck import Box, Shape, arranged, deck, point
from summ_core.reading.formats.styles import Style, inherited, styled, written
from summ_core.reading.formats.symbols import in_font
from summ_core.reading.layout import reasons
from summ_core.reading.layout.blocks import Block, checkbox, chosen, row_blocks, with_reason
from summ_core.reading.layout.colours import UNKNOWN, WHITE, blends_in
from summ_core.reading.layout.markup import html_blocks
from summ_core.reading.layout.runs import StyledText
from summ_core.reading.open_file import OpenFile
from summ_core.support.errors import InputError

Look = dict[str, str]

_REASON_OF_TAG = {
    "note-body": reasons.FOOTNOTE,
    "annotation": reasons.COMMENT,
    "deletion": reasons.HIDDEN,
    "table-of-content": reasons.CONTENTS,
    "bibliography": reasons.REFERENCES,
}
_REASON_OF_CLASS = {
    "title": reasons.HEADING,
    **dict.fromkeys(("page-number", "date-time", "footer", "header"), reasons.RUNNING_HEAD),
}
_SIGNS = {"s": " ", "tab": "\t", "line-break": "\n"}
_SHAPES = ("custom-shape", "rect", "ellipse", "polygon", "path")
_APART = ("note", "annotation", "frame", "g", *_SHAPES)
_PAINTED = ("page", "master-page", "frame", "image", "table", *_SHAPES)
_POINTS_IN = {"pt": 1, "in": 72, "cm": 72 / 2.54, "mm": 72 / 25.4}
_LENGTH = re.compile(rf"(-?\d*\.?\d+)({'|'.join(_POINTS_IN)})")
_NO_TEXT = ("change-info", "ruby-text", "title", "desc", "binary-data", "script")


def read_odf(opened: OpenFile) -> list[Document]:
    reader = OdfReader(archive := opened.archive())
    for body in archive.elements("content.xml", "body"):
        if pages := body.findall("presentation/page"):
            return deck(opened.name, map(reader.slide, pages))
        # Tracked deletions are stored first, and what is set aside should not open the text.
        parts = sorted(body.iterfind("*/*"), key=lambda part: part.tag == "tracked-changes")
        return written(opened.name, list(reader.blocks(parts, reader.behind(body))))
    return []


class OdfReader:
    def __init__(self, archive: Archive) -> None:
        manifest = "META-INF/manifest.xml"
        if manifest in archive.names and b"encryption-data" in archive.part(manifest):
            raise InputError(f"{archive.name} is encrypted. Save it with no password.")
        members = [*{"styles.xml"}.intersection(archive.names), "content.xml"]
        self._archive, self._styles = archive, dict[str, Style[str, str]]()
        self._ticked: dict[str, bool] = {}
        self._has_slides = b":presentation>" in archive.part("content.xml")
        for member in members:
            for each in archive.elements(member, "style", "checkbox"):
                name, base = each.get("name", ""), each.get("parent-style-name", "")
                if each.tag == "checkbox":
                    self._ticked[each.get("id", "")] = each.get("current-state") == "checked"
                else:  # an automatic style has no name of its own that a writer sees
                    look = {key: value for part in each for key, value in part.items()}
                    if (shade := look.get("background-color", "transparent")) != "transparent":
                        look["papers"] = shade
                    # Either of two properties strikes text, or undoes a base's strike.
                    if struck := [v for k, v in look.items() if re.search("through-(?:st|ty)", k)]:
                        look["line-through"] = "none" if "none" in struck else "single"
                    shown = base if member == "content.xml" else name
                    self._styles[name] = Style(shown.replace("_20_", " "), base, look)
        self._looks = inherited(self._styles)
        self._masters: dict[str, set[str]] = {}
        self._pages = {WHITE}
        self._edges: dict[str, Box | None] = {}  # by the name of a master page or its layout
        for member in members[:-1]:
            for each in archive.elements(member, "master-page", "page-layout"):
                name = each.get("name", "")
                if each.tag == "master-page":
                    self._masters[name] = set(self._fills(each))
                    self._edges[name] = self._edges.get(each.get("page-layout-name", ""))
                for page in each.iterfind("page-layout-properties"):
                    is_plain = page.find("*[@href]") is None
                    self._pages.add(page.get("background-color", WHITE) if is_plain else UNKNOWN)
                    size = page.get("page-width", ""), page.get("page-height", "")
                    self._edges[name] = _box("0cm", "0cm", *size)

    def slide(self, page: Element) -> list[Block]:
        may_fly_in = page.find(".//animateMotion") is not None
        edges = None if may_fly_in else self._edges.get(page.get("master-page-name", ""))
        look = self.behind(page) | self.look_of(page.get("style-name", ""))
        return with_reason(arranged(self._shapes(page, look), edges), _reason(page, look))

    def _shapes(self, group: Element, look: Look) -> Iterator[Shape]:
        for each in group:
            if each.tag == "g" and not _reason(each, {}):
                yield from self._shapes(each, look)
            else:
                box = _box(*(each.get(key, "") for key in ("x", "y", "width", "height")))
                yield Shape(list(self.blocks([each], look)), box, each.get("class") == "title")

    def behind(self, page: Element) -> Look:
        """The colours that may lie behind any text of a slide, or of a document's body."""
        named = page.get("master-page-name")
        masters = [self._masters.get(named, {UNKNOWN})] if named else self._masters.values()
        papers = self._pages.union(self._fills(page), *masters) - {"transparent"}
        return {"papers": " ".join(papers)}

    def _fills(self, page: Element) -> Iterator[str]:
        for each in (each for each in page.iter() if each.tag in _PAINTED):
            look = self.look_of(each.get("style-name", ""))
            fill = look.get("fill", UNKNOWN if each.tag in _SHAPES else "none")
            is_picture = self._has_slides and each.tag in ("image", "table")
            if is_picture or look.get("run-through") == "background":
                yield UNKNOWN
            elif fill != "none":
                yield look.get("fill-color", UNKNOWN) if fill == "solid" else UNKNOWN

    def look_of(self, style: str) -> Look:
        return self._looks.get(style, {})

    def blocks(
        self, elements: Iterable[Element], outer: Look, depth: int | None = None
    ) -> Iterator[Block]:
        for element in elements:
            look = outer | self.look_of(element.get("style-name", ""))
            if element.tag in ("p", "h"):
                yield from self._paragraph(element, look, depth)
            elif element.tag == "table-row":
                cells = element.iterfind("table-cell")
                yield from row_blocks([list(self.blocks([cell], look)) for cell in cells])
            elif element.tag == "list":
                yield from self.blocks(element, look, 0 if depth is None else depth + 1)
            elif element.tag not in _NO_TEXT:
                inner = self.blocks(element, look, None if element.tag == "list-header" else depth)
                yield from with_reason(inner, _reason(element, look))

    def runs(self, element: Element, look: Look, apart: list[Element]) -> Iterator[StyledText]:
        """Those of a paragraph or a span. Its notes and frames are added to `apart`."""
        yield _run(element.text or "", look)
        for child in element:
            if sign := self._sign(child):
                yield _run(sign, look)
            elif child.tag in _APART or child.find("p") is not None:
                apart.append(child)
            elif child.tag not in _NO_TEXT:
                yield from self.runs(child, look | self.look_of(child.get("style-name", "")), apart)
            yield _run(child.tail or "", look)

    def _paragraph(self, paragraph: Element, look: Look, depth: int | None) -> list[Block]:
        apart: list[Element] = []
        runs, style = list(self.runs(paragraph, look, apart)), paragraph.get("style-name", "")
        name = self._styles[style].name if style in self._styles else style
        if self._has_slides:
            return point(runs, depth)
        own = styled(runs, "heading" if paragraph.tag == "h" else name, depth)
        return [*own, *self.blocks(apart, {"papers": look.get("papers", WHITE)})]

    def _sign(self, element: Element) -> str:
        """What an element within a line shows that is not its text: a box or a formula, say."""
        if element.get("control", "") in self._ticked:
            return checkbox(self._ticked[element.get("control", "")])
        if element.get("type", "").endswith("FORMCHECKBOX"):
            return checkbox(element.find("*[@name='Checkbox_Checked'][@value='true']") is not None)
        if element.get("type", "").endswith("FORMDROPDOWN"):
            entries, choice = (
                [each.get("value", "") for each in element.iterfind(f"*[@name='Dropdown_{name}']")]
                for name in ("ListEntry", "Selected")
            )
            return chosen(entries, [*choice, "0"][0])
        for embedded in element.iterfind("object"):
            member = resolved("", f"{embedded.get('href')}/content.xml")
            part = self._archive.part(member) if member in self._archive.names else b""
            if b"<math" in part[:200]:
                return " ".join(block.text for block in html_blocks(part.decode(errors="replace")))
        return _SIGNS.get(element.tag, "")


def _box(*lengths: str) -> Box | None:
    """In points. A shape that is turned gives no corner."""
    found = [length for each in lengths if (length := _LENGTH.fullmatch(each))]
    return Box(*(float(f[1]) * _POINTS_IN[f[2]] for f in found)) if len(found) == 4 else None


def _reason(element: Element, look: Look) -> str:
    if element.get("display") == "none" or look.get("visibility") == "hidden":
        return reasons.HIDDEN
    return _REASON_OF_TAG.get(element.tag) or _REASON_OF_CLASS.get(element.get("class", ""), "")


def _run(text: str, look: Look) -> StyledText:
    is_struck = look.get("line-through", "none") != "none"
    position = look.get("text-position", "0")
    rise = bool(re.match(r"super|[1-9]", position)) - position.startswith(("sub", "-"))
    font = look.get("font-name", "").rstrip("0123456789")
    is_unseen = blends_in(look.get("color", UNKNOWN), *look.get("papers", WHITE).split())
    is_hidden = is_struck or is_unseen or look.get("display") == "none"
    return StyledText(in_font(text, font), is_hidden, rise)
