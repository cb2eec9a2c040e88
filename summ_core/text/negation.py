"""A sentence's clauses, and which of them are negated."""

import re
from functools import cache
from typing import NamedTuple

from summ_core.reading.document import Span
from summ_core.text.scripts import UNSPACED
from summ_core.text.terms import is_stop_word, stems_of

_NEGATIONS = {
    "en": r"not(?! only| just)|no(?!\.? ?\d| doubt| matter| (?:more|less|fewer|later) than)|never"
    r"|none|nobody|nothing|nowhere|neither|nor|cannot|without|\w+n['’]t"
    r"|(?:ca|do|does|did|is|are|was|were|has|have|had|wo|[cw]ould|should)nt",
    "de": r"nicht(?! nur)|nichts|nie|niemals|niemand|kein(?:e[mnrs]?)?|ohne|weder",
    "fr": r"ne|n(?=['’])|pas|jamais|aucune?|rien|sans|ni",
    "es": r"no|nunca|jamás|nadie|nada|ningún|ningun[oa]|sin|ni|tampoco",
    "pt": r"não|nunca|jamais|ninguém|nada|nenhuma?|sem|nem",
    "it": r"non|mai|nessun[oa]?|niente|nulla|senza|né",
    "nl": r"niet|geen|nooit|niemand|niets|zonder|noch",
    "ru": r"не|нет|ни|никогда|нельзя|без",
    "other": r"nie|ne|nu|nem|ikke|inte|ei|değil|tidak|không|δεν|не|لا|لم|لن|ليس|לא|नहीं|not",
}
_UNSPACED_NEGATIONS = "[不没沒未无無]|ない|なかっ|ません|ไม่|않"
# These may stand for a negation in a paraphrase, but are too often something else to count as one.
_HINTS = re.compile(
    r"\b(?:fail|refus|declin|den[iy]|lack|reject|dismiss|avoid|prevent|ban|prohibit|forbid|stop"
    r"|un(?!der|i[a-z]|til)[a-z]{4}|non|in(?:[a-z]+ble|suff|adeq)|rule[sd]? out|yet\b|only\b|few\b"
    r"|little\b|hardly|barely|rarely|instead|rather|despite|against|absen|free\b|miss|doubt)"
)
_CLAUSE_END = re.compile(
    r"(?i)[,;:](?!\d)|[()“”\"—，；。]| [-–] "
    r"|\b(?:but|and|while|whereas|al?though|because|which|who|that|after|when|if|as|so)\b"
    r"|\b(?=without\b)"  # which denies only what follows it
)
_CONDITION = re.compile(r"(?i)\b(?:if|when)\b[^,;:]{0,200}$")  # it goes on past "and" or "but"
_WORD = re.compile(rf"{UNSPACED}|[^\W\d_]+(?:['’]t\b)?")


class Clause(NamedTuple):
    stems: frozenset[str]
    negation: Span | None
    denied: tuple[str, ...]  # the stems that follow the negation, or else those before it
    hints: frozenset[str]  # words that may stand for a negation
    is_condition: bool  # "if it does not rain" denies no statement that it rains


def negates(text: str, language: str) -> bool:
    return _negation(language).search(text) is not None


def clauses_of(text: str, language: str) -> list[Clause]:
    cuts = [at for found in _CLAUSE_END.finditer(text) for at in found.span()]
    edges = [0, *cuts, len(text)]
    return [_clause(text, span, language) for span in zip(edges[::2], edges[1::2], strict=True)]


def content_stems(text: str, language: str) -> list[str]:
    words = _WORD.findall(_negation(language).sub(" ", text).lower())
    return stems_of([word for word in words if not is_stop_word(word, language)], language)


def _clause(text: str, span: Span, language: str) -> Clause:
    start, end = span
    stems = content_stems(text[start:end], language)
    hints = frozenset(_HINTS.findall(text[start:end].lower()))
    is_condition = _CONDITION.search(text, 0, start) is not None
    if not (found := _negation(language).search(text, start, end)):
        return Clause(frozenset(stems), None, (), hints, is_condition)
    denied = content_stems(text[found.end() : end], language) or stems[::-1]
    return Clause(frozenset(stems), found.span(), tuple(denied), hints, is_condition)


@cache
def _negation(language: str) -> re.Pattern[str]:
    words = _NEGATIONS.get(language, _NEGATIONS["other"])
    return re.compile(rf"(?i)(?<![\w-])(?:{words})(?![\w-])|{_UNSPACED_NEGATIONS}")
