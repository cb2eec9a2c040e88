"""A PDF as paragraphs of whole words, with the offset at which each page begins."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate

from summ_core.reading.document import Document
from summ_core.reading.formats.pdf.labels import page_labels
from summ_core.reading.formats.pdf.line import Line
from summ_core.reading.formats.pdf.pages import read_pages
from summ_core.reading.formats.pdf.paragraphs import Paragraph, paragraphs_of
from summ_core.reading.layout.blocks import Block, tidy
from summ_core.reading.layout.compose import laid_out
from summ_core.reading.layout.markers import plain_lines
from summ_core.reading.layout.wraps import BULLET
from summ_core.reading.open_file import OpenFile
from summ_core.support.errors import InputError
from summ_core.support.lazy import lazy
from summ_core.support.wording import few

_BROKEN_END = re.compile(r"(\w-)?(\b\w+)[-‐]$")
_WORD = re.compile(r"\w+(?:-\w+)*")
_UNSPACED = re.compile("[\u3000-\u9fff\uff00-\uffef]")
_KEEP_THEIR_HYPHEN = re.compile("well|self|non|half|ill|long|short|high|low|one|two|three")
_COLUMN = 150  # points; an item that lies farther in is in the next column
_BEGIN_MANY_WORDS = ("for", "with", "out", "over", "under", "there", "some", "any", "the", "how")


def read_pdf(opened: OpenFile) -> list[Document]:
    found, given_labels, are_slides = read_pages(opened)
    pages = [_tidied(page) for page in found]
    if not any(pages):
        raise InputError(f"{opened.name} has no text: it may be scanned. Run OCR on it first.")
    if blank := [str(number) for number, page in enumerate(pages, start=1) if not page]:
        opened.problems.append(
            f"{opened.name} has pages with no text, blank or scanned: {few(blank)}."
        )

    _find_markers([line for page in pages for line in page])
    spelling = _Spelling(pages)
    placed: list[tuple[int, Block]] = []
    starts, at = [0], 0
    paragraphs = paragraphs_of(pages, are_slides)
    text_parts = []
    for paragraph, indent in zip(paragraphs, _indents(paragraphs), strict=True):
        lines, at = paragraph.lines, at + indent
        following = [line.text for line in lines[1:]]
        parts = [*map(spelling.joined, (line.text for line in lines), following), lines[-1].text]
        for line, offset in zip(lines, accumulate(map(len, parts), initial=at), strict=False):
            starts += [offset] * (line.page + 1 - len(starts))
        placed.append((at, Block("".join(parts), paragraph.reason)))
        text_parts.append(" " * indent + "".join(parts))
        at += sum(map(len, parts)) + 2
    text = "\n\n".join(text_parts)
    starts += [len(text)] * (len(pages) - len(starts))
    labels = page_labels(given_labels, paragraphs)
    places = tuple((at, f"p. {label}") for at, label in zip(starts, labels, strict=False))
    document = laid_out(opened.name, text, placed, typeset=True)
    return [replace(document, page_starts=tuple(starts), places=places)]


def _indents(paragraphs: list[Paragraph]) -> Iterator[int]:
    """Spaces that show how deep each lies in a list, whose bullets may be alike, or only drawn."""
    outer: list[Line] = []
    for paragraph in paragraphs:
        if paragraph.reason:
            yield 0
            continue
        first = min(paragraph.lines, key=lambda line: line.left)
        outer = [line for line in outer if line.height / 2 < first.left - line.left < _COLUMN]
        yield 2 * len(outer)
        if paragraph.lines[0].has_marker or paragraph.lines[-1].text.endswith(":"):
            outer.append(first)


def _tidied(page: list[Line]) -> list[Line]:
    for line in page:
        hyphen = "-" if line.text.endswith("\xad") else ""
        line.text = " ".join(tidy(line.text).split()) + hyphen
    return [line for line in page if line.text]


def _find_markers(lines: list[Line]) -> None:
    for line, plain in zip(lines, plain_lines(line.text for line in lines), strict=True):
        line.has_marker = BULLET.match(plain) is not None


class _Spelling:
    """Tells "evacu-ation" from "flood-prone" by how the document spells words elsewhere."""

    def __init__(self, pages: list[list[Line]]) -> None:
        self._pages = pages

    @lazy
    def _words(self) -> set[str]:
        """The words, and the parts of compounds, that no line end broke."""
        text = "\n".join(line.text for page in self._pages for line in page).replace("‐", "-")
        tokens = set(text.lower().replace("-\n", "\0").split())
        words = set(_WORD.findall(" ".join(token for token in tokens if "\0" not in token)))
        return words.union(*(word.split("-") for word in words if "-" in word))

    def joined(self, line: str, following: str) -> str:
        """The line, ending as it must for the following one to be appended."""
        broken = _BROKEN_END.search(line[-40:]) if line[-1] in "-‐" else None
        rest = _WORD.match(following) if broken else None
        if not (broken and rest) or rest[0] in ("and", "or", "und", "oder"):
            return line if _UNSPACED.match(line[-1]) and _UNSPACED.match(following) else line + " "
        is_compound = self._is_compound(broken[2], rest[0], bool(broken[1]) or "-" in rest[0])
        return line[:-1] + ("-" if is_compound else "")

    def _is_compound(self, start: str, rest: str, has_other_hyphen: bool) -> bool:
        if not (start.isalpha() and rest[0].isalpha()) or start[-1].isupper() != rest[0].isupper():
            return True
        start, rest = start.lower(), rest.lower()
        if start + rest.partition("-")[0] in self._words:
            return False
        if f"{start}-{rest}" in self._words or _KEEP_THEIR_HYPHEN.fullmatch(start):
            return True
        if has_other_hyphen:  # "forty-year-old": typesetters break such a word at its hyphens
            return True
        both_words = all(len(half) > 2 and half in self._words for half in (start, rest))
        return both_words and start not in _BEGIN_MANY_WORDS
