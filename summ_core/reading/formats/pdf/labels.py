"""The numbers printed on a PDF's pages, which a reader cites, where they are not 1, 2, 3."""

import re
from collections import Counter

from summ_core.reading.formats.pdf.paragraphs import Paragraph
from summ_core.reading.layout.reasons import PAGE_NUMBER, RUNNING_HEAD

_AT_AN_END = re.compile(r"^\d{1,5}\b|\b\d{1,5}$")


def page_labels(given: list[str], paragraphs: list[Paragraph]) -> list[str]:
    """A label for each page, or none if the pages go by their places in the file."""
    places = [str(number) for number in range(1, len(given) + 1)]
    labels = [label or place for label, place in zip(given, places, strict=True)]
    if labels == places and (shift := _shift(paragraphs, len(given))):
        # A cover that comes before page 1 has no printed number.
        labels = [str(n + shift) if n + shift > 0 else f"[{n}]" for n in map(int, places)]
    return [] if labels == places else labels


def _shift(paragraphs: list[Paragraph], pages: int) -> int:
    """What to add to a page's place to get its printed number, if most pages agree."""
    printed = {
        (line.page + 1, int(number))
        for paragraph in paragraphs
        if paragraph.reason in (PAGE_NUMBER, RUNNING_HEAD)
        for line in paragraph.lines
        for number in _AT_AN_END.findall(line.text.strip("-–— "))
    }
    shifts = Counter(number - place for place, number in printed).most_common(1)
    return shifts[0][0] if shifts and shifts[0][1] > max(pages / 2, 1) else 0
