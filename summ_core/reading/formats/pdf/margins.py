"""The numbers in the margin of a manuscript, which PDFium gives as words of its lines."""

import re

from summ_core.reading.formats.pdf.characters import LINE, Characters

_NUMBER = re.compile(
    r"[0-9](?:(?<![^\n\ufffe].)[0-9]{0,3}(?!\S)"  # first in its line,
    r"|(?<= .)[0-9]{0,3}(?=\r|$))"  # or last,
    r"(?<!19\d\d|20\d\d)"  # and no year of a timeline
)
_STEPS = (1, 5)
_FEWEST = 3


def line_numbers(page: Characters) -> list[re.Match[str]]:
    """Those that count up, and lie beside nearly all the page's other text."""
    found = list(_NUMBER.finditer(page.text))
    if not _counting(found):
        return []
    lines = [line.span() for line in LINE.finditer(without(page.text, found))]
    openings = (page.text[start] for start, _ in lines)
    if sum(each.isalpha() and not each.isupper() for each in openings) <= len(lines) / 5:
        return []  # few lines go on from the one above, as in a table of contents
    lefts = sorted(page.box(start).left for start, _ in lines)
    rights = sorted(page.box(end - 1).right for _, end in lines)
    left, right = lefts[len(lines) // 10], rights[-1 - len(lines) // 10]
    return [
        *_counting([each for each in found if page.box(each.end() - 1).right < left]),
        *_counting([each for each in found if page.box(each.start()).left > right]),
    ]


def without(text: str, found: list[re.Match[str]]) -> str:
    """The text with spaces in their places, so that every offset still holds."""
    for each in found:
        text = text[: each.start()] + " " * len(each[0]) + text[each.end() :]
    return text


def _counting(found: list[re.Match[str]]) -> list[re.Match[str]]:
    """The numbers that are one step from another, if there are enough of them."""
    numbers = {int(each[0]) for each in found}
    near = {number + way * step for number in numbers for step in _STEPS for way in (-1, 1)}
    counting = [each for each in found if int(each[0]) in near]
    return counting if len(counting) >= _FEWEST else []
