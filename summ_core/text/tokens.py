"""Sentences as numbered words. A word is stemmed once, however often it occurs."""

from collections import defaultdict
from collections.abc import Sequence, Set
from itertools import count
from typing import NamedTuple

import numpy as np

from summ_core.support.arrays import Ints
from summ_core.text.terms import stems_of, stop_words, words_of

STOP = chr(0x10FFFF)  # before a stop word's stem, which then sorts after all others


class Tokens(NamedTuple):
    words: list[str]  # each language's distinct words
    stems: list[str]  # of those, a stop word's marked
    numbers: Ints  # each token's word, through one sentence after another
    ends: Ints  # of each sentence's tokens
    lexicons: list[tuple[int, dict[str, int]]]  # a language's first number; its words' own from 0

    def has(self, word: str) -> bool:
        return any(word in known for _, known in self.lexicons)

    def holding(self, wanted: Set[str]) -> Ints:
        """The sentences that have any of these words."""
        is_wanted = np.zeros(len(self.words), dtype=bool)
        for first, known in self.lexicons:
            is_wanted[[first + known[word] for word in wanted if word in known]] = True
        rows = self.ends.searchsorted(is_wanted[self.numbers].nonzero()[0], "right")
        return np.bincount(rows).nonzero()[0]

    def commonest_words(self, groups: Ints) -> tuple[str, ...]:
        """Given each word's group, the commonest of each group; in a tie, the last from A to Z."""
        times = np.bincount(self.numbers)
        most = np.zeros(groups.max(initial=-1) + 1, dtype=np.int64)
        np.maximum.at(most, groups, times)
        best, chosen = np.flatnonzero(times == most[groups]), np.empty_like(most)
        tied = best[np.bincount(groups[best])[groups[best]] > 1]
        in_order = np.append(best, _integers(sorted(tied.tolist(), key=self.words.__getitem__)))
        chosen[groups[in_order]] = in_order  # the last of a group stays
        return tuple(map(self.words.__getitem__, chosen.tolist()))


def tokens_of(texts: Sequence[str], languages: Sequence[str]) -> Tokens:
    """Each text is in the language beside it."""
    known = {language: defaultdict[str, int](count().__next__) for language in set(languages)}
    numbers: list[int] = []
    ends = []
    for text, language in zip(texts, languages, strict=True):
        numbers += map(known[language].__getitem__, words_of(text, language))
        ends.append(len(numbers))

    words: list[str] = []
    stems: list[str] = []
    first = {}  # each language numbered its own words from 0
    for language in sorted(known):
        first[language], own, stops = len(words), list(known[language]), stop_words(language)
        pairs = zip(own, stems_of(own, language), strict=True)
        stems += [STOP + stem if word in stops else stem for word, stem in pairs]
        words += own
    sizes = np.diff(_integers([0, *ends]))
    offsets = np.repeat(_integers([first[language] for language in languages]), sizes)
    lexicons: list[tuple[int, dict[str, int]]] = [
        (first[language], own) for language, own in known.items()
    ]
    return Tokens(words, stems, _integers(numbers) + offsets, _integers(ends), lexicons)


def _integers(values: list[int]) -> Ints:
    return np.fromiter(values, np.int64, len(values))
