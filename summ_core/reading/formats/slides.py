"""PPTX: slides and their notes."""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from xml.etree.ElementTree import Element

from summ_core.reading.archive import Archive
from summ_core.reading.document import Document
from summ_core.reading.formats.deck import Box, Shape, arranged, deck, point
from summ_core.reading.formats.equations import equation_text
from summ_core.reading.formats.slide_colours import box_of, unseen_runs
from summ_core.reading.formats.symbols import from_private_codes
from summ_core.reading.layout.blocks import Block, depth_in, row_blocks, with_reason
from summ_core.reading.layout.reasons import HEADING, HIDDEN, RUNNING_HEAD
from summ_core.reading.layout.runs import StyledText, run_blocks
from summ_core.reading.open_file import OpenFile
from summ_core.support.errors import InputError

Layout = dict[str, tuple[Box | None, bool]]  # each placeholder's box, and whether it has bullets

_REASON_OF_PLACEHOLDER = {
    **dict.fromkeys(("title", "ctrTitle"), HEADING),
    **dict.fromkeys(("sldNum", "dt", "ftr", "hdr"), RUNNING_HEAD),
}
_ON = ("1", "true")


def read_slides(opened: OpenFile) -> list[Document]:
    archive = opened.archive()
    main = [*archive.linked("", "officeDocument"), "ppt/presentation.xml"][0]
    parts = {link.id: link.target for link in archive.links(main)}
    sizes = [(int(e.get("cx", 0)), int(e.get("cy", 0))) for e in archive.elements(main, "sldSz")]
    slides, layout_in = [], cache(partial(_layout, archive))
    for number, slide in enumerate(archive.elements(main, "sldId"), start=1):
        if (part := parts.get(slide.get("id", ""))) is None:
            raise InputError(f"{opened.name} is damaged: it lacks slide {number}.")
        layout = layout_in(*archive.linked(part, "slideLayout"))
        slides.append(_slide(archive, part, layout, Box(0, 0, *sizes[0]) if sizes else None))
    return deck(opened.name, slides)


def _layout(archive: Archive, *members: str) -> Layout:
    masters = [master for member in members for master in archive.linked(member, "slideMaster")]
    usual = {own.get("type"): box_of(shape) for own, shape in _placeholders(archive, masters)}
    return {
        own.get("idx", "0"): (
            box_of(shape) or usual.get(own.get("type", "body")),
            shape.find("txBody/lstStyle/lvl1pPr/buNone") is None,
        )
        for own, shape in _placeholders(archive, members)
    }


def _placeholders(archive: Archive, members: Iterable[str]) -> Iterator[tuple[Element, Element]]:
    for shape in (shape for member in members for shape in archive.elements(member, "sp")):
        yield from ((own, shape) for own in shape.iterfind("nvSpPr/nvPr/ph"))


def _slide(archive: Archive, part: str, layout: Layout, edges: Box | None) -> list[Block]:
    blocks, is_hidden = list[Block](), False
    for slide in archive.elements(part, "sld"):
        is_hidden = slide.get("show", "1") not in _ON
        for run in unseen_runs(archive, part, slide):
            run.set("strike", "unseen")
        may_fly_in = slide.find("timing//animMotion") is not None
        shapes = _shapes(slide.iterfind("cSld/spTree/*"), layout)
        blocks += arranged(shapes, None if may_fly_in else edges)
    for member in archive.linked(part, "diagramData", "notesSlide"):
        for root in archive.elements(member, "dataModel", "notes"):
            blocks += _blocks(root)
    return with_reason(blocks, HIDDEN if is_hidden else "")


def _shapes(elements: Iterable[Element], layout: Layout) -> Iterator[Shape]:
    for element in elements:
        if element.tag == "grpSp" and _reason(element) != HIDDEN:
            yield from (_in_group(shape, element) for shape in _shapes(element, layout))
        elif element.tag == "AlternateContent":
            yield from _shapes(element.iterfind("Choice/*"), layout)
        elif (placeholder := element.find("nvSpPr/nvPr/ph")) is None:
            yield Shape(_blocks(element), box_of(element))
        else:
            box, has_bullets = layout.get(placeholder.get("idx", "0"), (None, True))
            # Several lines are a list even without bullets. One line is a label.
            is_list = has_bullets or len(element.findall("txBody/p/r/..")) > 1
            blocks = _blocks(element, is_list and placeholder.get("type", "obj") in ("body", "obj"))
            yield Shape(blocks, box_of(element) or box, _reason(element) == HEADING)


def _in_group(shape: Shape, group: Element) -> Shape:
    """A group has measures of its own, which it stretches to fill its box."""
    box, outer, inner = shape.box, box_of(group), box_of(group, "chOff", "chExt")
    if not (box and outer and inner and inner.width and inner.height):
        return shape._replace(box=None)
    across, down = outer.width / inner.width, outer.height / inner.height
    x, y = outer.x + (box.x - inner.x) * across, outer.y + (box.y - inner.y) * down
    return shape._replace(box=Box(x, y, box.width * across, box.height * down))


def _blocks(element: Element, has_bullets: bool = False) -> list[Block]:
    if element.tag == "tr":
        return list(row_blocks([_cell(cell) for cell in element.iterfind("tc")]))
    if element.tag == "p":
        marks = {each.tag for each in element.iterfind("pPr/*")}
        own = marks & {"buChar", "buAutoNum", "buBlip"}
        depth = sum(depth_in(each.get("lvl", "")) for each in element.iterfind("pPr"))
        is_item = own or (has_bullets and "buNone" not in marks)
        return point(_runs(element), depth if is_item else None)
    shown = (child for child in element if child.tag != "Fallback")
    blocks = (block for child in shown for block in _blocks(child, has_bullets))
    return with_reason(blocks, _reason(element))


def _cell(cell: Element) -> list[Block]:
    is_covered = cell.get("hMerge") in _ON or cell.get("vMerge") in _ON
    blocks = (block for paragraph in cell.iter("p") for block in run_blocks(_runs(paragraph)))
    return with_reason(blocks, HIDDEN if is_covered else "")


def _reason(shape: Element) -> str:
    if any(each.get("hidden") in _ON for each in shape.iterfind("*/cNvPr")):
        return HIDDEN
    kind = "".join(each.get("type", "") for each in shape.iterfind("nvSpPr/nvPr/ph"))
    return _REASON_OF_PLACEHOLDER.get(kind, "")


def _runs(paragraph: Element) -> Iterator[StyledText]:
    for run in paragraph:
        look = {key: value for each in run.iterfind("rPr") for key, value in each.items()}
        text = " " if run.tag == "br" else from_private_codes(equation_text(run))
        shift = look.get("baseline", "").strip("0%")
        rise = -1 if shift.startswith("-") else bool(shift)
        yield StyledText(text, look.get("strike", "noStrike") != "noStrike", rise)
