"""DOC, PPT, RTF, ODT and ODP, through anydoc."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

import anydoc

from summ_core.errors import InputError
from summ_core.reading.document import Document
from summ_core.reading.formats import odf, rtf
from summ_core.reading.formats.symbols import from_private_codes
from summ_core.reading.job import Job
from summ_core.reading.layout import reasons
from summ_core.reading.layout.blocks import Block, listed, row_blocks
from summ_core.reading.layout.compose import compose
from summ_core.reading.layout.transcripts import transcript_of

# Word's properties sprmCIss, sprmCFVanish and sprmCIbstRMarkDel, which anydoc does not tell.
_DOC_LOOKS = re.compile(rb"(?s)\x48\x2a\x01|\x3c\x08[\x01\x81]|\x63\x48..\x64\x68")


def read_office(job: Job) -> list[Document]:
    data = job.data
    if data.startswith(b"PK"):
        data = odf.spelled_out(job.archive())
    elif data.startswith(b"{\\rtf"):
        data = rtf.spelled_out(data)
    elif _DOC_LOOKS.search(data):
        job.problems.append(
            f"{job.name} may hold raised, hidden or deleted text, which is read as any other: "
            "10³ as 103. Save it in a newer format."
        )
    try:
        found = anydoc.to_document(data)
    except anydoc.EncryptedError as error:
        raise InputError(f"{job.name} is encrypted. Save it with no password.") from error
    except anydoc.ResourceLimitError as error:
        raise InputError(f"{job.name} is over a limit of its reader: {error.limit}.") from error
    except anydoc.ConvertError as error:
        raise InputError(f"{job.name} is damaged, or in an unsupported format.") from error
    blocks = list(_with_slides(_blocks(found.blocks)))
    notes = (block for note in found.notes for block in _blocks(note.blocks))
    blocks += [Block(note.text, reasons.FOOTNOTE) for note in notes]
    return [compose(job.name, transcript_of(blocks) or blocks)]


def _blocks(found: Iterable[Any]) -> Iterator[Block]:
    for block in found:
        if block.kind in ("paragraph", "heading"):
            yield Block(_text(block.content), reasons.HEADING if block.kind == "heading" else "")
            if struck := [each.text for each in block.content if each.style and each.style.strike]:
                yield Block(" ".join(struck), reasons.HIDDEN)
        elif block.kind == "list":
            for item in block.list.items:
                inner = list(_blocks(item.blocks))
                yield from [*map(listed, inner[:1]), *inner[1:]]
        elif block.kind == "table":
            for row in block.table.grid:
                yield from row_blocks([list(_blocks(at.cell.blocks)) for at in row if at.cell])
        elif block.kind == "block_quote":
            yield from _blocks(block.blocks)
        else:
            yield Block(block.text or "", reasons.FORMULA if block.kind == "math" else reasons.CODE)


def _text(inlines: Iterable[Any]) -> str:
    text = ""
    for inline in inlines:
        if inline.kind == "line_break":
            text += "\n"
        elif inline.kind == "math":
            from summ_core.reading.formats.latex import plain_latex

            text += plain_latex(f"${inline.text}$")
        elif not (inline.style and inline.style.strike):
            text += from_private_codes(inline.text or "") + _text(inline.content or ())
    return text


def _with_slides(blocks: Iterable[Block]) -> Iterator[Block]:
    slide = 0
    for block in blocks:
        if block.text == odf.NEW_SLIDE:
            slide += 1
        else:
            yield block._replace(places=((0, f"slide {slide}"),)) if slide else block
