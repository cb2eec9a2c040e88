"""The lines of a PDF in reading order, each with its place on the page."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from statistics import median

from summ_core.reading.formats.pdf.characters import SPACE, Characters
from summ_core.reading.layout.blocks import raised

# PDFium writes U+FFFE for a hyphen at the end of a line, and no line break after it.
_LINE = re.compile(r"[^\s\ufffe](?:[^\r\n\ufffe]*[^\s\ufffe])?\ufffe?")
_GUTTER = 1.2  # line heights; a gap between words is narrower
_RISE, _OVERLAP = 0.7, 2  # line heights; a subscript begins back under its superscript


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


def lines_of(characters: Characters, number: int, gluing: set[str]) -> list[Line]:
    """`gluing` gathers, from page to page, the letters after which PDFium loses a space."""
    return _Page(characters, number, characters.mends(gluing)).lines()


def _whole(pieces: list[Line]) -> list[Line]:
    """PDFium begins a new line at many a raised or lowered sign, and another after it."""
    lines = pieces[:1]
    for piece in pieces[1:]:
        line = lines[-1]
        height = max(line.height, piece.height)
        gap, rise = (piece.left - line.right) / height, (piece.bottom - line.bottom) / height
        if -_OVERLAP < gap < _GUTTER and abs(rise) < _RISE and piece.left > line.left:
            main = max(line, piece, key=lambda each: each.width)
            text, right = line.text + _attached(piece, line, gap), max(line.right, piece.right)
            lines[-1] = replace(main, text=text, left=line.left, right=right)
        else:
            lines.append(piece)
    return lines


def _attached(piece: Line, line: Line, gap: float) -> str:
    is_above = piece.bottom > line.bottom + 0.2 * line.height
    is_power = line.text[-1].isdigit() and piece.bottom > line.bottom - 0.1 * line.height
    if gap < SPACE and (is_above or is_power) and (number := re.match(r"\d+", piece.text)):
        return raised(number[0], "") + piece.text[number.end() :]
    is_apart = gap >= SPACE or (line.text[-1] + piece.text[0]).isalnum()
    return f" {piece.text}" if is_apart else piece.text


class _Page:
    """Asking where every character is would be slow, so a line is measured at three."""

    def __init__(self, characters: Characters, number: int, mends: dict[int, str]) -> None:
        self._text, self._box = characters.text, characters.box
        self._number = number
        self._spelling = list(self._text)
        for offset, mended in mends.items():
            self._spelling[offset] = mended

    def lines(self) -> list[Line]:
        spans = [found.span() for found in _LINE.finditer(self._text)]
        lines = [self._line(*span) for span in spans]
        # Most programs write one column after the other, but some write across both.
        long = sorted(spans, key=lambda span: span[0] - span[1])[: len(spans) // 2 + 1]
        sampled = long[:: max(len(long) // 3, 1)][:3]
        gutters = [gutter for span in sampled if (gutter := self._gutter(*span)) is not None]
        if len(gutters) < 2 or max(gutters) - min(gutters) > 30:
            return _whole(lines)
        return list(self._by_column(spans, lines, min(gutters) - 2))

    def _line(self, start: int, end: int) -> Line:
        middle = (start + end) // 2
        middle -= self._text[middle].isspace()
        first, inner, last = self._box(start), self._box(middle), self._box(end - 1)
        # The median passes over a raised footnote mark or a large initial.
        bottom, height = (
            median((first[2], inner[2], last[2])),
            median((first[3], inner[3], last[3])),
        )
        text = "".join(self._spelling[start:end]).replace("\ufffe", "-")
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
