"""What every reader makes of its markup: paragraphs, some with a reason to set them aside."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from summ_core.reading.layout.notation import without_edges
from summ_core.reading.layout.reasons import HIDDEN, PROSE, TABLE, UNTICKED
from summ_core.reading.layout.wraps import BULLETS, EMPTY_BOXES, TICKED_BOXES, is_finished

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\xad\u200b\u200e\u200f\u2060\ufeff\ud800-\udfff]")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_SHORTEST_SENTENCE, _SHORTEST_UNSTOPPED = 3, 7  # words, in a cell


class Block(NamedTuple):
    text: str
    reason: str = ""
    places: tuple[tuple[int, str], ...] = ()  # as a Document's, with offsets into this text


def tidy(text: str) -> str:
    """Accents composed, ligatures spelled out, and invisible characters dropped."""
    if not text.replace("\n", " ").isprintable():
        text = without_edges(_INVISIBLE.sub("", _TERMINAL_COLOUR.sub("", text)))
    if unicodedata.is_normalized("NFKC", text):
        return text
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return unicodedata.normalize("NFC", text)


def size_of(text: str) -> int:
    """Roughly how many words, in scripts without spaces too."""
    return max(len(text.split()), len(text.encode(errors="replace")) // 12)


def listed(block: Block, depth: int = 0) -> Block:
    """An item of a list. Its bullet shows its depth, and so which item it falls under."""
    text = block.text.strip()
    return block._replace(text=f"{BULLETS[depth % len(BULLETS)]} {text}") if text else block


def depth_in(attribute: str) -> int:
    return int(attribute) if attribute.isdecimal() else 0


def chosen(entries: Sequence[str], number: int | str) -> str:
    """What a drop-down list shows. A list with no valid choice shows nothing."""
    return next((entry for at, entry in enumerate(entries) if str(at) == str(number)), "")


def checkbox(is_ticked: bool) -> str:
    return "☒ " if is_ticked else "☐ "


def with_reason(blocks: Iterable[Block], reason: str) -> list[Block]:
    """The blocks set aside for a reason, if there is one. What is hidden stays hidden."""
    return [b._replace(reason=reason) if reason and b.reason != HIDDEN else b for b in blocks]


def row_blocks(cells: Sequence[Sequence[Block]]) -> Iterator[Block]:
    """A table's row. A cell that holds sentences is prose, as is a lone cell: a frame."""
    if len(cells) == 1:
        yield from cells[0]
        return
    texts = {block.text.strip() for cell in cells for block in cell}
    is_unticked = texts & {*EMPTY_BOXES, "□", "[ ]"} and texts.isdisjoint([*TICKED_BOXES, "[x]"])
    reason = UNTICKED if is_unticked else PROSE
    data: list[str] = []
    for cell in cells:
        if any(map(_is_prose, cell)):
            yield from _data_row(data)
            yield from (b._replace(reason=reason) if _is_prose(b) else b for b in cell)
            data = []
        else:
            yield from (block for block in cell if block.reason == HIDDEN)
            data.append(" ".join(w for b in cell if b.reason != HIDDEN for w in b.text.split()))
    yield from _data_row(data)


def _data_row(cells: list[str]) -> Iterable[Block]:
    return [Block(" | ".join(cells), TABLE)] if any(cells) else []


def _is_prose(block: Block) -> bool:
    return block.reason in ("", PROSE) and is_sentence(block.text)


def is_sentence(cell: str) -> bool:
    text = cell.strip()
    least = _SHORTEST_SENTENCE if is_finished(text) else _SHORTEST_UNSTOPPED
    is_worded = sum(map(str.isalpha, text[:200])) > len(text[:200]) / 2
    return size_of(text) >= least and is_worded
