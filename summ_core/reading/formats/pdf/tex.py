"""The signs that TeX draws in pieces, or leaves without a name."""

import re
from collections.abc import Iterator

from summ_core.reading.formats.pdf.characters import SPACE, Characters

# TeX's fonts of bitmaps name no characters, and give these as control codes: "3–7" would be "37".
_TEX_CODES = str.maketrans("\x10\x11\x12\x13\x14\x15\x16\x1b\x1c\x1d\x1e\x1f", "“”„«»–—ﬀﬁﬂﬃﬄ")
_BARE_LIGATURE = re.compile("[\x1b-\x1f][a-z]{2}")
_MARKS = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327"
_COMBINING = dict(zip("`´ˆ˜¯˘˙¨˚˝ˇ¸", _MARKS, strict=True))
_ACCENT = re.compile(f"[{''.join(_COMBINING)}]")
_REACH = 120  # characters, or about a line


def with_signs_named(text: str) -> str:
    text = text.translate(_TEX_CODES) if _BARE_LIGATURE.search(text) else text
    return text.replace("\u0338=", "=\u0338")  # the stroke of ≠ is drawn first


def accents(page: Characters) -> Iterator[tuple[int, str]]:
    """What to write for each accent, its letter and the spaces around it, by offset."""
    text = page.text  # in which an accent may come some words after its letter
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
    do_touch = abs(right.left - left.right) < SPACE * left.height
    return range(before + 1, after) if do_touch else range(0)
