"""Which blocks are not prose, told by their shape where the markup says nothing."""

import re
from collections.abc import Sequence
from itertools import pairwise

from numpy import median

from summ_core.reading.layout.blocks import Block, size_of
from summ_core.reading.layout.reasons import (
    CAPTION,
    CODE,
    CONTENTS,
    HEADING,
    LINK,
    LIST_ITEM,
    PROSE,
    TABLE,
    UNTICKED,
)
from summ_core.reading.layout.wraps import BULLET, EMOJI, EMPTY_BOXES, TICKED_BOXES, is_finished

_LONGEST_HEADING, _LONGEST_STOPPED_HEADING = 20, 12  # words
_SHORTEST_REMARK = 5  # words; a shorter line with no stop says too little to stand for itself
_LONG_ANSWER = 25  # words; where most paragraphs are longer, they are no list of answers
CAPTION_START = re.compile(
    r"(?:Fig(?:ure|ura|uur|\.)|Tab(?:le|leau|elle|ella|el|la|ela|\.)|Abb(?:ildung|\.)|Chart|Exhibit"
    r"|Рис(?:унок|\.)|Таблица|FIG(?:URE|\.)|TABLE|[图表図]) ?[\dIVX]+(?:[.-]\d+)*[a-z]?"
    r"(?: ?[:：|–—]|\.? [^a-zа-я\d(]|\.?$)|(?:Photo|Image|Source|Credit|Foto|Quelle)(?: credit)?: "
)
_LEADER_DOTS = re.compile(r"(?:\. ?){4}\s*[\divx]+$|…{2}\s*[\divx]+$")
_CODE = re.compile(
    r"(?:def|class|function) \w+ ?[(:{]|import [\w.]+(?: as \w+)?;?$|from [\w.]+ import |#include"
    r"|>>> |\$ [a-z]|[\w.\[\]]+ [-+:]?= \S+(?: \S+){0,6}(?<!\.)$|.*\{$|\}[;)]*$"
    # Prose has brackets too, but code has no four plain words in a row outside its strings.
    r"|(?![^\"'/#]*?(?:\b[A-Za-z]+ ){4})(?:[\w.]+\(.*\);?|.*\);|(?:for|if|while) .*[(=<>\[].*:)$"
)
_NUMBER = re.compile(r"(?<!\S)[-+−(€$£]?\d[\d.,%)]*(?!\S)")
_WORDLESS = re.compile(rf"(?:https?://\S++|[#@]\w++|[\s{EMOJI}\u200d\ufe0f])++")
_EMPTY_BOX = re.compile(rf"[{EMPTY_BOXES}]|\[[ _]?\](?!\S)")
_TICKED_BOX = re.compile(rf"[{TICKED_BOXES}]|\[[xX]\]")
_CHAPTER = re.compile(r"(?i:chapter|book|part|act|scene) [IVXLC\d]+\.")
_LEADS_ON = re.compile(r"(?:[;,:—]|[;,] \w{1,4})$")
_LIMB_MARK = re.compile(r"\(?[a-z]+\)|\d+\.\d")
# People write these in remarks, and headlines leave them out.
_REMARK = re.compile(
    r"^[a-z]+ |[a-z]{3}[.!?] +\w|^(?!(?:What|Why|How|Who|When|Where)\b).*\b(?:I|[Ww]e|[Mm]y|me"
    r"|[Pp]lease|would|should|too|was|were|[Ii]t['’]s|\w+n['’]t|very|really|always|never)\b"
)


def looks_like_code(line: str) -> bool:
    return len(line) < 200 and _CODE.match(line) is not None


def is_contents_line(line: str) -> bool:
    """Whether a row of dots leads to a page's number."""
    return not line.endswith(".") and _LEADER_DOTS.search(line[-30:]) is not None


def ends_in_box(text: str, boxes: str = TICKED_BOXES) -> bool:
    """Whether it is a statement of a form, with its checkbox after its stop."""
    return text[-1] in boxes and is_finished(text[:-1].rstrip())


def reasons_by_shape(blocks: Sequence[Block], typeset: bool) -> list[str]:
    """Each block's reason, its own or its shape's; "" for prose."""
    reasons = [*map(_reason, blocks)]
    for index, (block, following) in enumerate(pairwise(blocks)):
        number = block.text[:9].partition(" ")[0].rstrip(".")
        if reasons[index] == LIST_ITEM and following.text.startswith(f"{number}."):
            reasons[index] = HEADING if number[0].isdigit() else LIST_ITEM  # "4. Ending", above 4.1
    unstopped = [n for n, why in enumerate(reasons) if why == HEADING and not blocks[n].reason]
    if unstopped:
        for index in _remarks(blocks, reasons, unstopped, typeset):
            reasons[index] = ""
    return reasons


def _reason(block: Block) -> str:
    if block.reason in ("", PROSE, LIST_ITEM) and _is_unticked(block.text):
        return UNTICKED
    return _given(block) if block.reason else _shape(block.text)


def _is_unticked(text: str) -> bool:
    """Whether an empty box opens it, or stands after its stop. Among ticked ones, it is kept."""
    bullet = BULLET.match(text)
    has_box = _EMPTY_BOX.match(text) or (bullet and _EMPTY_BOX.search(text, 0, bullet.end() + 1))
    return bool(has_box or ends_in_box(text, EMPTY_BOXES)) and not _TICKED_BOX.search(text)


def _given(block: Block) -> str:
    if block.reason == PROSE and _WORDLESS.fullmatch(block.text):
        return LINK
    longest = _LONGEST_STOPPED_HEADING if block.text.endswith(".") else 2 * _LONGEST_HEADING
    is_misstyled = block.reason == HEADING and size_of(block.text) > longest
    return "" if block.reason == PROSE or is_misstyled else block.reason


def _shape(text: str) -> str:
    if _WORDLESS.fullmatch(text):
        return LINK
    if is_contents_line(text):
        return CONTENTS
    if CAPTION_START.match(text):
        return CAPTION
    if is_finished(text) or ends_in_box(text):
        return HEADING if _CHAPTER.fullmatch(text) else ""
    words, bullet = len(text.split()), BULLET.match(text)
    is_limb = bullet and _LIMB_MARK.match(text) and text[bullet.end() :][:1].islower()
    if not is_limb and looks_like_code(text):
        return CODE
    if len(_NUMBER.findall(text, bullet.end() if bullet else 0)) >= max(2, words / 2):
        return TABLE
    if words > _LONGEST_HEADING or len(text) > 10 * _LONGEST_HEADING or "。" in text:
        return ""
    if is_limb or (_LEADS_ON.search(text[-8:]) and (bullet or words >= _SHORTEST_REMARK)):
        return ""
    if bullet:
        says_enough = words > _SHORTEST_REMARK and not _is_titled(text)
        return "" if says_enough and not text[0].isdigit() else LIST_ITEM
    return HEADING


def _remarks(
    blocks: Sequence[Block], reasons: list[str], unstopped: list[int], typeset: bool
) -> list[int]:
    """Those of the short lines with no full stop that are not headings after all."""
    unmarked = [block.text for block in blocks if block.reason in ("", PROSE)]
    stopped = [text for text in unmarked if is_finished(text)]
    if sum(map(len, stopped)) <= sum(map(len, unmarked)) / 4:
        return unstopped  # where nothing ends in a full stop, the lack of one marks no heading
    if typeset:
        return []
    plain = [index for index in unstopped if not _is_titled(blocks[index].text)]
    sizes = {index: size_of(blocks[index].text) for index in plain}
    below_title = [size for index, size in sizes.items() if index > 0]
    # A heading heads something, so two of these lines in a row, or one at the end, tell.
    are_bunched = any(n + 1 in sizes or n + 1 == len(blocks) for n in sizes if n > 0)
    is_answers = bool(
        len(below_title) >= len(unmarked) / 7
        and median(below_title) >= _SHORTEST_REMARK - (2 if are_bunched else 1)
        and median([*map(size_of, stopped)]) <= _LONG_ANSWER
        and HEADING not in (block.reason for block in blocks[1:])
    )
    if is_answers and (len(below_title) > 1 or len(plain) >= max(2, len(unmarked) / 3)):
        return plain
    long = {index for index, size in sizes.items() if size >= _SHORTEST_REMARK}

    def is_remark(index: int) -> bool:
        heads_nothing = index + 1 == len(blocks) or reasons[index + 1] == HEADING
        in_run = any({first, first + 1, first + 2} <= long for first in range(index - 2, index + 1))
        is_worded_so = _REMARK.search(blocks[index].text) is not None
        if index == 0:
            return in_run or (is_answers and is_worded_so)
        return in_run or is_worded_so or (heads_nothing and index > 2)

    return [index for index in long if is_remark(index)]


def _is_titled(text: str) -> bool:
    """In capitals, or With Each Long Word Capitalised."""
    words = [word for word in text.split() if len(word) > 3 and word[0].isalpha()]
    capitals = sum(word[0].isupper() for word in text.split())
    return capitals > max(1, len(text.split()) / 2) and all(word[0].isupper() for word in words)
