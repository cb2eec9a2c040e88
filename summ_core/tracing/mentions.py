"""Names and numbers in a sentence, and which of them its sources lack."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from summ_core.reading.document import Span
from summ_core.text.terms import is_stop_word, stems_of

_UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
_UNITS += " fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: value for value, word in enumerate(_UNITS.split())}
_VALUES |= {word: 10 * tens for tens, word in enumerate(_TENS.split(), start=2)}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1e3, "million": 1e6, "billion": 1e9}
_SCALES |= {"trillion": 1e12, "bn": 1e9}
_NUMBER = re.compile(
    rf"(?<![\w.,])(?P<amount>\d+(?:[.,:]\d+|\u202f\d{{3}})*"
    rf"|(?:{'|'.join(_VALUES)})(?:[- ](?:{'|'.join(_UNITS.split()[1:10])}))?\b)"
    rf"(?:[- ]?(?P<scale>{'|'.join(_SCALES)})\b)?",
    re.IGNORECASE,
)
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:[,\u202f]\d{3})+(?:\.\d+)?")
_WORD = re.compile(r"[^\W\d_]{2,}|(?:[A-Z]\.){2,}")
_INSIDE_NAME = (" ", "-", "'", "’")
_TITLE_OR_INITIAL = re.compile(r"\b(?:Dr|Mrs?|Ms|Prof|Sen|Gov|Rep|Gen)\b\.?|(?<![\w.])[A-Z]\.(?= )")
_OPENS_CLAUSE = re.compile(r"(?:^|[.!?:\"“(])\W*$")


class Mention(NamedTuple):
    span: Span
    keys: frozenset[str]  # a number's value, or the stems of a name's words
    is_number: bool = False
    next_word: str = ""
    doubtful: bool = False  # one word that may have its capital only for opening the sentence


def unsupported(
    sentence: str, sources: Sequence[str], around: frozenset[str], language: str
) -> list[Span]:
    """Where the sentence has a name or number that its sources, the nearest first, lack.

    `around` has the `word_keys` of their documents. A name from there passes, as a writer puts it
    for "he" or "the town", unless the nearest source has another name that the sentence dropped.
    """
    stated = {key for source in sources for key in _keys_in(source, language)}
    own = _keys_in(sentence, language)
    dropped = [
        name for text in sources[:1] for name in _names(text, language) if not name.keys & own
    ]
    replaced = any(not name.doubtful for name in dropped)
    places = {name.next_word for name in dropped}

    def is_lacking(mention: Mention) -> bool:
        if mention.is_number or mention.keys <= stated:
            return not mention.keys <= stated
        if mention.doubtful:  # a name only if it stands where the source has one
            return mention.next_word in places and not mention.keys <= around
        return replaced or not mention.keys <= around

    # "One of them" is no count.
    numbers = (n for n in _numbers(sentence) if sentence[slice(*n.span)].lower() != "one")
    return sorted(m.span for m in (*numbers, *_names(sentence, language)) if is_lacking(m))


def word_keys(text: str, language: str) -> frozenset[str]:
    """The stems of a text's words, without capitals, accents or the stops of "U.S."."""
    bare = unicodedata.normalize("NFKD", " ".join(_WORD.findall(text)).casefold())
    return frozenset(stems_of(re.sub(r"[^\w ]", "", bare).split(), language))


def _keys_in(text: str, language: str) -> frozenset[str]:
    return word_keys(text, language).union(*(number.keys for number in _numbers(text)))


def _numbers(text: str) -> Iterator[Mention]:
    for match in _NUMBER.finditer(text):
        yield Mention(match.span(), frozenset([_value(match)]), is_number=True)


def _value(match: re.Match[str]) -> str:
    """The same for "2,300" and "2300", "twelve" and "12", or "1.2 bn" and "1,200 million"."""
    amount = match["amount"].lower()
    if amount[0].isalpha():
        amount = str(sum(_VALUES[word] for word in re.split("[- ]", amount)))
    elif _THOUSANDS.fullmatch(amount):
        amount = re.sub("[,\u202f]", "", amount)
    if not re.fullmatch(r"\d+(?:[.,]\d+)?", amount):  # a time, a date or a version
        return amount
    return (
        f"{float(amount.replace(',', '.')) * _SCALES.get((match['scale'] or '').lower(), 1):.12g}"
    )


def _names(text: str, language: str) -> Iterator[Mention]:
    """Runs of words with capitals. "Dr." is no name, and its stop opens no clause."""
    text = _TITLE_OR_INITIAL.sub(lambda title: "x" * len(title[0]), text)
    runs: list[list[Span]] = []
    for word in _WORD.finditer(text):
        if word[0][0].isupper() and not is_stop_word(word[0].lower(), language):
            if runs and text[runs[-1][-1][1] : word.start()] in _INSIDE_NAME:
                runs[-1].append(word.span())
            else:
                runs.append([word.span()])
    for run in runs:
        (start, first_end), end = run[0], run[-1][1]
        opens = bool(_OPENS_CLAUSE.search(text[:start])) and text[start:first_end].istitle()
        # In "Yesterday Okafor spoke", only what follows the opening word is surely a name.
        sure = text[first_end:end] if opens and len(run) > 1 else text[start:end]
        next_word = text[end:].lstrip().partition(" ")[0]
        doubtful = opens and len(run) == 1
        keys, lower = word_keys(sure, language), sure.lower()
        # "Growers" is inflected, and "Okafor" is not.
        is_inflected = stems_of([lower], language) != [lower]
        if not (doubtful and is_inflected):
            yield Mention((start, end), keys, False, next_word, doubtful)
