"""The markers of a list that only their series gives away: "A." may be an initial, "o" a word."""

import re
from collections.abc import Iterable

from summ_core.reading.layout.wraps import BULLETS, EMOJI

_GAP = r"[^\S\n]"
ORNAMENTS = "➢➤➔▶►▸❖◆❑✓✔"  # these are bullets wherever they open a line
MARKER_LIKE = re.compile(
    rf"(\(?(?:[A-Za-z]|[ivx]{{2,5}}|[IVX]{{2,5}})[.)]|[-=]>|[o—→⇒»{ORNAMENTS}{EMOJI}]\ufe0f?){_GAP}"
)
_OPENS_LINE = re.compile(rf"\n{_GAP}*+{MARKER_LIKE.pattern}")
_SURELY_FIRST = re.compile(r"[ai]\.|A\)|\(?I\)")
_FIRST_AFTER_COLON = re.compile(r"[AI]\.|o|[^\w(].*")
_PICTURE = re.compile(rf"(?![{ORNAMENTS}])[{EMOJI}]")
_BEFORE_PICTURE = re.compile(rf"\n(?<!\n\n)(?={_GAP}*+{_PICTURE.pattern}\ufe0f?{_GAP}+\w)")
_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_ROMAN = [tens + units for tens in ("", "x", "xx", "xxx") for units in _UNITS]
_LONGEST_ITEM = 4000  # characters


def with_plain_markers(text: str) -> str:
    """A working copy of the same length, in which each such list has markers that BULLET knows."""
    text = f"\n{text}"
    firsts = _listed(text)
    styles = list(dict.fromkeys(firsts.values()))
    parts, at = [], 1
    for (start, end), first in sorted(firsts.items()):
        # Each style has a bullet of its own, so that a list within a list stays one.
        plain = "a)" if first == "a." else BULLETS[-1 - styles.index(first) % 4]
        parts += [text[at:start], plain.ljust(end - start)]
        at = end
    return "".join([*parts, text[at:]])


def plain_lines(lines: Iterable[str]) -> list[str]:
    return with_plain_markers("\n".join(line.replace("\n", " ") for line in lines)).split("\n")


def says_something(marker: str) -> bool:
    """Whether it belongs in a quotation of its item, as a cross or a warning sign does."""
    return _PICTURE.match(marker) is not None


def with_pictures_apart(text: str) -> str:
    """A blank line above each line that opens with such a sign, or it may end the last sentence."""
    return _BEFORE_PICTURE.sub("\n\n", text)


def _listed(text: str) -> dict[tuple[int, int], str]:
    """The span of each marker, with the first marker of its list."""
    firsts: dict[tuple[int, int], str] = {}
    awaited: dict[str, tuple[re.Match[str], str]] = {}  # by the marker that would come next
    for found in _OPENS_LINE.finditer(text):
        marker = found[1]
        last, first = awaited.pop(marker, (None, ""))
        if marker[0] in ORNAMENTS:
            firsts[found.span(1)] = marker
        elif last and _is_one_list(text, last, found):
            firsts[last.span(1)] = firsts[found.span(1)] = first
            awaited[_after(marker, first)] = found, first
        is_led_in = text[max(found.start() - 20, 0) : found.start()].rstrip().endswith((":", "："))
        if _SURELY_FIRST.fullmatch(marker) or (is_led_in and _FIRST_AFTER_COLON.fullmatch(marker)):
            awaited[_after(marker, marker)] = found, marker
    return firsts


def _is_one_list(text: str, last: re.Match[str], found: re.Match[str]) -> bool:
    """A count may go on after other paragraphs, but a sign that merely comes again may not."""
    if found.start() - last.end() > _LONGEST_ITEM:
        return False
    return last[1] != found[1] or "\n\n" not in text[last.end() : found.start()].strip()


def _after(marker: str, first: str) -> str:
    """The next marker of the list that began with `first`."""
    label, counting = marker.strip("(.)"), first.strip("(.)").lower()
    if counting == "a":
        return marker.replace(label, chr(ord(label) + 1))
    if counting == "i":
        following = _ROMAN[(_ROMAN.index(label.lower()) + 1) % len(_ROMAN)]
        return marker.replace(label, following.upper() if label.isupper() else following)
    return marker
