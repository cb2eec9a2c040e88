"""Fractions and roots, whose bars are only drawn. PDFium's text would give 3/4 as "3 4"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from summ_core.reading.formats.pdf.characters import SPACE, Box, Characters
from summ_core.reading.formats.pdf.powers import powers
from summ_core.reading.layout.notation import fraction, root

_BREAK = re.compile(r"(?<=\S) ?\r\n ?(?=\S)")  # PDFium ends a line after a numerator
_CLINGING = "()[]{}.,;:!?%+-−"
_OVER, _UNDER = 1, -1
_REACH = 2  # heights of a character, from a bar to the baseline of what it holds


class _Term(NamedTuple):
    bar: Box
    lead: list[int]  # the numerator, or the sign of the root and its degree
    below: list[int]


def fractions_and_roots(page: Characters, rules: list[Box], mends: dict[int, str]) -> None:
    """Add to the mends what to write for each. The page then has it as one sign of its line."""
    if not (bars := [rule for rule in rules if rule.width > rule.height]):
        return
    found = [(term, _mend_root) for term in _roots(page, bars)]
    found += [(term, _mend_fraction) for term in _fractions(page, bars)]
    # The narrowest come first, since one may be a part of another.
    for term, mend in sorted(found, key=lambda each: each[0].bar.width):
        mend(page, term, mends)


def _mend_root(page: Characters, term: _Term, mends: dict[int, str]) -> None:
    bar, (sign, *degree), below = term
    span = range(min(term.lead), max(term.lead + below) + 1)
    text = root(_spelled(page, below, mends), "".join(page.text[at] for at in degree))
    mends |= dict.fromkeys(span, "") | {span.start: text}
    page.merge(span, bar._replace(left=page.box(sign).left), below[0])


def _mend_fraction(page: Characters, term: _Term, mends: dict[int, str]) -> None:
    bar, above, below = term
    start, end = min(above + below), max(above + below) + 1
    before, after = _next(page, start, -1), _next(page, end - 1, 1)
    beside = [at for at in (before, after) if _is_beside(page, at, bar)]
    if not beside:  # it is an underline, or a rule in a table
        return
    text = fraction(_spelled(page, above, mends), _spelled(page, below, mends))
    if before in beside:
        start, text = before + 1, _space(page, before, page.text[before:start], bar) + text
    if after in beside:
        end, text = after, text + _space(page, after, page.text[end:after], bar)
    mends |= dict.fromkeys(range(start, end), "") | {start: text}
    page.merge(range(start, end), bar, beside[-1])


def _roots(page: Characters, bars: list[Box]) -> Iterator[_Term]:
    """PDFium may give a root's degree before its sign, after that, or last."""
    for sign in (found.start() for found in re.finditer("√", page.text)):
        for bar in (bar for bar in bars if abs(_gap(page.box(sign), bar)) < SPACE):
            after = _next(page, sign, 1)
            start = after if _is_degree(page, after, sign, bar) else sign
            if below := [*_held(page, start, 1, bar, (_UNDER,))]:
                near = (_next(page, sign, -1), after, _next(page, below[-1], 1))
                degree = [at for at in near if _is_degree(page, at, sign, bar)]
                yield _Term(bar, [sign, *degree], below)


def _is_degree(page: Characters, at: int, sign: int, bar: Box) -> bool:
    box = page.box(at)
    is_over_sign = page.box(sign).left + SPACE * box.height < box.right < bar.left
    depth = bar.middle - page.baseline(at)
    return is_over_sign and 0 < depth < _REACH * box.height and at != sign


def _fractions(page: Characters, bars: list[Box]) -> Iterator[_Term]:
    """PDFium may give a sign of the denominator before the numerator, so their places tell."""
    for last, first in ((found.start() - 1, found.end()) for found in _BREAK.finditer(page.text)):
        for bar in bars:
            if _side(page, last, bar) == _OVER and _side(page, first, bar) == _UNDER:
                held = sorted([*_held(page, first, -1, bar), *_held(page, last, 1, bar)])
                above = [at for at in held if _side(page, at, bar) == _OVER]
                below = [at for at in held if at not in above]
                if _fill(page, bar, above, below):
                    yield _Term(bar, above, below)


def _held(
    page: Characters, at: int, step: int, bar: Box, sides: tuple[int, ...] = (_OVER, _UNDER)
) -> Iterator[int]:
    """The characters that way from this one, for as long as they lie along the bar."""
    while (beyond := _next(page, at, step)) != at and _side(page, beyond, bar) in sides:
        yield (at := beyond)


def _side(page: Characters, at: int, bar: Box) -> int:
    box = page.box(at)
    if not bar.left < (box.left + box.right) / 2 < bar.right:
        return 0
    rise = page.baseline(at) - bar.middle
    return 0 if abs(rise) > _REACH * box.height else _OVER if rise > 0 else _UNDER


def _fill(page: Characters, bar: Box, *parts: list[int]) -> bool:
    """Whether each part is centred on the bar, and the wider one is as wide as the bar."""
    ends = [(page.box(part[0]), page.box(part[-1])) for part in parts]
    margins = [(first.left - bar.left, bar.right - last.right) for first, last in ends]
    slack = ends[0][0].height / 2
    return all(abs(left - right) < slack for left, right in margins) and min(margins)[0] < slack


def _next(page: Characters, at: int, step: int) -> int:
    """The nearest character that way that is no space, or this one if there is none."""
    onward = range(at + step, len(page.text) if step > 0 else -1, step)
    return next((each for each in onward if not page.text[each].isspace()), at)


def _is_beside(page: Characters, at: int, bar: Box) -> bool:
    """Whether the bar points at a character, as a minus sign would."""
    box = page.box(at)
    is_level = 0 < bar.middle - page.baseline(at) < box.height / 2
    return is_level and -SPACE < _gap(box, bar) < 1


def _gap(box: Box, bar: Box) -> float:
    return max(bar.left - box.right, box.left - bar.right) / max(box.height, 1)


def _space(page: Characters, neighbour: int, between: str, bar: Box) -> str:
    """A fraction has a margin of its own, so a narrow gap does not part it from a full stop."""
    is_apart = " " in between or _gap(page.box(neighbour), bar) > 2 * SPACE
    return " " if is_apart or page.text[neighbour] not in _CLINGING else ""


def _spelled(page: Characters, part: list[int], mends: dict[int, str]) -> str:
    span = range(part[0], part[-1] + 1)
    own = {at: page.text[at] for at in span if at in part or page.text[at].isspace()}
    alone = " " * span.start + "".join(own.get(at, " ") for at in span)
    mends = dict(powers(page, alone)) | mends
    return "".join(mends.get(at, sign) for at, sign in own.items()).replace("\r\n", "")
