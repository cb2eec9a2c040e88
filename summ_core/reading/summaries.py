"""A file that holds a summary or a reference, in any format that documents may have."""

import re

from summ_core.reading.document import Document, text_without
from summ_core.reading.files import read_file
from summ_core.reading.layout.reasons import COMMENT, FURNITURE, MARKER, SPEAKER, UNSAID
from summ_core.support.errors import InputError

# Headings and lists are part of what a summary says. So is "Cause:", which looks like a speaker.
_NO_PART = {*UNSAID, COMMENT, *FURNITURE} - {MARKER, SPEAKER}


def read_summaries(name: str, data: bytes) -> tuple[list[str], list[str]]:
    """The text of each document in the file, and what could not be read of it."""
    files = read_file(name, data)
    texts = [text for file in files for text in map(as_summary, file.documents) if text]
    problems = [problem for file in files for problem in file.problems + file.column_problems]
    if not texts:
        raise InputError(" ".join(problems) or f"{name} has no text that a reader would see.")
    return texts, problems


def read_summary(name: str, data: bytes) -> tuple[str, list[str]]:
    """Likewise, for a file that is all one summary."""
    texts, problems = read_summaries(name, data)
    return "\n\n".join(texts), problems


def as_summary(document: Document) -> str:
    return re.sub(r"\n{3,}", "\n\n", text_without(document, _NO_PART)).strip()
