"""The Symbol font, in which Office writes μ, − and ≥ as the codes of m, - and ³."""

import re

_FROM_SPACE = (
    " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾"
    "αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼"
)
_FROM_A0 = "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊〈®©™∑"
_SYMBOLS = dict([*enumerate(_FROM_SPACE, 0x20), *enumerate(_FROM_A0, 0xA0)])
_PRIVATE = {0xF000 + code: sign for code, sign in _SYMBOLS.items()}  # where Office keeps them
_PRIVATE[0xF0A7] = "▪"  # far more often the bullet of another font than a club
# What Word makes of "-->" and ":)" as they are typed, and the ticks of forms.
_WINGDINGS = dict(zip(b"\xdf\xe0\xe7\xe8JL\xfb\xfc\xfd\xfe", "←→⇐⇒☺☹✗✓☒☑", strict=True))
_WINGDINGS |= dict(zip(b"opqr\xa8x", "☐☐☐☐☐☒", strict=True))
_FONTS = {"Symbol": _SYMBOLS, "Wingdings": _WINGDINGS}
_FONTS["Wingdings 2"] = dict(zip(b"\xa3*RST", "☐☐☑☒☒", strict=True))


def sign_in(font: str, code: int) -> str:
    """An inserted symbol; a square if it is only a picture."""
    return _FONTS.get(font, {}).get(code, "▪")


def in_font(text: str, font: str) -> str:
    if font.startswith("Wingdings"):
        return re.sub("[!-\xff\uf021-\uf0ff]", lambda f: sign_in(font, ord(f[0]) & 0xFF), text)
    return text.translate(_SYMBOLS | _PRIVATE) if font == "Symbol" else from_private_codes(text)


def from_private_codes(text: str) -> str:
    return text if text.isascii() else text.translate(_PRIVATE)
