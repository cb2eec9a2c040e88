"""EPUB: web pages in a ZIP, with a list that gives their order."""

from summ_core.reading.archive import resolved
from summ_core.reading.dates import iso_date
from summ_core.reading.document import Document
from summ_core.reading.layout.blocks import Block
from summ_core.reading.layout.compose import compose
from summ_core.reading.layout.markup import html_blocks
from summ_core.reading.open_file import OpenFile
from summ_core.reading.plain import decode
from summ_core.support.errors import InputError

_LOCKS = {"META-INF/rights.xml", "META-INF/sinf.xml", "META-INF/license.lcpl"}


def read_ebook(opened: OpenFile) -> list[Document]:
    archive = opened.archive()
    if _LOCKS.intersection(archive.names):
        raise InputError(f"{opened.name} is encrypted by its seller, and cannot be read.")
    roots = [e.get("full-path", "") for e in archive.elements("META-INF/container.xml", "rootfile")]
    index = roots[0] if roots else "its list of chapters"
    files = {item.get("id"): item.get("href", "") for item in archive.elements(index, "item")}
    sheets = (name for name in archive.names if name.endswith(".css"))
    css = {name: archive.part(name).decode("utf-8-sig", errors="replace") for name in sheets}
    blocks: list[Block] = []
    for chapter in archive.elements(index, "itemref"):
        member = resolved(index, files.get(chapter.get("idref"), ""))
        blocks += html_blocks(decode(opened.name, archive.part(member)), address=member, saved=css)
    about = [(each.tag, each.text or "") for each in archive.elements(index, "title", "date")]
    first = dict(reversed(about))
    return [compose(opened.name, blocks, first.get("title", ""), iso_date(first.get("date", "")))]
