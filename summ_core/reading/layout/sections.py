"""The parts of a paper or a report that are written as prose, and are not its matter."""

import re
from collections.abc import Sequence

from summ_core.reading.layout.blocks import Block
from summ_core.reading.layout.reasons import (
    ACKNOWLEDGEMENTS,
    AUTHORS,
    CONTENTS,
    FOOTNOTE,
    HEADING,
    NOTICE,
    REFERENCES,
)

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
_NUMBERED_WORK = re.compile(r"\[\d+\] ")
_NUMBERED_NOTE = re.compile(r"(?:\d{1,2}|[⁰¹²³⁴-⁹]+ ?)[A-Z]")
_THANKS = (
    r"(?:acknowledge?ments?|danksagung|remerciements|agradecim\w+|ringraziamenti|благодарности"
    r"|author contributions|(?:declarations? of )?(?:competing|conflicts? of) interests?)"
)
_THANKS_HEADING = re.compile(rf"{_SECTION_NUMBER}{_THANKS}[.:]?", re.IGNORECASE)
_THANKS_RUN_IN = re.compile(
    rf"{_THANKS}(?:[.:]| ?[–—])|this (?:work|research) (?:was|is) .{{0,20}}(?:support|fund)ed\b",
    re.IGNORECASE,
)
_THANKFUL = re.compile(r"\b(?:thanks?|grateful|grants?|funded|supported)\b", re.IGNORECASE)
_OPENING = re.compile(
    r"(?:abstract|zusammenfassung|résumé|resumen|resumo)(?:$|[.:]| ?[–—-])|[1I]\.? introduction$",
    re.IGNORECASE,
)
_NOTICE = re.compile(
    r"(?:Copyright|COPYRIGHT) (?:©|\(c\)|c ?|\d{4})\W*\d*\b|©|Permission to (?:make|copy)\b"
    r"|(?:Open Access:? )?This (?:is an open.access article|(?:work|article|paper) is (?:licensed"
    r"|distributed|published|an open.access))|Authorized licensed use|arXiv:\d|ACM (?:ISBN|Refer)"
    r"|(?:Key ?words|KEYWORDS|Index Terms|CCS Concepts) ?[:—–]|\W?Corresponding [Aa]uthor\b"
    r"|(?:Manuscript r|R)eceived:? [^.]{0,30}\d{4}[;,./] ?(?i:revised|accepted)"
    r"|Publisher['’]s [Nn]ote|All rights reserved|Licensed under|[∗*†‡].{0,200}\w}?@\w"
    r"|.{0,100}\. (?:Copyright|©) ?(?:19|20)\d\d\b.{0,100}$"
)
_FRONT = 30  # blocks, within which a paper's abstract begins
_LONGEST_HEADING, _LONGEST_NOTICE = 80, 1500  # characters


def with_sections(blocks: Sequence[Block], reasons: list[str]) -> list[str]:
    """The reasons, with authors, notices and what follows "References" and the like marked."""
    for index in _authors(blocks, reasons):
        reasons[index] = AUTHORS
    section, past_references = "", False
    for index, block in enumerate(blocks):
        if opened := _opened(blocks, index):
            section, reasons[index] = opened, HEADING
            past_references = past_references or opened == REFERENCES
        elif block.reason in ("", HEADING):
            if past_references and _NUMBERED_WORK.match(block.text):
                section = REFERENCES
            elif past_references and _NUMBERED_NOTE.match(block.text):
                section = FOOTNOTE
            elif section and not _belongs(block, reasons[index], section):
                section = ""
            above = reasons[index - 1] if index else ""
            reasons[index] = section or _by_itself(block.text, above) or reasons[index]
    return reasons


def _opened(blocks: Sequence[Block], index: int) -> str:
    """The section that a block is the heading of, if it is one of these."""
    heading = blocks[index].text.strip("# ")
    if len(heading) > _LONGEST_HEADING:
        return ""
    if _CONTENTS_HEADING.fullmatch(heading):
        return CONTENTS
    if _THANKS_HEADING.fullmatch(heading):
        return ACKNOWLEDGEMENTS
    if heading.lower() in ("notes", "endnotes", "footnotes"):
        first = blocks[index + 1 : index + 2]
        return FOOTNOTE if first and _NUMBERED_NOTE.match(first[0].text) else ""
    if _REFERENCES_HEADING.fullmatch(heading):
        dated = any(_DATED.search(after.text) for after in blocks[index + 1 : index + 4])
        return REFERENCES if dated else ""
    return ""


def _belongs(block: Block, reason: str, section: str) -> bool:
    if section == CONTENTS:
        return block.text[-1].isdigit()
    if block.reason == HEADING or _APPENDIX.match(block.text):
        return False
    if section == REFERENCES:
        return len(block.text.split()) < 30 or _DATED.search(block.text) is not None
    return reason == "" or not block.text[0].isalnum() or block.text[0].islower()


def _by_itself(text: str, above: str) -> str:
    if _CITED_WORK.match(text) and len(text) < 400 and _DATED.search(text):
        return REFERENCES
    if text.startswith("[^") and "]: " in text[:30]:  # Markdown's
        return FOOTNOTE
    if _THANKS_RUN_IN.match(text) or (above == ACKNOWLEDGEMENTS and _THANKFUL.search(text)):
        return ACKNOWLEDGEMENTS
    return NOTICE if _NOTICE.match(text) and len(text) < _LONGEST_NOTICE else ""


def _authors(blocks: Sequence[Block], reasons: list[str]) -> list[int]:
    """What stands between a paper's title and its abstract, and is mostly names."""
    front = enumerate(blocks[:_FRONT])
    opening = next((index for index, block in front if _OPENING.match(block.text)), 0)

    def is_names(text: str) -> bool:
        words = [word for word in text.split() if word[0].isalpha() and "@" not in word]
        return sum(word[0].isupper() for word in words) >= 0.6 * len(words)

    between = (index for index in range(1, opening) if reasons[index] in ("", HEADING))
    return [index for index in between if is_names(blocks[index].text)]
