"""Each document's language, told by its script and its function words."""

import re
from collections import Counter
from collections.abc import Sequence

from summ_core.reading.document import Document, blanked
from summ_core.reading.languages import language_code
from summ_core.text.scripts import HAN, HIRAGANA, KATAKANA
from summ_core.text.stop_words import STOP_WORDS

_SAMPLE = 600  # characters, from the middle: a paper may open with an abstract in English
_WORD = re.compile(r"[^\W\d_]+")
_NOT_LATIN = re.compile(r"[^\W\d_a-z\u00aa-\u024f\u1e00-\u1eff]")
_NOT_RUSSIAN = re.compile("[іїєґўјљњћђџ]")  # its neighbours share many of its function words
_ENOUGH_WORDS = 25  # in a shorter text, a lack of function words shows nothing
_SURE_SHARE = 0.33  # of English function words, which no other language reaches
_LEAST_SHARE = 0.2  # of function words; running text has about twice this


def languages_of(documents: Sequence[Document]) -> tuple[str, ...]:
    """The language chosen or detected. A text too short to tell goes with most of the others."""
    found = [language_code(document.language) or _detect(document) for document in documents]
    counts = Counter(code for code in found if code in STOP_WORDS and code != "ru")
    usual = max(sorted(counts), key=lambda code: (counts[code], code == "en"), default="en")
    return tuple(code or usual for code in found)


def _detect(document: Document) -> str:
    prose = blanked(document.text, document.set_aside).replace("\n\n", "").strip() or document.text
    start = max(len(prose) - _SAMPLE, 0) // 2
    # One passage settles plain English, which is the common case; anything else gets a long look.
    if _language_of(prose[start : start + _SAMPLE]) == "en":
        return "en"
    start = max(len(prose) - 10 * _SAMPLE, 0) // 2
    return _language_of(prose[start : start + 10 * _SAMPLE])


def _language_of(text: str) -> str:
    """A language's code, or "" if the text does not tell."""
    text = text.lower()
    words = _WORD.findall(text)
    if sum(map(STOP_WORDS["en"].__contains__, words)) > max(
        _ENOUGH_WORDS, _SURE_SHARE * len(words)
    ):
        return "en"
    hits = {code: sum(map(stops.__contains__, words)) for code, stops in STOP_WORDS.items()}
    best = max(hits, key=hits.__getitem__)  # English wins a tie
    letters = sum(map(len, words))
    if not text.isascii():
        han, kana = (len(re.findall(f"[{chars}]", text)) for chars in (HAN, HIRAGANA + KATAKANA))
        if han + kana > letters / 4:
            return "ja" if kana > han / 10 else "zh"
        if len(_NOT_LATIN.findall(text)) > letters / 2:
            cyrillic = len(re.findall("[а-я]", text)) > letters / 3
            return "ru" if cyrillic and len(_NOT_RUSSIAN.findall(text)) < letters / 100 else "other"
    if hits[best] >= max(2, _LEAST_SHARE * len(words)) and (
        best == "en" or len(STOP_WORDS[best].intersection(words) - STOP_WORDS["en"]) >= 2
    ):
        return best
    accented = len(text) - len(text.encode("ascii", "ignore")) > letters / 50
    return "other" if len(words) >= _ENOUGH_WORDS and accented else ""
