"""Whether two sentences that are much alike differ in a negation, a number, a sign or a date.

A detail that only one of them gives is no difference. Whether they are alike is for the caller to
know: sentences on different subjects may well have different numbers.
"""

import re
from collections.abc import Iterator, Set
from functools import lru_cache
from typing import NamedTuple

from summ_core.reading.document import Span
from summ_core.text.amounts import Amount, amounts_in
from summ_core.text.negation import Clause, clauses_of, content_stems
from summ_core.text.terms import words_of

_ALIKE = 0.6  # the share of their terms that two sentences or two clauses have in common
_NEXT_WORD = re.compile(r"[- ]?([^\W\d_]+)")
_NEGATING_PREFIX = re.compile(r"(?i)\b(?:un|non-?|in|im|il|ir|dis)([^\W\d_]{4,})")


class Difference(NamedTuple):
    span: Span | None  # in the sentence, unless it only lacks something
    own: str  # the sentence's words there, or ""
    other: str  # what the other sentence has instead, or ""


class _Statement(NamedTuple):
    text: str
    clauses: list[Clause]
    stems: frozenset[str]
    amounts: dict[Amount, str]  # each with the stem of what it counts, or ""
    frame: list[list[str]]  # the words before, between and after the amounts

    def shown(self, amount: Amount, beside: Amount) -> str:
        """Its words, with its currency where that is what differs."""
        text = self.text[slice(*amount.span)]
        return (
            amount.unit + text if amount.unit not in text and amount.value == beside.value else text
        )


def are_alike(terms: Set[object], others: Set[object]) -> bool:
    return 2 * len(terms & others) >= _ALIKE * (len(terms) + len(others))


def differ(sentence: str, other: str, language: str = "en") -> bool:
    return bool(differences(sentence, other, language))


def differences(sentence: str, other: str, language: str = "en") -> list[Difference]:
    own, theirs = _statement(sentence, language), _statement(other, language)
    added, lost = _denials(own, theirs, language), _denials(theirs, own, language)
    return [
        *(Difference(span, sentence[slice(*span)], "") for span in added),
        *(Difference(None, "", other[slice(*span)]) for span in lost),
        *(
            Difference(mine.span, own.shown(mine, instead), theirs.shown(instead, mine))
            for mine, instead in _replaced(own, theirs)
        ),
    ]


@lru_cache(4096)
def wording(sentence: str) -> tuple[object, ...]:
    """Equal for copies of a sentence, whatever their capitals and stops, but not their signs."""
    signs = ((each.value, each.unit, each.bound) for each in amounts_in(sentence.lower()))
    return (*words_of(sentence), *signs)


@lru_cache(4096)
def _statement(text: str, language: str) -> _Statement:
    def counted(amount: Amount) -> str:
        word = _NEXT_WORD.match(text, amount.span[1]) if amount.kind == "number" else None
        return "".join(content_stems(word[1], language)[:1]) if word else ""

    clauses = clauses_of(text, language)
    stems = frozenset[str]().union(*(clause.stems for clause in clauses))
    amounts = {each: counted(each) for each in amounts_in(text)}
    edges = [0, *(at for each in amounts for at in each.span), len(text)]
    frame = [words_of(text[start:end]) for start, end in zip(edges[::2], edges[1::2], strict=True)]
    return _Statement(text, clauses, stems, amounts, frame)


def _denials(one: _Statement, other: _Statement, language: str) -> Iterator[Span]:
    """Where one denies what the other affirms: with "not", or as "unsafe" does "safe"."""
    same_words = one.stems == other.stems
    for clause in one.clauses:
        if clause.negation and (clause.denied or same_words):
            # The second word may tell, since "did not give" has another stem than "gave".
            head = [stem for stem in clause.denied[:2] if stem in other.stems] or clause.denied
            holding = [each for each in other.clauses if each.stems.issuperset(head[:1])]
            shared = [len(each.stems & clause.stems) for each in holding]
            nearest = [each for each, n in zip(holding, shared, strict=True) if n == max(shared)]
            affirming = (same_words or _is_same_clause(clause, one, e, other) for e in nearest)
            if any(affirming) and not any(_may_deny(each, one) for each in nearest):
                yield clause.negation
    for word in _NEGATING_PREFIX.finditer(one.text):
        if (
            re.search(rf"(?i)\b{word[1]}\b", other.text)
            and word[0].lower() not in other.text.lower()
        ):
            whole, base = (set(content_stems(word[at], language)) for at in (0, 1))
            around = [c for c in one.clauses if whole <= c.stems]
            around += [c for c in other.clauses if base <= c.stems]
            if base and base.isdisjoint(one.stems) and not any(c.negation for c in around):
                yield word.span()


def _is_same_clause(own: Clause, one: _Statement, theirs: Clause, other: _Statement) -> bool:
    """Commas may cut one of them short, so its words are looked for in the whole other sentence."""
    shared = own.stems & theirs.stems
    if any(shared < each.stems & theirs.stems for each in one.clauses):
        return False  # another of its clauses says all that and more, and so is the counterpart
    pairs = ((own.stems, other.stems), (theirs.stems, one.stems))
    is_held = any(len(part) > 1 and part <= whole for part, whole in pairs)
    return own.is_condition == theirs.is_condition and (
        is_held or are_alike(own.stems, theirs.stems)
    )


def _may_deny(clause: Clause, other: _Statement) -> bool:
    """A hint that both sentences have stands for no negation that only one has."""
    return bool(clause.negation) or not clause.hints <= {h for c in other.clauses for h in c.hints}


def _replaced(one: _Statement, other: _Statement) -> Iterator[tuple[Amount, Amount]]:
    """Each of one's amounts with the other's that stands in its place, if that is not the same."""
    if one.frame == other.frame:
        pairs = zip(one.amounts, other.amounts, strict=True)
        yield from ((own, theirs) for own, theirs in pairs if not own.agrees_with(theirs))
        return
    for amount, counted in one.amounts.items():
        rivals = [each for each in other.amounts if each.kind == amount.kind]
        if same_thing := [each for each in rivals if counted and other.amounts[each] == counted]:
            own = [each for each, thing in one.amounts.items() if thing == counted]
            stated, rivals = same_thing, same_thing
        else:
            own, stated = list(one.amounts), list(other.amounts)
            rivals = [each for each in rivals if _stands_for(amount, one, each, other)]
        unmatched = [each for each in rivals if not any(map(each.agrees_with, own))]
        if unmatched and not any(map(amount.agrees_with, stated)):
            yield amount, max(unmatched, key=lambda each: each.unit == amount.unit)


def _stands_for(amount: Amount, one: _Statement, rival: Amount, other: _Statement) -> bool:
    """Whether two amounts that are not said to count the same thing are in the same place."""
    if amount.is_idiom or rival.is_idiom or (one.amounts[amount] and other.amounts[rival]):
        return False
    is_alone = len(one.amounts) == len(other.amounts) == 1
    is_alike = amount.kind != "number" or (amount.unit != "" and amount.unit == rival.unit)
    own, theirs = (s.frame[list(s.amounts).index(a)] for s, a in ((one, amount), (other, rival)))
    return is_alone or is_alike or own[-1:] == theirs[-1:]
