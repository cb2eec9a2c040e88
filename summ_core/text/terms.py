"""Words, stop words and stems. A language with no rules of its own borrows the English ones."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

import Stemmer

from summ_core.text.scripts import has_unspaced, in_words
from summ_core.text.spelling import folded
from summ_core.text.stop_words import STOP_WORDS

_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_TYPOGRAPHY = re.compile("[“”‘–—]|[⁰¹²³⁴-⁹](?<=[a-z]{3}.)[⁰¹²³⁴-⁹]*")  # or a footnote's mark
_LOWERED_WITHOUT_SIGNS = re.sub(rb"[^a-z0-9']", b" ", bytes(range(256)).lower())
_LOOSE_APOSTROPHE = re.compile(r"'(?:(?<!\w')|(?!\w))")
_ELIDING = ("fr", "it")  # "l'eau" is two words, as "don't" is not
_STEMMERS = {
    "de": "german",
    "fr": "french",
    "es": "spanish",
    "pt": "portuguese",
    "it": "italian",
    "nl": "dutch",
    "ru": "russian",
}


def words_of(text: str, language: str = "en") -> list[str]:
    """Lower-case words, the same whether accents are composed or not."""
    if not text.isascii():
        text = _TYPOGRAPHY.sub(" ", text).replace("’", "'")
    if text.isascii():  # what the pattern below gives, several times as fast
        spaced = text.encode().translate(_LOWERED_WITHOUT_SIGNS).decode()
        if language in _ELIDING:
            spaced = spaced.replace("'", " ")
        return (_LOOSE_APOSTROPHE.sub(" ", spaced) if "'" in spaced else spaced).split()
    text = unicodedata.normalize("NFKC", text).replace("İ", "I")
    if has_unspaced(text):
        text = in_words(text)
    mark, marked_word = _with_marks()
    if mark.search(text):
        return marked_word.findall(text.lower())
    return _WORD.findall((text.replace("'", " ") if language in _ELIDING else text).lower())


@cache
def _with_marks() -> tuple[re.Pattern[str], re.Pattern[str]]:
    """`\\w` leaves out vowel signs, and so would cut every Hindi or Thai word to pieces."""
    marks = "".join(c for c in map(chr, range(0x300, 0x1800)) if unicodedata.category(c)[0] == "M")
    return re.compile(f"[{marks}]"), re.compile(f"(?:[^\\W_]|[{marks}])+")


def stems_of(words: Sequence[str], language: str = "en") -> list[str]:
    """Porter stems for English, as in both papers, and Snowball's for other languages."""
    # A stemmer is cheap to make and not safe to share between threads.
    stemmer = Stemmer.Stemmer(_STEMMERS.get(language, "porter"), maxCacheSize=0)
    bare = [word.removesuffix("'s") for word in words]
    stems: list[str] = stemmer.stemWords(folded(bare) if language == "en" else bare)
    return stems


@cache
def stop_words(language: str) -> frozenset[str]:
    listed = STOP_WORDS.get(language) or STOP_WORDS["en"]
    return listed | {f"{word}'s" for word in listed}


def is_stop_word(word: str, language: str = "en") -> bool:
    return word in stop_words(language)
