"""The words that govern an item of a list, such as "Visitors must not:"."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from summ_core.reading.document import Document, Span, blanked, place_at
from summ_core.reading.layout import reasons
from summ_core.reading.layout.markers import MARKER_LIKE, plain_lines, with_plain_markers
from summ_core.reading.layout.wraps import BULLET, is_finished, split_paragraphs
from summ_core.support.arrays import Ints
from summ_core.text.negation import negates
from summ_core.text.sentences import split_sentences

# These may lead a list in, or lie in it. Other asides, such as a footnote, only interrupt it.
_IN_THE_FLOW = (reasons.MARKER, reasons.LIST_ITEM, reasons.HEADING, reasons.NOTICE)
_EXHIBITS = (reasons.CODE, reasons.FORMULA, reasons.TABLE, reasons.CAPTION)
_COLONS = (":", "：")
_LEADING_ON = (*_COLONS, "—", "…", "...")
_FORBIDDING = re.compile(r"(?i)\b(?:prohibited|forbidden|banned|avoid|don['’]ts|exclu|myths)")
_BARE = (0, "")
_LONGEST_RUN = 200  # sentences of a list within one paragraph; a bound keeps the search linear


class _Level(NamedTuple):
    mark: tuple[int, str]  # the indent and the kind of marker of its items
    lead_in: str
    first: int  # the offset of its first item
    from_item: str = ""  # what one of its own items adds to the lead-in of those after it

    @property
    def whole(self) -> str:
        return f"{self.lead_in} {self.from_item}".strip()


def lead_ins_of(
    documents: Sequence[Document], languages: Sequence[str], owners: Ints, starts: Ints
) -> dict[int, str]:
    """The lead-in of each sentence that has one, by row, given each one's document and start."""
    found: dict[int, str] = {}
    for number, document in enumerate(documents):
        for item, lead_in in _governed(document, languages[number]):
            first, last = owners.searchsorted([number, number + 1])
            rows = first + starts[first:last].searchsorted(item)
            found |= dict.fromkeys(range(*rows), lead_in)
    return found


def lead_ins_within(texts: Sequence[str], paragraphs: Ints) -> Iterator[tuple[int, str]]:
    """Those of lists that run on in a paragraph: "Visitors must not: 1. Swim. 2. Dive." """
    for first in (row for row, text in enumerate(texts[:-1]) if ":" in text):
        lead_in, colon, rest = f"{texts[first]} ".partition(": ")
        opening = f"{rest}{texts[first + 1]}".lstrip()
        if not (colon and (BULLET.match(opening) or MARKER_LIKE.match(opening))):
            continue
        rows = range(first + 1, paragraphs.searchsorted(paragraphs[first], "right"))[:_LONGEST_RUN]
        parts = plain_lines([colon, rest, *(f"{texts[row]} " for row in rows)])[1:]
        marked = _of_one_list(parts)
        for at in marked if marked[1:] else ():
            row = first + at + bool(BULLET.fullmatch(parts[at]))  # "2." is cut off as a sentence
            if row in rows:
                yield row, f"{lead_in}:"


def _of_one_list(parts: Sequence[str]) -> list[int]:
    """Those with a marker. One that comes again after two sentences without begins another list."""
    found: list[int] = []
    seen = set()
    for at, bullet in enumerate(map(BULLET.match, parts)):
        if bullet:
            if bullet[0] in seen and at - found[-1] > 2:
                break
            found.append(at)
            seen.add(bullet[0])
    return found


def _governed(document: Document, language: str) -> Iterator[tuple[Span, str]]:
    """Each item that has a lead-in. That of a list within a list follows the outer one."""
    if document.spans is not None or not _may_have_lists(document):
        return
    plain = with_plain_markers(document.text)
    text = blanked(plain, [a for a in document.set_aside if a[2] not in _IN_THE_FLOW])
    exhibited = blanked(document.text, [a for a in document.set_aside if a[2] not in _EXHIBITS])
    levels: list[_Level] = []
    above, place = (0, 0), ""
    for start, end in split_paragraphs(text):
        if place != (place := "" if document.page_starts else place_at(document, start)):
            levels, above = [], (start, start)  # another slide, or another speaker
        mark = _mark(text, start)
        if mark is None and _is_bare_item(text, above, (start, end), levels):
            mark = _BARE
        if levels and levels[-1].mark == mark and exhibited[above[1] : start].isspace():
            levels[-1] = _after_item(levels[-1], text, above, language)
        elif mark and all(level.mark != mark for level in levels):
            outer = levels[-1].whole if levels else ""
            levels.append(_Level(mark, f"{outer} {_lead_in(text, above, language)}".strip(), start))
        while levels and levels[-1].mark != mark:
            levels.pop()
        if levels and text.endswith(_COLONS, start, end):
            levels[-1] = levels[-1]._replace(from_item="")
        if levels and levels[-1].whole:
            yield (start, end), levels[-1].whole
        above = (start, end)


def _after_item(level: _Level, text: str, item: Span, language: str) -> _Level:
    """On a slide, a bullet often leads in those after it, until another does so in turn."""
    is_first, said = level.first == item[0] and not level.lead_in, text[slice(*item)]
    if said.endswith(_COLONS):
        is_step = level.mark[1].strip("(").startswith(("1", "a"))  # its colon leads to a picture
        leads = is_first or not is_step
    else:  # "What not to do" leads in, but "Do not swim near the boats" is whole
        words = said.split()[1:]  # after the bullet
        ending = " ".join(words[-3:] if words[3:] else words[-2:])
        is_open = _points_on(said) or said.endswith(_LEADING_ON) or _forbids(ending, language)
        leads = is_open and (is_first or bool(level.from_item))
    lead_in = _lead_in(text, item, language) if leads else ""
    return level._replace(from_item=lead_in or level.from_item)


def _may_have_lists(document: Document) -> bool:
    return ":\n" in document.text or any(a[2] == reasons.MARKER for a in document.set_aside)


def _mark(text: str, start: int) -> tuple[int, str] | None:
    """What the items of one list share; None for a paragraph that is no item."""
    indent = start - text.rfind("\n", 0, start) - 1
    if bullet := BULLET.match(text, start):
        marker = re.sub(r"\d+", "1", re.sub("[a-z]+", "a", bullet[0].split()[0]))
        return (0 if marker[0] == "1" and indent < 3 else indent), marker  # " 9." above "10."
    return None


def _is_bare_item(text: str, above: Span, line: Span, levels: list[_Level]) -> bool:
    """A line with no marker is an item if it is indented, or runs on and opens no other list."""
    runs_on = text.count("\n", above[1], line[0]) == 1
    opens_another = bool(levels) and text.endswith(":", *line)
    is_set_off = (runs_on and not opens_another) or text.endswith(("  ", "\t"), 0, line[0])
    in_list = levels[-1].mark == _BARE if levels else text.endswith(":", 0, above[1])
    return is_set_off and in_list


def _lead_in(text: str, paragraph: Span, language: str) -> str:
    """The last sentence of the paragraph above a list, if the items depend on it."""
    bullet = BULLET.match(text, paragraph[0])
    sentences = split_sentences(
        text, (bullet.end() if bullet else paragraph[0], paragraph[1]), language
    )
    last = " ".join(text[slice(*sentences[-1])].split()).lstrip("# ") if sentences else ""
    forbids = (not is_finished(last) or _points_on(last)) and _forbids(last, language)
    if not (forbids or last.endswith(_LEADING_ON)):
        return ""
    return last if last.endswith(_LEADING_ON) or is_finished(last) else f"{last}:"


def _points_on(text: str) -> bool:
    return "following" in text or "below" in text


def _forbids(text: str, language: str) -> bool:
    return bool(negates(text, language) or _FORBIDDING.search(text))
