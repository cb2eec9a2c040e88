"""A page's characters, with where each lies when the page is turned the way its text runs."""

import math
import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np
from pypdfium2 import raw

from summ_core.reading.layout.blocks import raised

_ASTRAL = re.compile("[\U00010000-\U0010ffff]")
_LETTERS = re.compile(r"[a-zß-ÿ]+")
_NUMBER = re.compile(r"(?:\d|[a-z](?<=[a-z]{2}))[-−]?\d+")  # with what it may be raised after
_ARABIC = re.compile("[\u0621-\u064a]+ل")
_LINE_ENDS = re.compile(r"(?m)^\S|\S(?=\r|\Z)")
_SAMPLES = 9  # characters whose angle decides the page's
SPACE = 0.15  # line heights; letters of one word stand closer
_LONG_WORD = 7  # letters


class Box(NamedTuple):
    left: float
    right: float
    bottom: float
    height: float


class Characters:
    def __init__(self, page: Any) -> None:
        self._found, self._rectangle = page.get_textpage(), raw.FS_RECTF()
        self._turns = self._quarter_turns()
        if (upright := -self._turns % 4 * 90) != 90 * raw.FPDFPage_GetRotation(page.raw):
            # PDFium orders the text as the page is shown, so a page on its side would be shuffled.
            self._found.close()
            page.set_rotation(upright)
            self._found = page.get_textpage()
        self.text: str = self._found.get_text_range(errors="replace")
        self._astral = [found.start() for found in _ASTRAL.finditer(self.text)]
        self._shown: tuple[float, ...] = page.get_bbox()
        if not all(self._is_shown(end.start()) for end in _LINE_ENDS.finditer(self.text)):
            self.text = re.sub(r"\S+", self._if_shown, self.text)

    def close(self) -> None:
        self._found.close()

    def box(self, offset: int) -> Box:
        return self.turned(self._edges(offset))

    def turned(self, edges: Iterable[float]) -> Box:
        left, bottom, right, top = edges
        for _ in range(self._turns):
            left, bottom, right, top = -top, left, -bottom, right
        return Box(left, right, bottom, top - bottom)

    def mends(self, gluing: set[str]) -> dict[int, str]:
        """What to write for the characters that PDFium's text misleads about, by offset."""
        gluing.update(self.text[at] for at in self._likely_joins() if self._has_gap_after(at))
        inside = re.finditer(f"[{''.join(gluing)}](?=[\\w(“])", self.text) if gluing else ()
        mends = {f.start(): f"{f[0]} " for f in inside if self._has_gap_after(f.start())}
        for number in _NUMBER.finditer(self.text):
            first, at = self.box(number.start()), number.end() - 1
            while at > number.start() and _is_raised(self.box(at), first):
                mends[at] = raised(self.text[at], "")
                at -= 1
        return mends | dict(self._ligatures())

    def struck(self, rules: Iterable[Box]) -> list[range]:
        """The stretches of text that a rule runs through, from end to end and no farther."""
        level = [rule for rule in rules if rule.right - rule.left > rule.height]
        shown = [found.start() for found in re.finditer(r"\S", self.text)] if level else []
        left, right, bottom, height = np.array([*map(self.box, shown)]).reshape(-1, 4).T
        struck, middle = set[int](), (left + right) / 2
        for rule in level:
            rise = rule.bottom + rule.height / 2 - bottom
            is_crossed = (0.3 * height < rise) & (rise < 0.65 * height)
            at = np.flatnonzero(is_crossed & (rule.left < middle) & (middle < rule.right))
            if len(at):
                beyond = max(left[at].min() - rule.left, rule.right - right[at].max())
                struck.update(at.tolist() if beyond < height[at].max() else ())
        runs = (
            list(run) for is_in, run in groupby(range(len(shown)), struck.__contains__) if is_in
        )
        return [range(shown[run[0]], shown[run[-1]] + 1) for run in runs]

    def _ligatures(self) -> Iterator[tuple[int, str]]:
        """PDFium reverses Arabic letter by letter, also within the one glyph of a lam and more."""
        for word in _ARABIC.finditer(self.text):
            for _, glyph in groupby(range(*word.span()), self._edges):
                offsets = list(glyph)
                letters = [self.text[at] for at in offsets]
                if letters[-1] == "ل":
                    yield from zip(offsets, reversed(letters), strict=True)

    def _likely_joins(self) -> list[int]:
        """Where a long word ends in another word of the page, as "chunkrequire" does."""
        words = set(_LETTERS.findall(self.text))
        return [
            self.text.index(word) + cut - 1
            for word in words
            if len(word) >= _LONG_WORD
            for cut in range(3, len(word) - 1)
            if word[cut:] in words
        ]

    def _has_gap_after(self, offset: int) -> bool:
        this, following = self.box(offset), self.box(offset + 1)
        return following.left - this.right > SPACE * this.height > 0

    def _edges(self, offset: int) -> tuple[float, float, float, float]:
        offset += bisect_left(self._astral, offset)  # PDFium counts in UTF-16
        index, box = (
            raw.FPDFText_GetCharIndexFromTextIndex(self._found.raw, offset),
            self._rectangle,
        )
        raw.FPDFText_GetLooseCharBox(self._found.raw, index, box)
        return box.left, box.bottom, box.right, box.top

    def _quarter_turns(self) -> int:
        """How far clockwise most of the text is drawn."""
        count, handle = self._found.count_chars(), self._found.raw
        sampled = range(0, count, count // _SAMPLES + 1)
        drawn = (at for at in sampled if not raw.FPDFText_IsGenerated(handle, at))
        turns = Counter(round(raw.FPDFText_GetCharAngle(handle, at) / math.pi * 2) for at in drawn)
        return max(turns, key=turns.__getitem__, default=0) % 4

    def _is_shown(self, offset: int) -> bool:
        (left, bottom, right, top), (x, y, far_x, far_y) = self._shown, self._edges(offset)
        return far_x >= left and x <= right and far_y >= bottom and y <= top

    def _if_shown(self, word: re.Match[str]) -> str:
        """Spaces for a word that is cropped off, so that every offset still holds."""
        return word[0] if self._is_shown((word.start() + word.end()) // 2) else " " * len(word[0])


def _is_raised(box: Box, base: Box) -> bool:
    return 0.2 < (box.bottom - base.bottom) / max(base.height, 1) < 1
