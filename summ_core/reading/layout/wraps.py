"""Telling a line that was wrapped from a line that ends its paragraph."""

import re
from itertools import pairwise

from summ_core.reading.document import Span

# Ranges, for a [class]. The boxes of a form are left out, since they belong to what follows them.
EMOJI = "\u231a-\u23ff\u2600-\u260f\u2613-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff"
LINE = re.compile(r"\S(?:[^\n]*\S)?")
BULLETS, EMPTY_BOXES, TICKED_BOXES = "•◦▪‣●○■", "☐", "☒☑"
BULLET = re.compile(
    rf"(?:[-*+{BULLETS}] +)?(?:[{EMPTY_BOXES}{TICKED_BOXES}]\ufe0f?\s*|\[[ xX_]?\]\s+)"
    r"|(?:[-*+–]|\(?\d{1,3}[.)]|\(?(?:[a-z]|[ivx]{2,4})\)|\([A-Z]\))\s+"
    rf"|[{BULLETS}·\uf0b7\uf0a7]\s*"
    r"|\d{1,2}(?:\.\d{1,2}){2,4}\s+|\d{1,2}(?:\.\d{1,2})*\([a-z]{1,4}\)\s+"
    r"|\d{1,2}(?:\.\d{1,2}){1,4}(?:\.\s+|\s+(?=[“\"(]?[A-ZÀ-ÞА-Я](?:[a-zß-ÿа-я]| [a-z])))"
)
# After its stop a sentence may have closing marks, citation marks and emoji.
_FINISHED = re.compile(
    r"[.!?…。！？।؟۔።։](?:[\s\"'”“’»«」』)\]]|\[[^\[\]]{1,30}\]|(?<=[⁰¹²³⁴-⁹]),"
    rf"|[⁰¹²³⁴-⁹⁻⁽⁾†‡*{EMOJI}\ufe0f\u200d])*"
    r"(?:(?<=\D\D)\d{1,3}(?:[,–-]\d{1,3})*)?$"
)
_BLOCK = re.compile(r"\S[^\n]*+(?:\n[^\S\n]*+\S[^\n]*+)*+")  # lines with no blank one between
_NEXT_WORD = re.compile(r"[^\s\u2e80-\u9fff]+|.")
_STOP = re.compile(r"[.!?。！？।؟](?!\w)(?<!\b[A-Z][A-Za-z]\.)|[。！？]")  # not that of "Dr."
_CUT_SHORT = re.compile(r"\b(?:the|an?|of|and|or|to|that|its|their|by|from)$")
LIMB_END = re.compile(r"[;,](?: \w{1,4})?$")  # "; or"
_NARROWEST, _WIDEST = 20, 200  # characters at which anyone wraps


def is_finished(text: str) -> bool:
    """Whether the text ends as a sentence does, a footnote mark aside."""
    return text.endswith((".", '."', ".”")) or _FINISHED.search(text[-50:]) is not None


def is_cut_short(text: str) -> bool:
    """Whether it ends in a word that no sentence ends in."""
    return _CUT_SHORT.search(text[-9:]) is not None


def split_paragraphs(text: str) -> list[Span]:
    """Paragraphs, whether parted by blank lines, kept one a line, or hard-wrapped."""
    lines = list(LINE.finditer(text))
    adjacent = {
        number: (above[0], line[0])
        for number, (above, line) in enumerate(pairwise(lines), start=1)
        if text.count("\n", above.end(), line.start()) == 1
    }
    if not adjacent:
        return [line.span() for line in lines]
    breaks = list(adjacent.values())
    cased = _case_tells(lines, breaks)
    margin = _margin(breaks, cased)
    paragraphs: list[Span] = []
    for number, line in enumerate(lines):
        if number in adjacent:
            start = paragraphs[-1][0]
            in_list, first = bool(BULLET.match(text, start)), start == lines[number - 1].start()
            if _is_wrap(*adjacent[number], margin, in_list, first, cased):
                paragraphs[-1] = (start, line.end())
                continue
        paragraphs.append(line.span())
    return paragraphs


def paragraphs_as_read(text: str) -> list[Span]:
    """With the evident wraps too. Stored text is cut without them, as it was when it was saved."""
    going_on = set()
    for block in (block for block in _BLOCK.finditer(text) if "\n" in block[0]):
        for lines in _items(list(LINE.finditer(text, *block.span()))):
            going_on |= {lines[at].start() for at in _evident_wraps([line[0] for line in lines])}
    paragraphs: list[Span] = []
    for start, end in split_paragraphs(text):
        paragraphs.append((paragraphs.pop()[0] if start in going_on else start, end))
    return paragraphs


def _items(block: list[re.Match[str]]) -> list[list[re.Match[str]]]:
    """The lines, item by item. A lone number in mid-sentence, after "section", opens none."""
    items = [block[:1]]
    numbered = sum(line[0][0].isdigit() and bool(BULLET.match(line[0])) for line in block)
    for above, line in pairwise(block):
        is_word = line[0][0].isdigit() and numbered == 1 and above[0][-1].islower()
        if BULLET.match(line[0]) and not is_word:
            items.append([])
        items[-1].append(line)
    return items


def _evident_wraps(lines: list[str]) -> list[int]:
    """Those that go on from the last, in lines that are a full paragraph by their own look.

    Code or a list elsewhere in the text can hide the margin and the use of capitals.
    """
    longest = max(map(len, lines))
    broken = [above for above, line in pairwise(lines) if line[0].islower() or is_cut_short(above)]
    is_item = BULLET.match(lines[0])
    if not broken or any(map(is_finished, broken)) or (lines[0][0].islower() and not is_item):
        return []
    is_full = max(2 * _NARROWEST, 0.7 * longest) <= min(map(len, lines[:-1])) <= _WIDEST
    ends = (
        is_finished(lines[-1])
        or lines[-1].endswith(":")
        or (is_item and LIMB_END.search(lines[-1]))
    )
    if not (is_full and ends):
        return []
    return [
        number
        for number, (above, line) in enumerate(pairwise(lines), start=1)
        if not is_finished(above)
        and (line[0].islower() or is_cut_short(above) or _reach(above, line) > 0.9 * longest)
    ]


def _reach(above: str, line: str) -> int:
    """How long the line above would be if it took one more word."""
    word = _NEXT_WORD.match(line)
    return len(above) + 1 + (word.end() if word else 0)


def _case_tells(lines: list[re.Match[str]], breaks: list[tuple[str, str]]) -> bool:
    """Whether a line's first letter tells if it goes on from the last: not in jotted answers."""
    if not any(_STOP.search(line[0]) for line in lines):
        return False
    openings = [lines[0][0], *(line for above, line in breaks if is_finished(above))]
    return sum(line[0].islower() for line in openings) < len(openings) / 4


def _margin(breaks: list[tuple[str, str]], cased: bool) -> float:
    """The reach that forces a wrap, learnt from breaks within sentences; infinite if none does."""
    sure = [
        (above, line)
        for above, line in breaks
        if (not line[0].isupper() or (cased and above.isupper()))
        and len(above) >= _NARROWEST / 2
        and not (is_finished(above) or BULLET.match(line))
    ]
    if len(sure) <= len(breaks) / 8:
        return float("inf")
    reaches = sorted(_reach(*pair) for pair in sure)
    usual = reaches[len(reaches) // 2]
    lengths = (len(line) for pair in breaks for line in pair)
    widest = max((length for length in lengths if length < 1.2 * usual), default=0)
    longest = max(len(line) for pair in breaks for line in pair)
    if not cased and reaches[len(reaches) // 5] < max(longest, 2 * _NARROWEST):
        return float("inf")
    margin = min(max(reaches[len(reaches) // 20], 0.7 * usual), widest + 1)
    return margin if _NARROWEST <= margin <= _WIDEST else float("inf")


def _is_wrap(above: str, line: str, margin: float, in_list: bool, first: bool, cased: bool) -> bool:
    reach, closed = _reach(above, line), is_finished(above) or above.endswith(":")
    if BULLET.match(line):  # or a dash or a number that a wrap put first
        return reach >= margin and not (closed or in_list)
    if closed:
        return reach >= margin
    # A short first line may be a heading; a later one is only ragged.
    goes_on = above.endswith(",") or (line[0].islower() and (cased or is_cut_short(above)))
    return bool(goes_on) or reach >= margin * (1 if first else 0.7)
