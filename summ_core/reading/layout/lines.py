"""Plain text, with its wrapped lines joined in place."""

import re
from collections.abc import Iterator, Mapping
from itertools import chain, groupby

from summ_core.reading import limits
from summ_core.reading.document import Aside, Document, Span, blanked
from summ_core.reading.layout.blocks import Block, is_sentence, tidy
from summ_core.reading.layout.compose import compose, laid_out
from summ_core.reading.layout.markers import with_pictures_apart, with_plain_markers
from summ_core.reading.layout.reasons import CODE, CONTENTS, HEADING, PROSE, RULE, TABLE
from summ_core.reading.layout.shapes import is_contents_line, looks_like_code
from summ_core.reading.layout.transcripts import transcript_of
from summ_core.reading.layout.wrappers import without_quote_marks, wrappers_of
from summ_core.reading.layout.wraps import BULLET, LINE, is_finished, paragraphs_as_read

_OTHER_LINE_ENDS = ("\r\n", "\r", "\x0b", "\x0c", "\x85", "\u2028", "\u2029")
_FENCE = "```"  # not Markdown's "~~~": in plain text that parts scenes or underlines a heading
_RULE = re.compile(r"[-=_*+|:~ ]{3,}")
_HASH_HEADING = re.compile(r"#{1,6} ")
_COLUMN_GAP = re.compile(r"[^\s.!?:](?: {3,}|\t+| *\| *)(?=\S)")
_CELL = re.compile(r"[^\s|](?: {0,2}[^\s|])*")
_FILLED = re.compile(r"(?s)\S(?:.*\S)?")
# "three-⏎year" is one word, but "pre-⏎and post-war" is not.
_WRAP_AT_HYPHEN = re.compile(r"(?<=\w-)( *\n[ \t]*)(?!(?:and|or|und|oder|en)\b)(\S+)")


def from_plain_text(
    name: str,
    text: str,
    title: str = "",
    date: str = "",
    headings: bool = True,
    told: Mapping[str, str] | None = None,
) -> Document:
    """A document of the text. Without `headings`, no line is set aside for lacking a stop.

    `told` has the reasons that markup gave for some of its lines.
    """
    limits.check(name, len(text), limits.CHARACTERS, "characters a document")
    for line_end in _OTHER_LINE_ENDS:
        text = text.replace(line_end, "\n")
    text = tidy(text)
    if turns := transcript_of([Block(text)]):
        return compose(name, turns, title, date)
    text = with_pictures_apart(without_quote_marks(text))
    wrappers = wrappers_of(text)
    edges = [0, *(edge for wrapper in wrappers for edge in wrapper[:2]), len(text)]
    between = zip(edges[::2], edges[1::2], strict=True)
    plain = with_plain_markers(text)
    marked = sorted(chain(wrappers, *(_marked_lines(text, plain, s, told or {}) for s in between)))
    placed = [(start, Block(text[start:end], reason)) for start, end, reason in marked]
    paragraphs = paragraphs_as_read(blanked(plain, marked))
    limits.check(name, len(paragraphs), limits.SENTENCES, "sentences")
    parts, at = [], 0
    for start, end in paragraphs:
        joined = _unwrapped(text[start:end])
        placed.append((start, Block(joined.rstrip(), "" if headings else PROSE)))
        parts += [text[at:start], joined]
        at = end
    return laid_out(name, "".join([*parts, text[at:]]), sorted(placed), title, date)


def _unwrapped(paragraph: str) -> str:
    if "-" in paragraph and "\n" in paragraph:
        paragraph = _WRAP_AT_HYPHEN.sub(r"\2\1", paragraph)
    return paragraph.replace("\n", " ")


def _marked_lines(text: str, plain: str, span: Span, told: Mapping[str, str]) -> Iterator[Aside]:
    """Code, tables and the like, which show in lines and would be lost in a paragraph."""
    lines = list(LINE.finditer(text, *span))
    guessed = _kinds(plain, list(LINE.finditer(plain, *span)))
    kinds = [told.get(line[0], kind) for line, kind in zip(lines, guessed, strict=True)]
    for kind, run in groupby(zip(kinds, lines, strict=True), key=lambda pair: pair[0]):
        found = [line for _, line in run]
        if kind == HEADING or any(line[0] in told for line in found):
            yield from ((*line.span(), kind) for line in found)
        elif kind == TABLE and found[1:]:  # one line with a gap is no table
            yield from _around_sentences(text, found[0].start(), found[-1].end())
        elif kind not in ("", TABLE):
            yield found[0].start(), found[-1].end(), kind


def _around_sentences(text: str, start: int, end: int) -> Iterator[Aside]:
    """A table but for the cells that hold whole sentences, which are prose."""
    cells = (cell for cell in _CELL.finditer(text, start, end) if _is_whole_sentence(cell[0]))
    edges = [start, *(edge for cell in cells for edge in cell.span()), end]
    for first, last in zip(edges[::2], edges[1::2], strict=True):
        if data := _FILLED.search(text, first, last):
            yield *data.span(), TABLE


def _is_whole_sentence(cell: str) -> bool:
    return is_finished(cell) and is_sentence(cell) and not cell[0].islower()


def _kinds(text: str, lines: list[re.Match[str]]) -> list[str]:
    kinds: list[str] = []
    fences = sum(line[0].startswith(_FENCE) for line in lines) // 2 * 2  # an odd one opens nothing
    for line in lines:
        above = kinds[-1] if kinds else ""
        indented = text.endswith(("  ", "\t"), 0, line.start())
        if fences and line[0].startswith(_FENCE):
            fences -= 1
            kinds.append(CODE)
        elif fences % 2 or (above == CODE and indented and not is_finished(line[0])):
            kinds.append(CODE)
        else:
            kinds.append(_kind(line[0], above))
    return kinds


def _kind(line: str, above: str) -> str:
    has_gap = "\t" in line or "|" in line or "   " in line
    if line[-1] == "." and line[0] != "#" and not has_gap:  # as most lines do
        return ""
    if _RULE.fullmatch(line):
        return TABLE if above == TABLE or "|" in line or "+" in line else RULE
    if _HASH_HEADING.match(line) or line.endswith(("[edit]", "edit source]")):
        return HEADING
    if is_contents_line(line):
        return CONTENTS
    if line[0] == "|":
        return TABLE
    if BULLET.match(line):
        return ""
    if is_finished(line):
        cells = _CELL.findall(line) if has_gap and _COLUMN_GAP.search(line) else []
        return TABLE if any(map(_is_whole_sentence, cells[1:])) else ""
    if looks_like_code(line):
        return CODE
    return TABLE if has_gap and _COLUMN_GAP.search(line) else ""
