"""Superscripts and subscripts in words with a digit. PDFium's text would give 10³ as 103."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import groupby
from operator import itemgetter

from summ_core.reading.formats.pdf.characters import SPACE, Characters
from summ_core.reading.layout.notation import lowered, raised

_DIGIT = re.compile(r"\d\S*")  # and the rest of its word
_BREAK = re.compile(r"\r\n(?<=\S\r\n)(?=\S)")
_SHIFT = 0.1  # line heights; a superscript or a subscript lies farther from the baseline
_LARGER = 1.05  # times the height, from which on type counts as larger


def powers(page: Characters, text: str) -> Iterator[tuple[int, str]]:
    """What to write for each raised or lowered character, by offset, in the page's text."""
    for word in _words_with_digits(page, text):
        after = ""
        for level, run in groupby(_levels(page, word), itemgetter(1)):
            offsets = [at for at, _ in run]
            signs = "".join(text[at] for at in offsets)
            if level:
                yield offsets[0], (raised if level > 0 else lowered)(signs, after)
                yield from ((at, "") for at in offsets[1:])
            after = signs


def _words_with_digits(page: Characters, text: str) -> Iterator[list[int]]:
    """The offsets of each. PDFium may break the line before a raised sign, inside its word."""
    text, end = _BREAK.sub(partial(_unless_touching, page), text), 0
    text = text.replace("\ufffe", " ")  # a hyphen, after which the word goes on a line lower
    while found := _DIGIT.search(text, end):
        start, end = found.span()
        while text[start - 1 : start].strip():
            start -= 1
        yield [at for at in range(start, end) if text[at] != "\0"]


def _unless_touching(page: Characters, line_break: re.Match[str]) -> str:
    before, after = page.box(line_break.start() - 1), page.box(line_break.end())
    gap = (after.left - before.right) / max(before.height, 1)
    return "\0\0" if -2 * SPACE < gap < SPACE else line_break[0]  # an italic letter overhangs


def _start(page: Characters, word: list[int]) -> int:
    """The first character, or the larger letter that raised digits lead up to, as in ¹⁴C."""
    first, letter = word[0], next((at for at in word if not page.text[at].isdigit()), word[0])
    if letter == first or not page.text[letter].isalpha():
        return first
    is_larger = page.box(letter).height > _LARGER * page.box(first).height
    return letter if is_larger and page.baseline(letter) < page.baseline(first) else first


def _levels(page: Characters, word: list[int]) -> Iterator[tuple[int, int]]:
    """1 for a superscript and -1 for a subscript. Neither is larger than the word's start."""
    start = _start(page, word)
    baseline, height = page.baseline(start), max(page.box(start).height, 1)
    for at in word:
        rise = 0 if at == start else page.baseline(at) - baseline
        if _SHIFT < abs(rise) / height < 1 and page.box(at).height < _LARGER * height:
            yield at, 1 if rise > 0 else -1
        else:
            baseline += rise  # a scan's lines lean
            yield at, 0
