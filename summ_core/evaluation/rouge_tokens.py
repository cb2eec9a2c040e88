"""The tokens that ROUGE counts, each with its place in the text."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import Literal

from summ_core.evaluation.rouge_stems import rouge_stem
from summ_core.reading.document import Span

Mode = Literal["ascii", "unicode"]

# German has about 1.5% accented letters and French 3%; English with a few names has far fewer.
_NON_ASCII_SHARE = 0.01
_UNSPACED_SCRIPTS = (
    "CJK",
    "IDEOGRAPHIC",
    "HIRAGANA",
    "KATAKANA",
    "THAI",
    "LAO",
    "KHMER",
    "MYANMAR",
)

# A token is what gets counted; a word is what a length limit measures, punctuation and all.
# The Unicode patterns run over the text's shape: one letter a character, given by `_kind`.
_TOKEN = {"ascii": re.compile(r"[A-Za-z0-9]+"), "unicode": re.compile(r"cm*|w[wm]*")}
_WORD = {"ascii": re.compile(r"\S+", re.ASCII), "unicode": re.compile(r"p*c[mp]*|[wmp]+")}


def mode_for(texts: Iterable[str]) -> Mode:
    """The mode that suits these texts: "unicode" if over 1% of their letters are not ASCII."""
    letters = "".join(filter(str.isalpha, unicodedata.normalize("NFKC", " ".join(texts))))
    non_ascii = len(letters) - len(letters.encode("ascii", errors="ignore"))
    return "unicode" if non_ascii > _NON_ASCII_SHARE * len(letters) else "ascii"


def token_spans(text: str, mode: Mode) -> list[Span]:
    return [match.span() for match in _TOKEN[mode].finditer(_shape(text, mode))]


def tokens_of(text: str, mode: Mode, stem: bool) -> list[str]:
    """One token for each of `token_spans`: case-folded and, if asked, stemmed."""
    tokens = [_fold(text[start:end]) for start, end in token_spans(text, mode)]
    return [rouge_stem(token) for token in tokens] if stem else tokens


def first_words(text: str, limit: int | None, mode: Mode) -> str:
    """The text, cut after `limit` words."""
    if limit is None:
        return text
    surplus = next(islice(_WORD[mode].finditer(_shape(text, mode)), limit, None), None)
    return text[: surplus.start()] if surplus else text


def _fold(token: str) -> str:
    return unicodedata.normalize("NFKC", token).casefold()


def _shape(text: str, mode: Mode) -> str:
    return text if mode == "ascii" else "".join(map(_kind, text))


@lru_cache(maxsize=2**14)
def _kind(character: str) -> str:
    """w: part of a word, c: a word on its own, m: combining mark, p: punctuation; or a space."""
    if character.isspace():
        return " "
    plain = unicodedata.normalize("NFKC", character)[0]
    if unicodedata.category(plain).startswith("M"):
        return "m"
    if not plain.isalnum():
        return "p"
    return "c" if unicodedata.name(plain, "").startswith(_UNSPACED_SCRIPTS) else "w"
