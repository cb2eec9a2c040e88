"""Blocks to a document. Every format ends here, with what its markup already told."""

import re
from collections.abc import Iterable, Sequence
from itertools import chain

from summ_core.reading import limits
from summ_core.reading.dates import stated_date
from summ_core.reading.document import Aside, Document
from summ_core.reading.layout.blocks import Block, listed, size_of, tidy
from summ_core.reading.layout.clause_titles import clause_titles
from summ_core.reading.layout.markers import plain_lines, says_something, with_plain_markers
from summ_core.reading.layout.reasons import CAPTION, CODE, HEADING, LIST_ITEM, MARKER, PROSE, TABLE
from summ_core.reading.layout.sections import with_sections
from summ_core.reading.layout.shapes import ends_in_box, reasons_by_shape
from summ_core.reading.layout.wraps import BULLET, LIMB_END, is_finished

Placed = tuple[int, Block]  # with the offset at which it begins

_LONGEST_CLAUSE = 100  # words; a longer one is more use to a summary limb by limb
_ABOVE_A_TITLE = (CODE, CAPTION)  # settings, a badge or a logo
_RUN_IN_HEADING = re.compile(r"(?:Abstract|ABSTRACT)(?:[.:] | ?[—–] ?)(?=\w)")


def compose(name: str, blocks: Iterable[Block], title: str = "", date: str = "") -> Document:
    """A document of the blocks, with a blank line between them."""
    placed: list[Placed] = []
    end = 0
    for block in chain.from_iterable(map(_with_items_apart, blocks)):
        text = tidy(block.text)
        text = text.strip() if block.reason in (CODE, TABLE) else " ".join(text.split())
        if text:
            placed.append((end, block._replace(text=text)))
            end += len(text) + 2
            limits.check(name, end, limits.CHARACTERS, "characters a document")
            limits.check(name, len(placed), limits.SENTENCES, "sentences")
    return laid_out(name, "\n\n".join(block.text for _, block in placed), placed, title, date)


def _with_items_apart(block: Block) -> list[Block]:
    """A list that was typed under its colon with mere line breaks, as a block for each item."""
    lead_in, *rest = re.split(r"(?<=:)[ \t]*\n", block.text, maxsplit=1)
    lines = [line.strip() for text in rest for line in text.split("\n") if line.strip()]
    if block.reason not in ("", PROSE) or block.places or len(lines) < 2:
        return [block]
    blocks = [Block(lead_in, block.reason)]
    for line, plain in zip(lines, plain_lines([lead_in, *lines])[1:], strict=True):
        item, has_marker = Block(line, block.reason), BULLET.match(plain)
        if not (has_marker or (line[0].isupper() and is_finished(line))):
            return [block]
        blocks.append(item if has_marker else listed(item))
    return blocks


def laid_out(
    name: str,
    text: str,
    placed: Sequence[Placed],
    title: str = "",
    date: str = "",
    typeset: bool = False,
) -> Document:
    """A document of a text and its blocks. A typeset page has labels that look like remarks."""
    plain = with_plain_markers(text)
    if plain != text:
        placed = [(at, b._replace(text=plain[at : at + len(b.text)])) for at, b in placed]
    text, placed = _with_whole_clauses(text, placed)
    blocks = [block for _, block in placed]
    reasons = with_sections(blocks, reasons_by_shape(blocks, typeset))
    asides: list[Aside] = []
    titles = clause_titles(blocks, reasons)
    for index, ((start, block), reason) in enumerate(zip(placed, reasons, strict=True)):
        end = start + len(block.text)
        bullet = BULLET.match(block.text)
        if bullet and reason in ("", LIST_ITEM) and not says_something(text[start]):
            asides.append((start, start + bullet.end(), MARKER))
            if index in titles:
                asides.append((start + bullet.end(), start + titles[index], HEADING))
            start = asides[-1][1]
        elif not reason and (label := _RUN_IN_HEADING.match(block.text)):
            asides.append((start, start + label.end(), HEADING))
        if reason and start < end:
            asides.append((start, end, reason))
        elif ends_in_box(block.text):
            asides.append((end - 1, end, MARKER))
    first = next((at for at, reason in enumerate(reasons) if reason not in _ABOVE_A_TITLE), None)
    if not title and first is not None and reasons[first] == HEADING:
        title = text[placed[first][0] :][: len(blocks[first].text)].strip("# ")
    return Document(
        name,
        text,
        " ".join(tidy(title).split()),
        set_aside=tuple(asides),
        date=date or stated_date(name, text),
        places=tuple((at + offset, place) for at, b in placed for offset, place in b.places),
    )


def _with_whole_clauses(text: str, placed: Sequence[Placed]) -> tuple[str, list[Placed]]:
    """A sentence set out as a list, "if it: (a) fails; or (b) ends.", as one block again."""
    parts: list[str] = []
    whole: list[Placed] = []
    at = index = 0
    while index < len(placed):
        start, block = placed[index]
        if count := _limbs(placed, index):
            last_start, last = placed[index + count]
            end = last_start + len(last.text)
            limbs = text[start + len(block.text) : end].replace("\n", " ")
            parts += [text[at : start + len(block.text)], limbs]
            block = block._replace(text=block.text + limbs)
            at = end
        whole.append((start, block))
        index += count + 1
    return "".join([*parts, text[at:]]), whole


def _limbs(placed: Sequence[Placed], lead: int) -> int:
    """How many blocks after this one finish its sentence."""
    opening = placed[lead][1]
    if opening.reason not in ("", PROSE) or not opening.text.endswith((":", "—")):
        return 0
    words, goes_on = size_of(opening.text), False
    for count, (_, limb) in enumerate(placed[lead + 1 : lead + _LONGEST_CLAUSE // 2], start=1):
        bullet = BULLET.match(limb.text)
        rest = limb.text[bullet.end() :] if bullet else limb.text
        words += size_of(limb.text)
        goes_on = goes_on or rest[:1].islower() or bool(LIMB_END.search(rest[-8:]))
        is_limb = not limb.text[0].isdigit() if bullet else count > 1 and rest[:1].islower()
        if limb.reason not in ("", PROSE) or not is_limb or words > _LONGEST_CLAUSE:
            return 0
        if is_finished(rest):
            return count if goes_on and count > 1 else 0
    return 0
