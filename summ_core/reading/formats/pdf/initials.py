"""A large initial is drawn apart from its word, and "ever" is not "Never"."""

import re

from summ_core.reading.formats.pdf.line import Line

_INITIAL = re.compile(r"[“‘„«\"']?[^\W\d_]")
_WORDS_OF_ONE_LETTER = "AIO"
_LEAST_SIZE = 1.8  # heights of the lines beside it


def with_initials(lines: list[Line]) -> list[Line]:
    """The lines, with each large initial put before the first of those that it stands beside."""
    joined = set()
    for initial in lines:
        if len(initial.text) < 3 and initial.text.isupper() and _INITIAL.fullmatch(initial.text):
            beside = [line for line in lines if _is_beside(initial, line)]
            first = max(beside, key=lambda line: line.bottom, default=initial)
            rest = first.text.split()[0].rstrip(",;:")
            if len(beside) > 1 and (rest.islower() or rest.isupper()):
                first.text = initial.text + _gap(initial.text[-1], rest, lines) + first.text
                joined.add(initial)
    return [line for line in lines if line not in joined]


def _is_beside(initial: Line, line: Line) -> bool:
    is_level = -line.height < line.bottom - initial.bottom < initial.height
    is_near = abs(line.left - initial.right) < line.height
    return is_level and is_near and initial.height > _LEAST_SIZE * line.height


def _gap(letter: str, rest: str, lines: list[Line]) -> str:
    """On the page "A wall" is spaced like "After", so its other words must tell them apart."""
    words = re.findall(r"\w+", " ".join(line.text for line in lines).lower())
    is_word = words.count(rest.lower()) > 1 and (letter + rest).lower() not in words
    return " " if letter in _WORDS_OF_ONE_LETTER and is_word else ""
