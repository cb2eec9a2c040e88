"""The lines of a PDF in reading order, each with its place on the page."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise
from statistics import median

from summ_core.reading.formats.pdf.bars import fractions_and_roots
from summ_core.reading.formats.pdf.cells import Row, in_cells
from summ_core.reading.formats.pdf.characters import LINE, SPACE, Box, Characters
from summ_core.reading.formats.pdf.fields import Field, fill_in, with_answers
from summ_core.reading.formats.pdf.initials import with_initials
from summ_core.reading.formats.pdf.line import Line
from summ_core.reading.formats.pdf.margins import line_numbers, without
from summ_core.reading.formats.pdf.paint import Paint
from summ_core.reading.formats.pdf.powers import powers
from summ_core.reading.formats.pdf.tex import accents, with_signs_named
from summ_core.reading.formats.pdf.words import (
    arabic_ligatures,
    lost_spaces,
    with_plain_bullets,
    with_symbols,
)
from summ_core.reading.layout.reasons import HIDDEN, LINE_NUMBER

_PLAIN = re.compile(r"[^\W⁰¹²³⁴-⁹₀-₉]")
_GUTTER = 1.2  # line heights; a gap between words is narrower
_SPARSE = 4  # line heights by which a line is wider than its letters explain
_PADDING = 0.4  # line heights, between the texts on either side of a cell's border
_SAMPLES = 16  # characters that measure a line in several sizes
_NO_GUIDE = " ()[]{}"  # to the size of the type: a bracket is taller than its font
_RISE, _OVERLAP = 0.7, 2  # line heights; a subscript begins back under its superscript


def lines_of(
    characters: Characters, paint: Paint, fields: list[Field], number: int, gluing: set[str]
) -> list[Line]:
    """`gluing` gathers, from page to page, the letters after which PDFium loses a space."""
    beside, through, gaps = (
        [*map(characters.turned, boxes.tolist())] for boxes in (*paint.rules(), paint.gaps())
    )
    characters.text = with_signs_named(with_symbols(characters))
    characters.text = with_plain_bullets(characters)
    numbers = line_numbers(characters)
    characters.text = without(characters.text, numbers)
    struck, mends = characters.struck(through), lost_spaces(characters, gluing)
    mends.update([*arabic_ligatures(characters), *accents(characters)])
    fractions_and_roots(characters, [*beside, *through], mends)
    mends = dict(powers(characters, characters.text)) | mends
    answers = fill_in(characters, fields, mends)
    shown = _Page(characters, number, mends | {at: "" for span in struck for at in span})
    texts = ("".join(mends.get(at, characters.text[at]) for at in span) for span in struck)
    return [
        *with_answers(shown.lines(beside, gaps), answers, number),
        *(line_aside(text, number, HIDDEN) for text in texts),
        line_aside(" ".join(found[0] for found in numbers), number, LINE_NUMBER),
    ]


def line_aside(text: str, number: int, reason: str) -> Line:
    return Line(text.replace("\ufffe", ""), number, 0, 0, 0, 1, reason=reason)


def _whole(pieces: list[Line]) -> list[Line]:
    """PDFium begins a new line at many a raised or lowered sign, and another after it."""
    lines = pieces[:1]
    for piece in pieces[1:]:
        line = lines[-1]
        height = max(line.height, piece.height)
        gap, rise = (piece.left - line.right) / height, (piece.bottom - line.bottom) / height
        is_beside = -_OVERLAP < gap < _GUTTER and abs(rise) < _RISE and piece.left > line.left
        if is_beside and (piece.cell in (0, line.cell)):
            main = max(line, piece, key=lambda each: each.width)
            text, right = _joined(line.text, piece.text, gap), max(line.right, piece.right)
            lines[-1] = replace(main, text=text, left=line.left, right=right, cell=line.cell)
        else:
            lines.append(piece)
    return lines


def _joined(before: str, text: str, gap: float) -> str:
    """A space keeps the parts of a fraction from running together."""
    is_apart = gap >= SPACE or (before[-1].isalnum() and _PLAIN.match(text))
    return f"{before} {text}" if is_apart else before + text


def _crossed(line: Line, boxes: list[Box]) -> list[Box]:
    middle = line.bottom + line.height / 2
    return [
        b for b in boxes if line.left < b.left < line.right and 0 < middle - b.bottom < b.height
    ]


class _Page:
    """Asking where every character is would be slow, so a plain line is measured at three."""

    def __init__(self, characters: Characters, number: int, mends: dict[int, str]) -> None:
        self._text, self._box = characters.text, characters.box
        self._number = number
        self._spelling = list(self._text)
        for offset, mended in mends.items():
            self._spelling[offset] = mended

    def lines(self, rules: list[Box], gaps: list[Box]) -> list[Line]:
        found = (each.span() for each in LINE.finditer(self._text))
        spans = [span for span in found if "".join(self._spelling[slice(*span)]).strip()]
        lines = [self._line(*span) for span in spans]
        # Most programs write one column after the other, but some write across both.
        long = sorted(spans, key=lambda span: span[0] - span[1])[: len(spans) // 2 + 1]
        sampled = long[:: max(len(long) // 3, 1)][:3]
        gutters = [gutter for span in sampled if (gutter := self._gutter(*span)) is not None]
        if len(gutters) < 2 or max(gutters) - min(gutters) > 30:
            usual = median([line.letter for line in lines] or [0])
            borders = [rule for rule in rules if rule.height > rule.width]
            rows = [*map(partial(self._row, usual, borders, gaps), spans, lines)]
            return _whole(with_initials(in_cells(rows)))
        return with_initials(list(self._by_column(spans, lines, min(gutters) - 2)))

    def _row(
        self, usual: float, borders: list[Box], gaps: list[Box], span: tuple[int, int], line: Line
    ) -> Row:
        """Only a line that is sparse, or crosses a border or a gap, is measured word by word."""
        borders = _crossed(line, borders)
        if not (
            borders or _crossed(line, gaps) or (line.letter - usual) * len(line.text) > _SPARSE
        ):
            return Row(line)
        spaces = {word: self._gap(word) for word in self._word_starts(*span)}
        wide = max(_GUTTER, 3 * min(spaces.values(), default=0))  # justified text has even gaps
        starts, is_ruled = [span[0]], False
        for word, gap in spaces.items():
            left, _, _, height = self._box(word)
            is_bordered = any(0 <= left - border.left <= gap * height for border in borders)
            if gap > (_PADDING if is_bordered else wide):
                starts.append(word)
                is_ruled = is_ruled or is_bordered
        edges = pairwise([*starts, span[1]])
        pieces = (self._line(at, at + len(self._text[at:end].rstrip())) for at, end in edges)
        return Row(line, [piece for piece in pieces if piece.text.strip()], is_ruled)

    def _line(self, start: int, end: int) -> Line:
        middle = (start + end) // 2
        middle -= self._text[middle].isspace()
        first, inner, last = self._box(start), self._box(middle), self._box(end - 1)
        bottom, height = inner.bottom, inner.height
        if abs(first.bottom - bottom) + abs(last.bottom - bottom) > 0.01:
            # This passes over raised signs, even at both ends, and over a large initial.
            sampled = range(start, end, (end - start) // _SAMPLES + 1)
            boxes = [self._box(at) for at in sampled if self._text[at] not in _NO_GUIDE] or [inner]
            bottom = median(box.bottom for box in boxes)
            height = sorted(box.height for box in boxes)[len(boxes) * 2 // 3]
        text = "".join(self._spelling[start:end]).replace("\ufffe", "-")
        left, right = min(first.left, last.left), max(first.right, last.right)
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
