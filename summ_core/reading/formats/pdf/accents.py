"""TeX draws an accent apart from its letter, and PDFium may give it some words later."""

import re
from collections.abc import Iterator

from summ_core.reading.formats.pdf.characters import SPACE, Characters

_MARKS = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327"
_COMBINING = dict(zip("`´ˆ˜¯˘˙¨˚˝ˇ¸", _MARKS, strict=True))
_ACCENT = re.compile(f"[{''.join(_COMBINING)}]")
_REACH = 120  # characters, or about a line


def accents(page: Characters) -> Iterator[tuple[int, str]]:
    """What to write for each accent, its letter and the spaces around it, by offset."""
    text = page.text
    for at in (found.start() for found in _ACCENT.finditer(text)):
        near = range(max(at - _REACH, 0), min(at + 3, len(text)))
        letter = next((each for each in reversed(near) if _bears(page, each, at)), None)
        if letter is not None:
            yield letter, text[letter].replace("ı", "i") + _COMBINING[text[at]]
            yield at, ""
            yield from ((space, "") for space in _idle_spaces(page, at))


def _bears(page: Characters, letter: int, accent: int) -> bool:
    if not page.text[letter].isalpha() or page.text[letter] in _COMBINING:
        return False
    under, over = page.box(letter), page.box(accent)
    is_level = abs(over.bottom - under.bottom) < under.height / 2
    return is_level and under.left < (over.left + over.right) / 2 < under.right


def _idle_spaces(page: Characters, accent: int) -> range:
    """What lies between the two characters around an accent, if they touch without it."""
    before, after = accent - 1, accent + 1
    while before > 0 and page.text[before] in (" ", *_COMBINING):
        before -= 1
    while after < len(page.text) and page.text[after] in (" ", *_COMBINING):
        after += 1
    if after == len(page.text) or page.text[after].isspace():
        return range(0)
    left, right = page.box(before), page.box(after)
    return (
        range(before + 1, after) if abs(right.left - left.right) < SPACE * left.height else range(0)
    )
