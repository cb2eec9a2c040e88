"""A PDF has only lines. Their sizes, gaps and margins tell where its paragraphs are."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from statistics import median

from summ_core.reading.formats.pdf.line import Line
from summ_core.reading.layout.blocks import is_sentence
from summ_core.reading.layout.reasons import (
    CAPTION,
    FOOTNOTE,
    HEADING,
    PAGE_NUMBER,
    RUNNING_HEAD,
    TABLE,
)
from summ_core.reading.layout.shapes import CAPTION_START, is_contents_line
from summ_core.reading.layout.wraps import BULLETS, is_cut_short, is_finished

_FOLIO = re.compile(
    r"[-–— ]*(?:(?:page|p\.|seite|p[aá]gina|стр\.) ?)?(?:\d{1,4}|[ivx]{1,5})"
    r"(?: ?(?:/|of|von|de|sur|di|van|из) ?\d+)?[-–— ]*",
    re.IGNORECASE,
)
_FOOTNOTE_MARK = re.compile(r"[\d*∗†‡¹²³⁴-⁹]")
_LARGE = 1.12  # times the height of an ordinary line
_EDGE_LINES = 4  # a running head or foot has no more
_LONGEST_DETOUR = 40  # headings, captions and table rows that may interrupt one paragraph


@dataclass
class Paragraph:
    lines: list[Line]
    reason: str = ""


@dataclass(frozen=True)
class _Body:
    """The measures of an ordinary line of the document."""

    height: float
    width: float
    pitch: float  # from one line to the next, in heights
    letter: float  # the width of a character, in heights
    on_slides: bool  # where a point may end without a full stop, and be shown on several pages


def paragraphs_of(pages: Sequence[list[Line]], are_slides: bool) -> list[Paragraph]:
    every = [line for page in pages for line in page]
    body = _measure([line for line in every if not line.reason] or every, are_slides)
    furniture = _furniture([[line for line in page if not line.reason] for page in pages], body)
    furniture |= {line: line.reason for line in every if line.reason}
    found = []
    for page in pages:
        lines = [line for line in page if line not in furniture]
        runs = _runs(lines, body)
        parts = [part for run in runs for part in ([run] if run[0].cell else _split(run, body))]
        found += [Paragraph(part, _reason(part, body, parts)) for part in parts]
        found += [Paragraph([line], furniture[line]) for line in page if line in furniture]
    return _rejoined(found, body)


def _measure(lines: list[Line], on_slides: bool) -> _Body:
    # The longer half of the lines, so that a table's many cells do not count as the norm.
    usual = median(len(line.text) for line in lines)
    long = [line for line in lines if len(line.text) >= usual]
    steps = ((a.bottom - b.bottom) / a.height for a, b in pairwise(lines) if len(a.text) >= usual)
    pitches = sorted(step for step in steps if 0.5 < step < 3) or [1.2]
    return _Body(
        height=median(line.height for line in long),
        width=median(line.width for line in long),
        pitch=pitches[len(pitches) // 3],
        letter=median(line.letter for line in long),
        on_slides=on_slides,
    )


def _is_body(line: Line, body: _Body) -> bool:
    return abs(line.height / body.height - 1) < 0.08


def _furniture(pages: Sequence[list[Line]], body: _Body) -> dict[Line, str]:
    """Page numbers, and lines that come back at the edge of other pages, digits aside."""
    found: dict[Line, str] = {}
    alike: dict[str, list[Line]] = defaultdict(list)
    for page in pages:
        upwards = sorted(page, key=lambda line: line.bottom)
        for line in dict.fromkeys(chain(_edge(upwards), _edge(upwards[::-1]))):
            if _FOLIO.fullmatch(line.text):
                found[line] = PAGE_NUMBER
            else:
                alike[re.sub(r"[\d\s]+", "", line.text)].append(line)
    for lines in alike.values():
        level = median(line.bottom for line in lines)
        count = len({line.page for line in lines if abs(line.bottom - level) < line.height})
        may_be_shared = body.on_slides and lines[0].height > 0.8 * body.height
        if count > max(1, len(pages) / 2 if may_be_shared else 0):
            found |= dict.fromkeys(lines, RUNNING_HEAD)
    return found


def _edge(lines: list[Line]) -> list[Line]:
    """The first few lines if white space parts them from the rest, or else the first alone."""
    for count, (outer, inner) in enumerate(pairwise(lines[: _EDGE_LINES + 1]), start=1):
        if abs(outer.bottom - inner.bottom) > 1.8 * min(outer.height, inner.height):
            return lines[:count]
    return lines[:1]


def _runs(lines: list[Line], body: _Body) -> Iterator[list[Line]]:
    """Lines of one size that follow each other down a column with no extra space."""
    start = 0
    for index, (above, line) in enumerate(pairwise(lines), start=1):
        step = (above.bottom - line.bottom) / max(above.height, line.height)
        mid_sentence = line.text[0].islower() and not is_finished(above.text)
        resize = abs(line.height / above.height - 1)
        # Within a sentence one slight change is let pass. Two begin the rest of a long footnote.
        slight_changes = (resize > 0.1) + (step >= 1.2 * body.pitch)
        is_far = resize > 0.3 or not -0.5 < step < 1.6 * body.pitch
        is_apart = is_far or slight_changes > (1 if mid_sentence else 0)
        if line.cell != above.cell or (is_apart and not line.cell):
            yield lines[start:index]
            start = index
    if lines:
        yield lines[start:]


def _split(run: list[Line], body: _Body) -> Iterator[list[Line]]:
    """A run's paragraphs, parted by short lines, indents and bullets."""
    left, right = min(line.left for line in run), max(line.right for line in run)
    if not any(line.text[0].islower() for line in run):  # perhaps a list, all of it short
        right = max(right, left + body.width)
    start = 0
    for index, (above, line) in enumerate(pairwise(run), start=1):
        room = right - above.right
        had_room = room > (len(line.text.split()[0][:20]) + 3) * body.letter * line.height
        if above.bottom - line.bottom < line.height / 2:  # the rest of a line, after a superscript
            ends = False
        elif (caption := CAPTION_START.match(line.text)) and ":" in caption[0]:
            ends = True
        elif is_finished(above.text) or above.text.endswith(":"):
            indented = line.left - above.left > line.height / 2 and index - start > 1
            ends = had_room or indented or line.has_marker
        elif body.on_slides and _opens_point(run[start], above, line, body, had_room):
            ends = True
        elif (line.text[0].islower() and not line.has_marker) or above.text.endswith(("-", ",")):
            ends = False
        else:
            alike = line.text.startswith("(") == run[start].text.startswith("(")
            in_list = alike and line.has_marker and run[start].has_marker
            row = _is_sparse(above, body) or is_contents_line(above.text)
            ends = room > 0.3 * (right - left) or in_list or row
        if ends:
            yield run[start:index]
            start = index
    yield run[start:]


def _opens_point(first: Line, above: Line, line: Line, body: _Body, had_room: bool) -> bool:
    """On a slide whose bullets are only drawn, the spacing and the type must tell."""
    if is_cut_short(above.text) or above.text.endswith(("-", ",")):
        return False
    if first.has_marker:  # a new point is then not under that bullet
        return first.text[0] in BULLETS and line.left < first.left - line.height / 2
    is_moved = abs(line.left - above.left) > line.height
    if is_moved and abs(line.height / above.height - 1) > 0.05:
        return True
    is_spaced = above.bottom - line.bottom > 1.08 * body.pitch * line.height
    is_flush = abs(line.left - above.left) < 1
    return line.text[0].isupper() and is_flush and (is_spaced or had_room)


def _is_sparse(line: Line, body: _Body) -> bool:
    return line.width > 1.7 * body.letter * line.height * len(line.text) and " " in line.text


def _reason(lines: list[Line], body: _Body, page: list[list[Line]]) -> str:
    first, size = lines[0], median(line.height for line in lines) / body.height
    if CAPTION_START.match(first.text):
        return CAPTION
    if size < 0.92 and _FOOTNOTE_MARK.match(first.text) and _is_at_foot(first, body, page):
        return FOOTNOTE
    if first.cell:
        return "" if is_sentence(" ".join(line.text for line in lines)) else TABLE
    is_point = not first.text[0].isalnum() and first.has_marker  # slides vary their type
    if size > _LARGE and len(lines) <= 3 and not (is_point or lines[-1].text.endswith(".")):
        return HEADING
    sparse = all(_is_sparse(line, body) for line in lines)
    return TABLE if sparse and not is_finished(lines[-1].text) else ""


def _is_at_foot(note: Line, body: _Body, page: list[list[Line]]) -> bool:
    """Whether it lies under the prose of its column. A table or a figure may lie lower still."""
    bottoms = [
        line.bottom
        for lines in page
        if not CAPTION_START.match(lines[0].text) and _is_wide(lines, body)
        for line in lines
        if _is_body(line, body) and line.left < note.right and note.left < line.right
    ]
    return note.bottom < min(bottoms, default=0) + 6 * body.height


def _rejoined(paragraphs: list[Paragraph], body: _Body) -> list[Paragraph]:
    """Paragraphs made whole across columns and pages. What interrupted one comes after it."""
    whole: list[Paragraph] = []
    cut, detour = None, 0
    for paragraph in paragraphs:
        first, last = paragraph.lines[0], paragraph.lines[-1]
        if cut and not paragraph.reason and _resumes(cut.lines, paragraph, body):
            cut.lines += paragraph.lines
            paragraph = cut
        else:
            whole.append(paragraph)
        detour += first.height > 0.8 * body.height  # a figure may have any number of small labels
        is_item = not paragraph.reason and first.text.startswith("•")
        is_prose = _is_wide(paragraph.lines, body)
        if not paragraph.reason and _is_body(last, body) and (is_prose or is_finished(last.text)):
            cut, detour = paragraph if last.width > 0.7 * body.width else None, 0
        elif paragraph is cut or is_item or detour > _LONGEST_DETOUR:
            cut = None
    return whole


def _is_wide(lines: list[Line], body: _Body) -> bool:
    """A label in a figure may have several lines too, but they are short."""
    return any(line.width > 0.7 * body.width for line in lines)


def _resumes(cut: list[Line], paragraph: Paragraph, body: _Body) -> bool:
    above, first = cut[-1], paragraph.lines[0]
    if not _is_body(first, body) or is_contents_line(above.text):
        return False
    moved = first.page > above.page or (first.bottom > above.bottom and first.left > above.right)
    is_prose = _is_wide(paragraph.lines, body) or is_finished(paragraph.lines[-1].text)
    if first.has_marker:
        return moved and is_prose and _wraps_before_a_mark(cut, first)
    if first.text[0].islower():
        if body.on_slides and not moved and abs(first.left - above.left) > first.height:
            return False  # a point under another
        return is_prose or not moved or paragraph.lines[-1].text.endswith((":", ";", ","))
    after_title = re.search(r"\b[A-Z][a-z]{0,3}\.$|\.\w\.$", above.text)  # "Dr." or "U.S."
    is_open = is_cut_short(above.text) if body.on_slides else not is_finished(above.text)
    return moved and is_prose and bool(after_title or is_open)


def _wraps_before_a_mark(cut: list[Line], first: Line) -> bool:
    """Whether what looks like an item's mark is the next word of a sentence, as "10." may be."""
    last = cut[-1].text
    is_full = len(cut) > 1 and cut[-1].right > cut[-2].right - 3 * first.height
    is_open = last[-1].isalnum() and not is_finished(last) and not cut[0].has_marker
    return first.text[0] not in BULLETS and (is_cut_short(last) or (is_full and is_open))
