"""The names, numbers and words of a sentence that its sources lack."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from summ_core.reading.document import Span
from summ_core.text.amounts import amounts_in
from summ_core.text.negation import content_stems
from summ_core.text.scripts import has_unspaced
from summ_core.text.terms import is_stop_word, stems_of

_WORD = re.compile(r"[^\W\d_]{2,}|(?:[A-Z]\.){2,}")
_FEW_WORDS = 4
_ROOT = 5  # letters
_INSIDE_NAME = (" ", "-", "'", "’")
_TITLE_OR_INITIAL = re.compile(r"\b(?:Dr|Mrs?|Ms|Prof|Sen|Gov|Rep|Gen)\b\.?|(?<![\w.])[A-Z]\.(?= )")
_OPENS_CLAUSE = re.compile(r"(?:^|[.!?:\"“(])\W*$")


class _Name(NamedTuple):
    span: Span
    keys: frozenset[str]  # the stems of its words
    before: str  # the two words before it
    next_word: str
    doubtful: bool  # one word that may have its capital only for opening the sentence


def unsupported(
    sentence: str, sources: Sequence[str], around: frozenset[str], language: str
) -> list[Span]:
    """Where the sentence has a name, a number or many words that its sources' documents lack.

    `around` has their `keys_in`. A writer puts a name from there for "he" or "the town", so it
    passes, unless the nearest source has another name in its place.
    """
    stated, own = word_keys(" ".join(sources), language), word_keys(sentence, language)
    dropped = [n for text in sources[:1] for n in _names(text, language) if not n.keys & own]
    places = {name.next_word for name in dropped}
    openings = {name.before for name in dropped if name.before and not name.doubtful}

    def is_lacking(name: _Name) -> bool:
        if _has(stated, name.keys):
            return False
        if name.doubtful:  # a name only if it stands where the source has one
            return name.next_word in places and not _has(around, name.keys)
        return name.before in openings or name.next_word in places or not _has(around, name.keys)

    # A writer who finds two people in the source says "two".
    numbers = (a for a in amounts_in(sentence) if sentence[slice(*a.span)].lower() != "two")
    lacking = [a.span for a in numbers if not (a.is_idiom or a.value in around)]
    lacking += [name.span for name in _names(sentence, language) if is_lacking(name)]
    return _joined(sentence, [*lacking, *_new_words(sentence, around, language)])


def _new_words(sentence: str, around: frozenset[str], language: str) -> list[Span]:
    """The words that the documents lack, if they are more than a paraphrase would have."""
    words = [w for w in _WORD.finditer(sentence) if content_stems(w[0], language)]
    new = [word.span() for word in words if not word_keys(word[0], language) <= around]
    is_much = len(new) >= max(_FEW_WORDS, len(words) / 2) and not has_unspaced(sentence)
    return new if is_much else []


def _joined(sentence: str, spans: list[Span]) -> list[Span]:
    """In order, with those that overlap or stand side by side as one."""
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and not sentence[joined[-1][1] : start].strip(" -"):
            joined[-1] = (joined[-1][0], max(end, joined[-1][1]))
        else:
            joined.append((start, end))
    return joined


def keys_in(text: str, language: str) -> frozenset[str]:
    """The stems of its words, and the values of its numbers and dates."""
    return word_keys(text, language).union(amount.value for amount in amounts_in(text))


def _has(known: frozenset[str], keys: frozenset[str]) -> bool:
    """ "Korean" and "Korea" stand for each other."""
    return all(
        any(
            min(len(key), len(k)) >= _ROOT and (key.startswith(k) or k.startswith(key))
            for k in known
        )
        for key in keys - known
    )


def word_keys(text: str, language: str) -> frozenset[str]:
    """The stems of a text's words, without capitals, accents or the stops of "U.S."."""
    bare = unicodedata.normalize("NFKD", " ".join(_WORD.findall(text)).casefold())
    return frozenset(stems_of(re.sub(r"[^\w ]", "", bare).split(), language))


def _names(text: str, language: str) -> Iterator[_Name]:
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
            yield _Name(
                (start, end), keys, " ".join(text[:start].split()[-2:]), next_word, doubtful
            )
