"""A page's characters, with where each lies when the page is turned the way its text runs."""

import math
import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from ctypes import c_double, create_string_buffer
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np
from pypdfium2 import raw

# PDFium writes U+FFFE for a hyphen at the end of a line, and no line break after it.
LINE = re.compile(r"[^\s\ufffe](?:[^\r\n\ufffe]*[^\s\ufffe])?\ufffe?")
_ASTRAL = re.compile("[\U00010000-\U0010ffff]")
_SAMPLES = 9  # characters that speak for their page
_ASCENT, _DESCENT = 0.7, 0.2  # of the size of the type, in a usual font
SPACE = 0.15  # line heights; letters of one word stand closer


class Box(NamedTuple):
    left: float
    right: float
    bottom: float
    height: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def middle(self) -> float:
        return self.bottom + self.height / 2


class Characters:
    def __init__(self, page: Any, is_cropped: bool) -> None:
        self._found, self._rectangle = page.get_textpage(), raw.FS_RECTF()
        self._turns, self._boxes = self._quarter_turns(), dict[int, Box]()
        self._level_with: dict[int, int] = {}
        if (upright := -self._turns % 4 * 90) != 90 * raw.FPDFPage_GetRotation(page.raw):
            # PDFium orders the text as the page is shown, so a page on its side would be shuffled.
            self._found.close()
            page.set_rotation(upright)
            self._found = page.get_textpage()
        self.text: str = self._found.get_text_range(errors="replace")
        self._astral = [found.start() for found in _ASTRAL.finditer(self.text)]
        self._is_in_step = len(self.text) == self._found.count_chars()
        sampled = self._sampled()
        self._lacks_metrics = sum(map(self._is_squat, sampled)) > len(sampled) / 4
        self._shown = self.turned(page.get_bbox())
        if is_cropped:
            self.text = re.sub(r"\S+", self._if_shown, self.text)

    def close(self) -> None:
        self._found.close()

    def box(self, offset: int) -> Box:
        if offset not in self._boxes:
            at = self._rectangle
            raw.FPDFText_GetLooseCharBox(self._found.raw, self._index(offset), at)
            box = self.turned((at.left, at.bottom, at.right, at.top))
            if self._lacks_metrics:
                size = self._size(self._index(offset))
                bottom = self.baseline(offset) - _DESCENT * size
                box = box._replace(bottom=bottom, height=(_ASCENT + _DESCENT) * size)
            self._boxes[offset] = box
        return self._boxes[offset]

    def baseline(self, offset: int) -> float:
        """A box will not do for this: a symbol's font reaches far lower than a digit's."""
        x, y, offset = c_double(), c_double(), self._level_with.get(offset, offset)
        raw.FPDFText_GetCharOrigin(self._found.raw, self._index(offset), x, y)
        return self.turned((x.value, y.value) * 2).bottom

    def font(self, offset: int) -> str:
        name = create_string_buffer(128)
        raw.FPDFText_GetFontInfo(self._found.raw, self._index(offset), name, len(name), None)
        return name.value.decode(errors="replace")

    def merge(self, span: range, extent: Box, neighbour: int) -> None:
        """Make a stretch one sign, as wide as `extent`, on the line of its neighbour."""
        self.text = self.text[: span.start] + "\ufffc" * len(span) + self.text[span.stop :]
        box = self.box(neighbour)._replace(left=extent.left, right=extent.right)
        self._boxes |= dict.fromkeys(span, box)
        self._level_with |= dict.fromkeys(span, self._level_with.get(neighbour, neighbour))

    def turned(self, edges: Iterable[float]) -> Box:
        left, bottom, right, top = edges
        for _ in range(self._turns):
            left, bottom, right, top = -top, left, -bottom, right
        return Box(left, right, bottom, top - bottom)

    def struck(self, rules: Iterable[Box]) -> list[range]:
        """The stretches of text that a rule runs through, from end to end and no farther."""
        level = [rule for rule in rules if rule.width > rule.height]
        shown = [found.start() for found in re.finditer(r"\S", self.text)] if level else []
        left, right, bottom, height = np.array([*map(self.box, shown)]).reshape(-1, 4).T
        struck, middle = set[int](), (left + right) / 2
        for rule in level:
            rise = rule.middle - bottom
            is_crossed = (0.3 * height < rise) & (rise < 0.65 * height)
            at = np.flatnonzero(is_crossed & (rule.left < middle) & (middle < rule.right))
            if len(at):
                beyond = max(left[at].min() - rule.left, rule.right - right[at].max())
                struck.update(at.tolist() if beyond < height[at].max() else ())
        runs = (
            list(run) for is_in, run in groupby(range(len(shown)), struck.__contains__) if is_in
        )
        return [range(shown[run[0]], shown[run[-1]] + 1) for run in runs]

    def _is_squat(self, index: int) -> bool:
        """Where a font states no ascent, an "a" seems to be in smaller type than a "b" is."""
        height, size = self.turned(self._found.get_charbox(index, True)).height, self._size(index)
        return 0.3 * size < height < 0.8 * size  # a font of bitmaps may state any size

    def _size(self, index: int) -> float:
        raw.FPDFText_GetMatrix(self._found.raw, index, matrix := raw.FS_MATRIX())
        size: float = raw.FPDFText_GetFontSize(self._found.raw, index)
        return size * math.hypot(matrix.c, matrix.d)

    def _index(self, offset: int) -> int:
        """PDFium counts in UTF-16, and counts some characters that its text leaves out."""
        if self._is_in_step:
            return offset
        offset += bisect_left(self._astral, offset)
        return int(raw.FPDFText_GetCharIndexFromTextIndex(self._found.raw, offset))

    def _quarter_turns(self) -> int:
        """How far clockwise most of the text is drawn."""
        angles = (raw.FPDFText_GetCharAngle(self._found.raw, at) for at in self._sampled())
        turns = Counter(round(angle / math.pi * 2) for angle in angles)
        return max(turns, key=turns.__getitem__, default=0) % 4

    def _sampled(self) -> list[int]:
        count = self._found.count_chars()
        spread = range(0, count, count // _SAMPLES + 1)
        return [at for at in spread if not raw.FPDFText_IsGenerated(self._found.raw, at)]

    def _if_shown(self, word: re.Match[str]) -> str:
        """Spaces for a word that is cropped off, so that every offset still holds."""
        box, page = self.box((word.start() + word.end()) // 2), self._shown
        is_level = -box.height <= box.bottom - page.bottom <= page.height
        is_shown = is_level and box.right >= page.left and box.left <= page.right
        return word[0] if is_shown else " " * len(word[0])
