"""The lines of a PDF in reading order, each with its place on the page."""

import re
import threading
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from statistics import median
from typing import Any

from summ_core.errors import InputError
from summ_core.reading import limits
from summ_core.reading.job import Job

_PDFIUM = threading.Lock()  # PDFium allows one call at a time in a process, even on different files
# PDFium writes U+FFFE for a hyphen at the end of a line, and no line break after it.
_LINE = re.compile(r"[^\s\ufffe](?:[^\r\n\ufffe]*[^\s\ufffe])?\ufffe?")
_ASTRAL = re.compile("[\U00010000-\U0010ffff]")
_GUTTER = 1.2  # line heights; a gap between words is narrower


@dataclass(slots=True, eq=False)
class Line:
    text: str
    page: int
    left: float
    right: float
    bottom: float  # in points, upwards
    height: float

    @property
    def width(self) -> float:
        return self.right - self.left


def read_pages(job: Job) -> list[list[Line]]:
    import pypdfium2

    with _PDFIUM:
        try:
            pdf = pypdfium2.PdfDocument(job.data)
        except pypdfium2.PdfiumError as error:
            if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
                raise InputError(f"{job.name} is encrypted. Save it with no password.") from error
            raise InputError(f"{job.name} is damaged: it does not open as a PDF.") from error
        count = len(pdf)
    pages: list[list[Line]] = []
    characters = 0
    try:
        for number in range(count):
            with _PDFIUM:
                try:
                    with closing(pdf[number]) as page, closing(page.get_textpage()) as text:
                        pages.append(_Page(text, number, pypdfium2.raw).lines())
                except pypdfium2.PdfiumError:
                    pages.append([])
            characters += sum(len(line.text) for line in pages[-1])
            limits.check(job.name, characters, limits.CHARACTERS, "characters a document")
            job.progress(len(pages) / count)
    finally:
        with _PDFIUM:
            pdf.close()
    return pages


class _Page:
    """Asking where every character is would be slow, so a line is measured at three."""

    def __init__(self, text_page: Any, number: int, pdfium: Any) -> None:
        self._handle, self._number, self._pdfium = text_page.raw, number, pdfium
        self._text: str = text_page.get_text_range(errors="replace")
        self._astral = [found.start() for found in _ASTRAL.finditer(self._text)]
        self._rectangle = pdfium.FS_RECTF()

    def lines(self) -> list[Line]:
        spans = [found.span() for found in _LINE.finditer(self._text)]
        lines = [self._line(*span) for span in spans]
        # Most programs write one column after the other, but some write across both.
        long = sorted(spans, key=lambda span: span[0] - span[1])[: len(spans) // 2 + 1]
        sampled = long[:: max(len(long) // 3, 1)][:3]
        gutters = [gutter for span in sampled if (gutter := self._gutter(*span)) is not None]
        if len(gutters) < 2 or max(gutters) - min(gutters) > 30:
            return lines
        return list(self._by_column(spans, lines, min(gutters) - 2))

    def _box(self, offset: int) -> tuple[float, float, float, float]:
        """The left, right, bottom and height of a character. PDFium counts in UTF-16."""
        if self._astral:
            offset += sum(place < offset for place in self._astral)
        index, box = (
            self._pdfium.FPDFText_GetCharIndexFromTextIndex(self._handle, offset),
            self._rectangle,
        )
        self._pdfium.FPDFText_GetLooseCharBox(self._handle, index, box)
        return box.left, box.right, box.bottom, box.top - box.bottom

    def _line(self, start: int, end: int) -> Line:
        middle = (start + end) // 2
        middle -= self._text[middle].isspace()
        first, inner, last = self._box(start), self._box(middle), self._box(end - 1)
        # The median passes over a raised footnote mark or a large initial.
        bottom, height = (
            median((first[2], inner[2], last[2])),
            median((first[3], inner[3], last[3])),
        )
        text = self._text[start:end].replace("\ufffe", "-")
        left, right = min(first[0], last[0]), max(first[1], last[1])
        return Line(text, self._number, left, right, bottom, max(height, 1))

    def _word_starts(self, start: int, end: int) -> list[int]:
        return [start + found.end() for found in re.finditer(r" +", self._text[start:end])]

    def _gap(self, word: int) -> float:
        """The white before a word, in line heights."""
        before = word - 1
        while self._text[before] == " ":
            before -= 1
        left, _, _, height = self._box(word)
        return (left - self._box(before)[1]) / max(height, 1)

    def _gutter(self, start: int, end: int) -> float | None:
        """Where the second column begins, if the line is two runs of words with a gap between."""
        wide = [word for word in self._word_starts(start, end)[3:-3] if self._gap(word) > _GUTTER]
        return self._box(wide[0])[0] if len(wide) == 1 else None

    def _by_column(
        self, spans: list[tuple[int, int]], lines: list[Line], x: float
    ) -> Iterator[Line]:
        second: list[Line] = []
        for (start, end), line in zip(spans, lines, strict=True):
            word = next((w for w in self._word_starts(start, end) if self._box(w)[0] >= x), None)
            if line.left >= x:
                second.append(line)
            elif line.right <= x:
                yield line
            elif word is not None and self._gap(word) > _GUTTER:
                yield self._line(start, start + len(self._text[start:word].rstrip()))
                second.append(self._line(word, end))
            else:  # a line across the page ends both columns
                yield from [*second, line]
                second = []
        yield from second
