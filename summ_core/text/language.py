"""The language of each document and of a question, as py3langid tells it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from summ_core.reading.document import Document, blanked
from summ_core.reading.languages import LANGUAGES, language_code
from summ_core.text.stop_words import STOP_WORDS
from summ_core.text.terms import words_of

_SAMPLE = 1500  # characters, from the middle: a paper may open with an abstract in English
_ENGLISH_WORDS = "the and with that this these were they you would does not from which been it"
_ONLY_ENGLISH = frozenset(_ENGLISH_WORDS.split())
_ENGLISH_SHARE = 0.15  # of function words; running text has over twice this
_GLANCE = 500  # characters that are enough to know English by
_FEW_WORDS = 8  # so few, with no accent among them, tell no language
_FEW_FUNCTION_WORDS = 3
_SURE = 0.5  # the probability that the likeliest language must reach
_RULED_OUT = 0.001  # no English question of the train splits, nor its first words, fell so low
_VARIETIES = {"wuu": "zh", "yue": "zh", "pcm": "en", "gl": "pt", "ext": "es", "an": "es", "zxx": ""}


def languages_of(documents: Sequence[Document]) -> tuple[str, ...]:
    """The language chosen or detected. A text too short to tell goes with most of the others."""
    found = [language_code(document.language) or detect(document) for document in documents]
    counts = Counter(code for code in found if code and code not in ("ru", "zh", "ja"))
    usual = max(sorted(counts), key=lambda code: (counts[code], code == "en"), default="en")
    return tuple(code if code in LANGUAGES else "other" for code in (c or usual for c in found))


def detect(document: Document) -> str:
    """An ISO 639 code, or "" if the text does not tell."""
    prose = blanked(document.text, document.set_aside).replace("\n\n", " ").strip() or document.text
    start = max(len(prose) - _SAMPLE, 0) // 2
    sample = prose[start : start + _SAMPLE].lower()
    words = [*filter(str.isalpha, words_of(sample[:_GLANCE]))]
    # The model takes a second to load, which plain English, the common case, need not wait for.
    if _is_plainly_english(words):
        return "en"
    if len(words) < _FEW_WORDS and all(word.isascii() for word in words):
        return ""
    code, probability = _identifier().classify(sample.encode(errors="replace"))
    return _VARIETIES.get(code, str(code)) if probability >= _SURE else ""


def language_within(paragraph: str, usual: str) -> str:
    """That of one paragraph: its document's, unless another's function words clearly prevail."""
    words = paragraph[:_GLANCE].lower().split()
    own = len(STOP_WORDS.get(usual, frozenset()).intersection(words))
    if usual not in STOP_WORDS or own > _ENGLISH_SHARE * len(words):
        return usual
    found, code = max((len(stops.intersection(words)), code) for code, stops in STOP_WORDS.items())
    return code if found >= max(_FEW_FUNCTION_WORDS, 2 * own) else usual


def language_of_question(question: str, usual: str, is_used: Callable[[str], bool]) -> str:
    """The documents' usual one, unless it is clearly another: a few words seldom tell.

    `is_used` says whether the documents have a word.
    """
    words = [*filter(str.isalpha, words_of(question[:_GLANCE]))]
    votes = {code: len(stops.intersection(words)) for code, stops in STOP_WORDS.items()}
    leaders = [code for code, count in votes.items() if count == max(votes.values())]
    if leaders in ([usual], ["en"]) and votes[leaders[0]] > 1:  # "to" is Polish too
        return leaders[0]
    known = sum(map(is_used, words))
    if known == len(words) or (2 * known >= len(words) and usual in leaders):
        return usual
    chances: defaultdict[str, float] = defaultdict(float)
    for code, chance in _identifier().rank(question[:_GLANCE].lower().encode(errors="replace")):
        chances[_VARIETIES.get(code, code)] += chance
    likeliest = max(chances, key=chances.__getitem__)
    if chances.get(usual, 1) < _RULED_OUT:
        return likeliest if likeliest in LANGUAGES else "other"
    leader = max(leaders, key=chances.__getitem__)
    ahead = votes[leader] - votes.get(usual, 0)
    return leader if ahead > (0 if chances[leader] >= _SURE else 1) else usual


def _is_plainly_english(words: list[str]) -> bool:
    if _ONLY_ENGLISH.isdisjoint(words):
        return False
    english = sum(map(STOP_WORDS["en"].__contains__, words))
    if english > 2 * _ENGLISH_SHARE * len(words):
        return True
    others = (sum(map(stops.__contains__, words)) for stops in STOP_WORDS.values())
    return english > _ENGLISH_SHARE * len(words) and english == max(others)


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
