"""The sentences of a paragraph, as spans of the source text."""

import re
from collections.abc import Iterator
from itertools import pairwise

import sentencex

from summ_core.reading.document import Span
from summ_core.text.misleading import plainer
from summ_core.text.scripts import LOWER, UNSPACED, UPPER, count_words
from summ_core.text.sentence_ends import GLUED, PLAIN_END, is_false_end, missed_ends, past_trailer

_WINDOW = 10_000  # characters; sentencex takes quadratic time over quotations that never close
_LONG_UNIT = 50  # words; a longer quotation is cut into its sentences
_RUN_ON = 150  # words; no sentence is this long
_RUN_ON_UNPUNCTUATED = 50
_RUN_ON_PIECE = 30

_INNER_END = re.compile(
    rf"[.!?。！？](?:(?<=[。！？])[”」』]?|(?:(?<=[{LOWER}]{{3}}.)|(?<=[{UPPER}\d]{{4}}.))"
    rf"[\"'”’»]?\s+(?=[\"'“‘«„¿]?[{UPPER}]))"
)
_OPENS_QUOTATION = re.compile(r"(?<!\w)[\"']|[“‘«„]|(?<![:;-])[(\[](?![\w,]{1,9}[)\]])")
_AFTER_WHOLE_WORD = re.compile(r"\.(?:(?<=[a-z]{5}.)|(?<= [a-z]{4}.)) (?=[A-Z])")
_UNIT_STOP = re.compile(r"[/\d][A-Za-z]\.")
_PUNCTUATION = re.compile("[,，、。]")
_WORD_OR_PAIR = re.compile(rf"{UNSPACED}{{1,2}}[^\w\s]*|\S{{1,200}}")


def split_sentences(text: str, paragraph: Span, language: str = "en") -> list[Span]:
    """The sentences of one paragraph, without the white space around them.

    The language is any ISO 639 code: sentencex has rules to fall back on.
    """
    flat = text[slice(*paragraph)].replace("\n", " ")
    return _spans(flat, paragraph[0], _starts(plainer(flat, language), language), language)


def _spans(flat: str, offset: int, starts: Iterator[int], language: str) -> list[Span]:
    cuts = {*starts, *missed_ends(flat, language)}
    for unit in pairwise(sorted({0, *cuts, len(flat)})):
        if _INNER_END.search(flat, *unit):
            cuts.update(_inner_ends(flat, unit, language))
    kept = {_settled(flat, cut, language) for cut in cuts}
    return [
        (offset + start, offset + stop)
        for unit in pairwise(sorted({0, *kept, len(flat)}))
        for start, stop in _pieces(flat, unit)
    ]


def version_1_cuts(text: str, paragraph: Span, language: str) -> set[int]:
    """Where the paragraph's sentences ended when projects had version 1, abbreviations aside."""
    offset, end = paragraph
    flat = text[offset:end].replace("\n", " ")
    cuts = {
        0,
        *_starts(flat, language),
        *(found.end() for found in GLUED.finditer(flat)),
        len(flat),
    }
    for start, stop in pairwise(sorted(cuts)):
        if count_words(flat[start:stop]) > _LONG_UNIT:
            cuts.update(found.end() for found in _INNER_END.finditer(flat, start, stop))
    return {offset + stop for unit in pairwise(sorted(cuts)) for _, stop in _pieces(flat, unit)}


def version_2_cuts(text: str, paragraph: Span, language: str) -> set[int]:
    """As now, but sentencex saw the text as it is, and alone judged the stop after "mg/L"."""
    flat = text[slice(*paragraph)].replace("\n", " ")
    ends = {end for _, end in _spans(flat, paragraph[0], _starts(flat, language), language)}
    after_units = {found.end() for found in _UNIT_STOP.finditer(text, *paragraph)}
    return ends - (after_units - version_1_cuts(text, paragraph, language))


def _inner_ends(text: str, unit: Span, language: str) -> Iterator[int]:
    """sentencex keeps a quotation whole, and all that follows "(1)" or a stray mark such as 5"."""
    start, end = unit
    if count_words(text[start:end]) > _LONG_UNIT:
        yield from (found.end() for found in _INNER_END.finditer(text, start, end))
    elif language == "en" and not _OPENS_QUOTATION.search(text, start, end):
        yield from (found.end() for found in _AFTER_WHOLE_WORD.finditer(text, start, end))


def _starts(text: str, language: str) -> Iterator[int]:
    at = 0
    while True:
        # The library takes only text that UTF-8 can spell, which half a surrogate pair is not.
        window = text[at : at + _WINDOW].encode(errors="replace").decode()
        starts, end = [], at
        for piece in sentencex.segment(language, window):
            if end > at and piece.strip(")] "):
                starts.append(end)
            end += len(piece)
        yield from starts
        if at + _WINDOW >= len(text):
            return
        at = max(starts[-1] if starts else 0, at + _WINDOW // 2)


def _settled(text: str, cut: int, language: str) -> int:
    """The cut moved to the very end of its sentence, or 0 if no sentence ends there."""
    while cut and text[cut - 1].isspace():
        cut -= 1
    if PLAIN_END.match(text, cut):
        return cut
    if not cut or is_false_end(text, cut, language):
        return 0
    return past_trailer(text, cut)


def _pieces(text: str, unit: Span) -> Iterator[Span]:
    """The unit without its margins, or short pieces of it if it never comes to a stop."""
    start, end = unit
    body = text[start:end]
    if _runs_on(body):
        words = [match.span() for match in _WORD_OR_PAIR.finditer(text, start, end)]
        for first in range(0, len(words), _RUN_ON_PIECE):
            yield words[first][0], words[first : first + _RUN_ON_PIECE][-1][1]
    elif bare := body.lstrip():
        yield end - len(bare), start + len(body.rstrip())


def _runs_on(unit: str) -> bool:
    most = _RUN_ON if "." in unit or _PUNCTUATION.search(unit) else _RUN_ON_UNPUNCTUATED
    return len(unit) > 2 * most and count_words(unit) > most
