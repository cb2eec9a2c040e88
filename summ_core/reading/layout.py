"""Which paragraphs are not prose. Every format ends here, with what its markup already told."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from summ_core.reading import limits
from summ_core.reading.document import Aside, Document
from summ_core.reading.wraps import BULLET, is_finished

HEADING, CAPTION, TABLE, CODE = "heading", "caption", "table", "code"
MARKER, LIST_ITEM, CONTENTS, REFERENCES = "list marker", "list item", "contents", "references"

_LONGEST_HEADING = 20  # words
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\xad\u200b\u2060\ufeff\ud800-\udfff]")
_LIGATURE = re.compile("[\ufb00-\ufb06]")
CAPTION_START = re.compile(
    r"(?:Fig(?:ure|ura|uur|\.)|Tab(?:le|leau|elle|ella|el|la|ela|\.)|Abb(?:ildung|\.)|Chart|Exhibit"
    r"|Рис(?:унок|\.)|Таблица|FIG(?:URE|\.)|TABLE|[图表図]) ?[\dIVX]+(?:[.-]\d+)*[a-z]?"
    r"(?: ?[:：|–—]|\.? [^a-zа-я\d(]|\.?$)|(?:Photo|Image|Source|Credit|Foto|Quelle)(?: credit)?: "
)
LEADER_DOTS = re.compile(r"(?:\. ?){4}\s*[\divx]+$|…{2}\s*[\divx]+$")
_CODE = re.compile(
    r"(?:def|class|function) \w+ ?[(:{]|import [\w.]+(?: as \w+)?;?$|from [\w.]+ import |#include"
    r"|>>> |\$ [a-z]|[\w.\[\]]+ [-+:]?= \S+(?: \S+){0,6}(?<!\.)$|[\w.]+\(.*\);?$|.*(?:\{|\);)$"
    r"|\}[;)]*$|(?:for|if|while) .*[(=<>\[].*:$"
)
_NUMBER = re.compile(r"(?<!\S)[-+−(€$£]?\d[\d.,%)]*(?!\S)")
_SECTION_NUMBER = r"(?:[\dIVX]+[.\d]* )?"
_CONTENTS_HEADING = re.compile(
    r"(?:(?:table of )?contents|inhalt(?:sverzeichnis)?|sommaire|table des matières|[ií]ndice"
    r"|sumário|inhoud(?:sopgave)?|содержание|оглавление):?",
    re.IGNORECASE,
)
_REFERENCES_HEADING = re.compile(
    _SECTION_NUMBER + r"(?:references?(?: list| and notes)?|bibliogra\w+|(?:works|literature) cited"
    r"|sources|literatur(?:verzeichnis)?|quellen|r[eé]f[eéê]r[eê]nc\w+(?: bibliogr\w+)?"
    r"|riferimenti(?: bibliografici)?|literatuur|referenties|(?:список )?литератур[аы]|参考文献):?",
    re.IGNORECASE,
)
_APPENDIX = re.compile(r"(?:Appendi|Annex|Anhang|Anexo|Bijlage|Приложение)", re.IGNORECASE)
_DATED = re.compile(r"\b(?:1[89]|20)\d\d[a-z]?\b|https?://|\bdoi\b")
_CITED_WORK = re.compile(r"\[\d+\] [A-Z]|[A-Z][\w'-]+, (?:[A-Z]\. ?)+[^()]{0,200}\(\d{4}\w?\)\. ")


class Block(NamedTuple):
    """A paragraph, with the reason to set it aside if the markup gives one."""

    text: str
    reason: str = ""


def tidy(text: str) -> str:
    """Accents composed, ligatures spelled out, and invisible characters dropped."""
    text = _INVISIBLE.sub("", text)
    if text.isascii():
        return text
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return unicodedata.normalize("NFC", text)


def looks_like_code(line: str) -> bool:
    return len(line) < 200 and _CODE.match(line) is not None


def compose(name: str, blocks: Iterable[Block], title: str = "") -> Document:
    """A document of the blocks, with a blank line between them."""
    placed: list[tuple[int, Block]] = []
    end = 0
    for text, reason in blocks:
        text = tidy(text).strip() if reason in (CODE, TABLE) else " ".join(tidy(text).split())
        if text:
            placed.append((end, Block(text, reason)))
            end += len(text) + 2
            limits.check(name, end, limits.CHARACTERS, "characters a document")
            limits.check(name, len(placed), limits.SENTENCES, "sentences")
    return laid_out(name, "\n\n".join(block.text for _, block in placed), placed, title)


def laid_out(name: str, text: str, placed: Sequence[tuple[int, Block]], title: str) -> Document:
    """A document of a text whose blocks begin at the given offsets."""
    blocks = [block for _, block in placed]
    reasons = _with_sections(blocks, _reasons(blocks))
    asides: list[Aside] = []
    for (start, block), reason in zip(placed, reasons, strict=True):
        end = start + len(block.text)
        if reason in ("", LIST_ITEM) and (bullet := BULLET.match(block.text)):
            asides.append((start, start + bullet.end(), MARKER))
            start += bullet.end()
        if reason and start < end:
            asides.append((start, end, reason))
    if not title and reasons[:1] == [HEADING]:
        title = blocks[0].text.strip("# ")
    return Document(name, text, " ".join(tidy(title).split()), set_aside=tuple(asides))


def _reasons(blocks: Sequence[Block]) -> list[str]:
    finished = [is_finished(block.text) for block in blocks]
    # Where nothing ends in a full stop, the lack of one marks no heading.
    unmarked = [(len(b.text), end) for b, end in zip(blocks, finished, strict=True) if not b.reason]
    punctuated = sum(size for size, end in unmarked if end) > sum(size for size, _ in unmarked) / 4
    return [
        block.reason or _reason(block.text, end, punctuated)
        for block, end in zip(blocks, finished, strict=True)
    ]


def _reason(text: str, finished: bool, punctuated: bool) -> str:
    if LEADER_DOTS.search(text[-30:]):
        return CONTENTS
    if CAPTION_START.match(text):
        return CAPTION
    if _CITED_WORK.match(text) and len(text) < 400 and _DATED.search(text):
        return REFERENCES
    if finished:
        return ""
    if looks_like_code(text):
        return CODE
    words, bullet = len(text.split()), BULLET.match(text)
    if len(_NUMBER.findall(text, bullet.end() if bullet else 0)) >= max(2, words / 2):
        return TABLE
    if words > _LONGEST_HEADING or len(text) > 10 * _LONGEST_HEADING or "。" in text:
        return ""
    return LIST_ITEM if bullet else HEADING if punctuated else ""


def _with_sections(blocks: Sequence[Block], reasons: list[str]) -> list[str]:
    """The reasons, with what follows "Contents" or "References" marked as such."""
    section = ""
    for index, block in enumerate(blocks):
        if _CONTENTS_HEADING.fullmatch(block.text.strip("# ")):
            section, reasons[index] = CONTENTS, HEADING
        elif _REFERENCES_HEADING.fullmatch(block.text.strip("# ")):
            dated = any(_DATED.search(after.text) for after in blocks[index + 1 : index + 4])
            section, reasons[index] = REFERENCES if dated else "", HEADING
        elif section and block.reason in ("", HEADING):
            section = section if _belongs(block, section) else ""
            reasons[index] = section or reasons[index]
    return reasons


def _belongs(block: Block, section: str) -> bool:
    if section == CONTENTS:
        return block.text[-1].isdigit()
    if block.reason == HEADING or _APPENDIX.match(block.text):
        return False
    return len(block.text.split()) < 30 or _DATED.search(block.text) is not None
