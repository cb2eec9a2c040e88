"""Words and signs that PDFium runs together or misspells."""

import re
from collections.abc import Iterator
from itertools import groupby

from summ_core.reading.formats.pdf.characters import SPACE, Characters
from summ_core.reading.formats.symbols import from_private_codes
from summ_core.reading.layout.markers import ORNAMENTS

_LETTERS = re.compile(r"[a-zß-ÿ]+")
_ARABIC = re.compile("[\u0621-\u064a]+ل")
_PRIVATE_CODE = re.compile("[\uf020-\uf0ff]")
_SYMBOL_FONT = re.compile(r"(?:\w+\+)?Symbol")
# Bullets: as signs, as private codes, and as the letters that stand for them in a font.
_FANCY_BULLET = re.compile(
    rf"(?m)^(?:[{ORNAMENTS}\uf06c\uf06e\uf071\uf075\uf076\uf0d8\uf0fc]"
    r"|(?P<letter>[Ø§üqv]|[oI](?= )))(?= ?[\w“\"(])"
)
_FONT_OF_BULLET = {"o": "Courier|Mono", "I": "MSAM"}  # the second is the triangle of TeX's slides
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


def with_symbols(page: Characters) -> str:
    """The page's text, with μ and ≥ where Office has given the Symbol font's own codes."""

    def named(code: re.Match[str]) -> str:
        is_symbol = _SYMBOL_FONT.match(page.font(code.start()))
        return from_private_codes(code[0]) if is_symbol else code[0]

    return _PRIVATE_CODE.sub(named, page.text)


def with_plain_bullets(page: Characters) -> str:
    """The page's text, with • for each other kind of bullet that opens a line."""

    def plain(mark: re.Match[str]) -> str:
        if not mark["letter"]:
            return "•"
        font = page.font(mark.start())
        is_bullet = re.search(_FONT_OF_BULLET.get(mark[0], "Wingdings"), font)
        return "•" if is_bullet and font != page.font(mark.end() + 1) else mark[0]

    return _FANCY_BULLET.sub(plain, page.text)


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
