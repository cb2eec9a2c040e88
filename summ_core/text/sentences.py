"""The sentences of a paragraph, as spans of the source text."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

import sentencex

from summ_core.reading.document import Span
from summ_core.text.scripts import UNSPACED, count_words
from summ_core.text.stop_words import STOP_WORDS

_WINDOW = 10_000  # characters; sentencex takes quadratic time over quotations that never close
_LONG_UNIT = 50  # words; sentencex keeps a quotation whole, so longer units get a second look
_RUN_ON = 150  # words; no sentence is this long
_RUN_ON_UNPUNCTUATED = 50
_RUN_ON_PIECE = 30

_LOWER, _UPPER = "a-zß-öø-ÿа-яё", "A-ZÀ-ÖØ-ÞА-ЯЁ"
_GLUED = re.compile(  # "…ends.Next begins…"
    rf"[.!?](?<=[{_LOWER}0-9)%]{{2}}.)[\"”]?(?=[{_UPPER}][{_LOWER}]+\b[ ,'’]|[AI] |L['’])"
)
_INNER_END = re.compile(
    rf"[.!?](?:(?<=[{_LOWER}]{{3}}.)|(?<=[{_UPPER}\d]{{4}}.))[\"'”’»]?\s+(?=[\"'“‘«„¿]?[{_UPPER}])"
    r"|[。！？][”」』]?"
)
# Where sentencex splits and should not: after these abbreviations, which never end a sentence…
_ENGLISH = r"Mr Mrs Ms Dr Prof Gov Sen Rep Gen Lt Col Sgt Capt Rev St Mt Hon hon vs e\.g i\.e cf"
_ABBREVIATIONS = {
    "en": f"{_ENGLISH} MR MRS DR PROF GOV ST",
    "de": r"Dr Prof Hr Fr St Nr bzw ca vgl sog z\.\s?B d\.\s?h u\.\s?a",
    "fr": r"M MM Mme Mlle Dr Pr Me St cf env p\.\s?ex",
    "es": r"Sr Sra Srta Dr Dra Dña Lic Prof aprox p\.\s?ej",
    "pt": r"Sr Sra Dr Dra Prof Profa Av p\.\s?ex",
    "it": r"[Ss]ig [Dd]ott [Pp]rof [Aa]vv [Ii]ng [Oo]n ssa es",
    "nl": r"[Dd]hr [Mm]evr [Dd]rs? [Pp]rof [Mm]r [Ii]r bijv o\.a d\.w\.z",
    "ru": r"т\.\s?[ек] проф ул им напр см",
}
# …and between these pairs.
_ONE_SENTENCE = re.compile(
    r"(?i:\b[ap]\.m\.\s+(?:(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day\b|Eastern|Central|Pacific))"
    r"|\b[ap]\.m\.\s+(?:\(?[A-Z]{2,4}T\b|\(?UTC|[a-z])|\bet al\.\s+[(\[\da-z]"
    r"|」\s*[とっ]"
)
_GERMAN_ORDINAL = re.compile(
    r"(?i:\b(?:[aiv]o?m|zu[mr]|de[mnrs]|die|das|ihre?\w?|seine?\w?)) \d{1,3}\.\s+$"
)
_PUNCTUATION = re.compile("[,.，、。]")
_WORD_OR_PAIR = rf"{UNSPACED}{{1,2}}[^\w\s]*|\S{{1,200}}"


def split_sentences(text: str, paragraph: Span, language: str = "en") -> list[Span]:
    """The sentences of one paragraph, without the white space around them."""
    offset, end = paragraph
    flat = text[offset:end].replace("\n", " ")
    rules = language if language in STOP_WORDS else "en"  # which know every script's full stop
    cuts = set(_starts(flat, rules))
    cuts.update(match.end() for match in _GLUED.finditer(flat))
    for start, stop in pairwise(sorted({0, *cuts, len(flat)})):
        if stop - start > 2 * _LONG_UNIT and count_words(flat[start:stop]) > _LONG_UNIT:
            cuts.update(match.end() for match in _INNER_END.finditer(flat, start, stop))
    kept = {cut for cut in cuts if cut and not _is_false_end(flat, cut, rules)}
    return [
        (offset + start, offset + stop)
        for unit in pairwise(sorted({0, *kept, len(flat)}))
        for start, stop in _pieces(flat, unit)
    ]


def _starts(text: str, language: str) -> Iterator[int]:
    at = 0
    while True:
        # The library takes only text that UTF-8 can spell, which half a surrogate pair is not.
        window = text[at : at + _WINDOW].encode(errors="replace").decode()
        found = sentencex.get_sentence_boundaries(language, window)
        starts = [at + each["start_index"] for each in found[1:] if each["text"].strip(")] ")]
        yield from starts
        if at + _WINDOW >= len(text):
            return
        at = max(starts[-1] if starts else 0, at + _WINDOW // 2)


def _is_false_end(text: str, cut: int, language: str) -> bool:
    before = max(0, cut - 14)
    if _never_ends(language).search(text, before, cut):
        return True
    if language == "de" and _GERMAN_ORDINAL.search(text, before, cut):  # "im 19. Jahrhundert"
        return True
    pair = _ONE_SENTENCE.search(text, max(0, cut - 8), cut + 10)
    return pair is not None and pair.start() < cut < pair.end()


@cache
def _never_ends(language: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(_ABBREVIATIONS[language].split())})\.\s*$")


def _pieces(text: str, unit: Span) -> Iterator[Span]:
    """The unit without its margins, or short pieces of it if it never comes to a stop."""
    start, end = unit
    body = text[start:end]
    if _runs_on(body):
        words = [match.span() for match in re.compile(_WORD_OR_PAIR).finditer(text, start, end)]
        for first in range(0, len(words), _RUN_ON_PIECE):
            yield words[first][0], words[first : first + _RUN_ON_PIECE][-1][1]
    elif body.strip():
        yield end - len(body.lstrip()), start + len(body.rstrip())


def _runs_on(unit: str) -> bool:
    most = _RUN_ON if _PUNCTUATION.search(unit) else _RUN_ON_UNPUNCTUATED
    return len(unit) > 2 * most and count_words(unit) > most
