"""The titles of numbered clauses, which look like items of a list or like short sentences."""

import re
from collections.abc import Sequence
from itertools import pairwise

from summ_core.reading.layout.blocks import Block
from summ_core.reading.layout.reasons import LIST_ITEM
from summ_core.reading.layout.wraps import BULLET

_SMALL_WORDS = "of and or the to for in on with from by this a &"
_WORD = rf"[A-Z][\w'’/-]*+[,;]?\s(?:(?:{_SMALL_WORDS.replace(' ', '|')}|\d+)\s){{0,4}}"
# The last word is too long for "Dr.", and with a stop it is not in capitals, as a warning is.
_TITLE = re.compile(
    rf"(?:{_WORD}){{0,8}}(?:[A-Z][\w'’/-]*$|[A-Z][a-z'’/-][\w'’/-]+\.(?:$|\s+(?=[\"“(]?[A-Z])))"
)
_FEWEST = 3  # a document titles its clauses as a habit, or not at all


def clause_titles(blocks: Sequence[Block], reasons: Sequence[str]) -> dict[int, int]:
    """Where the title ends, by block: "4. Termination. Either side may…", or "4. Termination"."""
    titles: dict[int, re.Match[str]] = {}
    for index, (block, following) in enumerate(pairwise([*blocks, Block("")])):
        number = block.text[0].isdigit() and BULLET.match(block.text)
        if not number or reasons[index] not in ("", LIST_ITEM):
            continue
        title = _TITLE.match(block.text, number.end())
        if title and (title.end() < len(block.text) or _heads(following.text, reasons, index)):
            titles[index] = title
    is_habit = len({title[0].strip() for title in titles.values()}) >= _FEWEST
    return {index: title.end() for index, title in titles.items() if is_habit}


def _heads(following: str, reasons: Sequence[str], index: int) -> bool:
    """Whether prose follows, and not the next number, and the block is not the end of a list."""
    is_next = following[:1].isdigit() and BULLET.match(following)
    ends_list = index > 0 and reasons[index - 1] == LIST_ITEM
    return bool(following) and reasons[index + 1] == "" and not (is_next or ends_list)
