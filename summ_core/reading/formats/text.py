"""Plain text."""

from summ_core.reading.document import Document
from summ_core.reading.layout.lines import from_plain_text
from summ_core.reading.open_file import OpenFile


def read_text(opened: OpenFile) -> list[Document]:
    return [from_plain_text(opened.name, opened.one_text())]
