"""PowerPoint's slides and their notes. anydoc reads these too, but does not tell them apart."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from summ_core.errors import InputError
from summ_core.reading.archive import Archive
from summ_core.reading.document import Document
from summ_core.reading.formats.equations import equation_text
from summ_core.reading.formats.symbols import from_private_codes
from summ_core.reading.job import Job
from summ_core.reading.layout.blocks import Block, lowered, raised, row_blocks, size_of
from summ_core.reading.layout.compose import compose
from summ_core.reading.layout.reasons import HEADING, HIDDEN, PROSE, RUNNING_HEAD
from summ_core.reading.layout.wraps import is_finished

_REASON_OF_PLACEHOLDER = {
    **dict.fromkeys(("title", "ctrTitle"), HEADING),
    **dict.fromkeys(("sldNum", "dt", "ftr", "hdr"), RUNNING_HEAD),
}
_SHORTEST_POINT = 4  # words; slides have few full stops, and less than this is a label


def read_slides(job: Job) -> list[Document]:
    archive = job.archive()
    main = [*archive.linked("", "officeDocument"), "ppt/presentation.xml"][0]
    parts = {link.id: link.target for link in archive.links(main)}
    blocks: list[Block] = []
    for number, slide in enumerate(archive.elements(main, "sldId"), start=1):
        if (part := parts.get(slide.get("id", ""))) is None:
            raise InputError(f"{job.name} is damaged: it lacks slide {number}.")
        found = (block for block in _slide(archive, part) if block.text.strip())
        blocks += [block._replace(places=((0, f"slide {number}"),)) for block in found]
    return [compose(job.name, blocks)]


def _slide(archive: Archive, part: str) -> Iterator[Block]:
    is_hidden = False
    for member in (part, *archive.linked(part, "diagramData", "notesSlide")):
        for root in archive.elements(member, "sld", "dataModel", "notes"):
            is_hidden = is_hidden or root.get("show") in ("0", "false")
            yield from (Block(b.text, HIDDEN) if is_hidden else b for b in _blocks(root))


def _blocks(element: Element) -> Iterator[Block]:
    placeholder = element.find("nvSpPr/nvPr/ph")
    if placeholder is not None and (why := _REASON_OF_PLACEHOLDER.get(placeholder.get("type", ""))):
        yield Block(" ".join(map(_text, element.iter("p"))), why)
    elif element.tag == "tr":
        yield from row_blocks([[Block(_text(p)) for p in cell.iter("p")] for cell in element])
    elif element.tag == "p":
        text = _text(element).strip()
        yield Block(
            text, PROSE if size_of(text) >= _SHORTEST_POINT or is_finished(text) else HEADING
        )
    elif element.tag != "Fallback":
        for child in element:
            yield from _blocks(child)


def _text(paragraph: Element) -> str:
    text = ""
    for run in paragraph:
        look = {key: value for each in run.iterfind("rPr") for key, value in each.items()}
        own = " " if run.tag == "br" else from_private_codes(equation_text(run))
        if shift := look.get("baseline", "").strip("0%"):
            own = lowered(own, text) if shift.startswith("-") else raised(own, text)
        if look.get("strike", "noStrike") == "noStrike":
            text += own
    return text
