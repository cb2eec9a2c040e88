"""Words that PDFium runs together, or spells in the wrong order."""

import re
from collections.abc import Iterator
from itertools import groupby

from summ_core.reading.formats.pdf.characters import SPACE, Characters

_LETTERS = re.compile(r"[a-zß-ÿ]+")
_ARABIC = re.compile("[\u0621-\u064a]+ل")
_LONG_WORD = 7  # letters


def lost_spaces(page: Characters, gluing: set[str]) -> dict[int, str]:
    """What to write, by offset, for each letter that has lost the space after it."""
    gluing.update(page.text[at] for at in _likely_joins(page.text) if _has_gap_after(page, at))
    inside = re.finditer(f"[{''.join(gluing)}](?=[\\w(“])", page.text) if gluing else ()
    return {f.start(): f"{f[0]} " for f in inside if _has_gap_after(page, f.start())}


def arabic_ligatures(page: Characters) -> Iterator[tuple[int, str]]:
    """PDFium reverses Arabic letter by letter, also within the one glyph of a lam and more."""
    for word in _ARABIC.finditer(page.text):
        for _, glyph in groupby(range(*word.span()), page.box):
            offsets = list(glyph)
            letters = [page.text[at] for at in offsets]
            if letters[-1] == "ل":
                yield from zip(offsets, reversed(letters), strict=True)


def _likely_joins(text: str) -> list[int]:
    """Where a long word ends in another word of the page, as "chunkrequire" does."""
    words = set(_LETTERS.findall(text))
    return [
        text.index(word) + cut - 1
        for word in words
        if len(word) >= _LONG_WORD
        for cut in range(3, len(word) - 1)
        if word[cut:] in words
    ]


def _has_gap_after(page: Characters, offset: int) -> bool:
    this, following = page.box(offset), page.box(offset + 1)
    return following.left - this.right > SPACE * this.height > 0
