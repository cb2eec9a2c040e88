"""Slides and their notes: how any deck is laid out, and PPTX."""

from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from summ_core.reading.archive import Archive
from summ_core.reading.document import Document
from summ_core.reading.formats.equations import equation_text
from summ_core.reading.formats.slide_colours import unseen_runs
from summ_core.reading.formats.symbols import from_private_codes
from summ_core.reading.layout.blocks import (
    Block,
    depth_in,
    listed,
    row_blocks,
    size_of,
    with_reason,
)
from summ_core.reading.layout.compose import compose
from summ_core.reading.layout.reasons import HEADING, HIDDEN, LIST_ITEM, PROSE, RUNNING_HEAD
from summ_core.reading.layout.runs import StyledText, run_blocks
from summ_core.reading.layout.wraps import is_finished
from summ_core.reading.open_file import OpenFile
from summ_core.support.errors import InputError

_REASON_OF_PLACEHOLDER = {
    **dict.fromkeys(("title", "ctrTitle"), HEADING),
    **dict.fromkeys(("sldNum", "dt", "ftr", "hdr"), RUNNING_HEAD),
}
_SHORTEST_POINT = 4  # words; slides have few full stops, and less than this is a label


def deck(name: str, slides: Iterable[Iterable[Block]]) -> list[Document]:
    blocks = (
        block._replace(places=((0, f"slide {number}"),))
        for number, slide in enumerate(slides, start=1)
        for block in slide
    )
    return [compose(name, blocks)]


def point(runs: Iterable[StyledText], depth: int | None) -> list[Block]:
    """A paragraph of a slide. `depth` is its level in a list, if it has a bullet."""
    (text, _, _), *hidden = run_blocks(runs)
    says_enough = size_of(text) >= _SHORTEST_POINT or is_finished(text.strip())
    if depth is None:
        return [Block(text, PROSE if says_enough else HEADING), *hidden]
    return [listed(Block(text, PROSE if says_enough else LIST_ITEM), depth), *hidden]


def read_slides(opened: OpenFile) -> list[Document]:
    archive = opened.archive()
    main = [*archive.linked("", "officeDocument"), "ppt/presentation.xml"][0]
    parts = {link.id: link.target for link in archive.links(main)}
    slides = []
    for number, slide in enumerate(archive.elements(main, "sldId"), start=1):
        if (part := parts.get(slide.get("id", ""))) is None:
            raise InputError(f"{opened.name} is damaged: it lacks slide {number}.")
        slides.append(_slide(archive, part))
    return deck(opened.name, slides)


def _slide(archive: Archive, part: str) -> Iterator[Block]:
    is_hidden = False
    for member in (part, *archive.linked(part, "diagramData", "notesSlide")):
        for root in archive.elements(member, "sld", "dataModel", "notes"):
            is_hidden = is_hidden or root.get("show") in ("0", "false")
            for run in unseen_runs(archive, member, root) if root.tag == "sld" else ():
                run.set("strike", "unseen")
            yield from with_reason(_blocks(root, root.tag == "sld"), HIDDEN if is_hidden else "")


def _blocks(element: Element, on_slide: bool, has_bullets: bool = False) -> Iterable[Block]:
    if element.tag == "tr":
        return row_blocks([[b for p in c.iter("p") for b in run_blocks(_runs(p))] for c in element])
    if element.tag == "p":
        marks = {each.tag for each in element.iterfind("pPr/*")}
        has_bullet = marks & {"buChar", "buAutoNum"} or (has_bullets and "buNone" not in marks)
        depth = sum(depth_in(each.get("lvl", "")) for each in element.iterfind("pPr"))
        return point(_runs(element), depth if has_bullet else None)
    reason = ""
    for placeholder in element.iterfind("nvSpPr/nvPr/ph"):
        reason = _REASON_OF_PLACEHOLDER.get(kind := placeholder.get("type", "body"), "")
        has_bullets = on_slide and kind in ("body", "obj")  # as the usual masters have it
    if any(each.get("hidden") in ("1", "true") for each in element.iterfind("*/cNvPr")):
        reason = HIDDEN
    shown = (child for child in element if child.tag != "Fallback")
    return with_reason(
        (b for child in shown for b in _blocks(child, on_slide, has_bullets)), reason
    )


def _runs(paragraph: Element) -> Iterator[StyledText]:
    for run in paragraph:
        look = {key: value for each in run.iterfind("rPr") for key, value in each.items()}
        text = " " if run.tag == "br" else from_private_codes(equation_text(run))
        shift = look.get("baseline", "").strip("0%")
        rise = -1 if shift.startswith("-") else bool(shift)
        yield StyledText(text, look.get("strike", "noStrike") != "noStrike", rise)
