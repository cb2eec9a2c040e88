"""Paragraphs and sentences, as spans of the source text."""

import re
from collections.abc import Iterator
from itertools import pairwise

import sentencex

from summ_core.reading.document import Span

_WIDEST_WRAP = 140  # characters; a text with longer lines keeps a paragraph on each
_LONG_UNIT = 50  # words; sentencex keeps a quotation whole, so longer units get a second look
_RUN_ON = 150  # words; a unit this long has no punctuation to split at
_RUN_ON_PIECE = 30

_LINE = re.compile(r"\S(?:[^\n]*\S)?")
_CLOSED = re.compile(r"[.!?…:。！？][\"'”’)\]]*$")
_BULLET = re.compile(r"(?:[-*•–]|\d{1,2}[.)])\s")
_GLUED = re.compile(r"(?<=[a-z0-9)]{2}[.!?])(?=[A-Z][a-z]+\b[ ,]|A )")  # "…ends.Next begins…"
_INNER_END = re.compile(r"(?<=[a-z]{3}[.!?])[\"'”’]?\s+(?=[\"'“‘]?[A-Z])")
_TITLE = r"Mr|Mrs|Ms|Dr|Prof|Gov|Sen|Rep|Gen|Lt|Col|Sgt|Capt|Rev|St|Mt|[Hh]on|vs|e\.g|i\.e|cf"
_NEVER_ENDS = re.compile(rf"\b(?:{_TITLE})\.\s*$")
_CLOCK = re.compile(r"\b[ap]\.m\.\s*$")
_AFTER_CLOCK = re.compile(r"(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day\b|\(?[A-Z]{2,4}T\b|\(?UTC")


def split_paragraphs(text: str) -> list[Span]:
    """Paragraphs, whether parted by blank lines, kept one a line, or hard-wrapped."""
    lines = list(_LINE.finditer(text))
    lengths = sorted(len(line[0]) for line in lines)
    width = lengths[len(lengths) * 9 // 10] if lines else 0
    paragraphs = [line.span() for line in lines[:1]]
    for above, line in pairwise(lines):
        adjacent = text.count("\n", above.end(), line.start()) == 1
        if adjacent and _continues(above[0], line[0], width):
            paragraphs[-1] = (paragraphs[-1][0], line.end())
        else:
            paragraphs.append(line.span())
    return paragraphs


def _continues(above: str, line: str, width: int) -> bool:
    """Whether the break between two lines is a wrap and not a paragraph's end."""
    if _BULLET.match(line):
        return False
    if line[0].islower() and not _CLOSED.search(above):
        return True
    next_word = line.split(maxsplit=1)[0]
    return 30 <= width <= _WIDEST_WRAP and len(above) + 1 + len(next_word) >= 0.95 * width


def split_sentences(text: str, paragraph: Span) -> list[Span]:
    """The sentences of one paragraph, without the white space around them."""
    offset, end = paragraph
    flat = text[offset:end].replace("\n", " ")
    cuts = {found["start_index"] for found in sentencex.get_sentence_boundaries("en", flat)}
    cuts.update(match.start() for match in _GLUED.finditer(flat))
    for start, stop in pairwise(sorted({0, *cuts, len(flat)})):
        if flat.count(" ", start, stop) > _LONG_UNIT:
            cuts.update(match.end() for match in _INNER_END.finditer(flat, start, stop))
    kept = {cut for cut in cuts if not _is_false_end(flat, cut)}
    return [
        (offset + start, offset + stop)
        for unit in pairwise(sorted({0, *kept, len(flat)}))
        for start, stop in _pieces(flat, unit)
    ]


def _is_false_end(text: str, cut: int) -> bool:
    before = max(0, cut - 12)
    if _NEVER_ENDS.search(text, before, cut):
        return True
    return bool(_CLOCK.search(text, before, cut) and _AFTER_CLOCK.match(text, cut))


def _pieces(text: str, unit: Span) -> Iterator[Span]:
    """The unit without its margins, or short pieces of it if it never comes to a stop."""
    start, end = unit
    body = text[start:end]
    if len(body.split()) > _RUN_ON:
        piece = re.compile(rf"\S+(?:\s+\S+){{0,{_RUN_ON_PIECE - 1}}}")
        yield from (match.span() for match in piece.finditer(text, start, end))
    elif body.strip():
        yield end - len(body.lstrip()), start + len(body.rstrip())
