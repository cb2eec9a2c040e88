"""Name groups of sentences by the phrases that set each apart, such as "tap water, sewage"."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from summ_core.support.arrays import Ints
from summ_core.text.corpus import LONG_DOCUMENT, Corpus
from summ_core.text.phrases import Phrase, is_name, phrases_in

_MOST_PHRASES = 3
_ENOUGH_LETTERS = 24  # two phrases this long need no third
_SAMPLE, _LEAST_SAMPLE = 2400, 40  # sentences read in all, and of each group; they bound the time
_COMPOUND = 2.2  # "tap water" is rarer than "water", and says more
_NAME = 0.6  # a name says who or where, but seldom what about
_ROOT = 4  # letters by which two words count as one, so that no label repeats itself

Key = tuple[str, ...]  # the same for a phrase in either case or number


def phrase_labels(corpus: Corpus, groups: Ints, count: int) -> tuple[str, ...]:
    """A label for each of `count` groups, given each sentence's; "" for one with no phrase.

    No two labels share a phrase, unless a group has no other.
    """
    held, spellings = _counted(corpus, groups, count)
    written = {key: forms.most_common(1)[0][0] for key, forms in spellings.items()}

    def merit(key: Key, sources: Counter[int]) -> float:
        """Frequent here, rare elsewhere, and shared. A phrase that is used once hardly counts."""
        times = sources.total()
        sharing = times**2 / sum(own**2 for own in sources.values())  # how many use it, in effect
        form = (_NAME if is_name(written[key]) else 1) * (_COMPOUND if len(key) > 1 else 1)
        return form * sharing * (times - 0.9) * times / spellings[key].total()

    labels: list[str] = []
    taken: set[Key] = set()
    for counts in held:
        free = [key for key in counts if key not in taken] or list(counts)
        merits = {key: merit(key, counts[key]) for key in free}
        chosen = _first_distinct(sorted(merits, key=merits.__getitem__, reverse=True))
        taken.update(chosen)
        labels.append(", ".join(" ".join(written[key]) for key in chosen))
    return tuple(labels)


def _counted(
    corpus: Corpus, groups: Ints, count: int
) -> tuple[list[dict[Key, Counter[int]]], dict[Key, Counter[Phrase]]]:
    """How many sentences of each group hold each phrase, by source; and how it is written.

    Each long document is a source, with jargon of its own. The short ones together are one.
    """
    source = np.where(corpus.document_sizes[corpus.document] >= LONG_DOCUMENT, corpus.document, -1)
    most = max(_SAMPLE // count, _LEAST_SAMPLE)
    members = (np.flatnonzero(groups == group) for group in range(count))
    rows = [row for own in members for row in own[:: len(own) // most + 1].tolist()]
    languages = [corpus.languages[corpus.document[row]] for row in rows]
    found = phrases_in([corpus.texts[row] for row in rows], languages)

    held: list[dict[Key, Counter[int]]] = [defaultdict(Counter) for _ in range(count)]
    spellings: dict[Key, Counter[Phrase]] = defaultdict(Counter)
    for row, phrases in zip(rows, found, strict=True):
        for phrase in sorted(phrases):
            key = tuple(word.lower().removesuffix("s") for word in phrase)
            held[groups[row]][key][source[row]] += 1
            spellings[key][phrase] += 1
    return held, spellings


def _first_distinct(ranked: Sequence[Key]) -> list[Key]:
    chosen: list[Key] = []
    roots: set[str] = set()
    for key in ranked:
        if roots.isdisjoint(own := {word[:_ROOT] for word in key}):
            chosen.append(key)
            roots |= own
        letters = sum(len(word) for each in chosen for word in each)
        if len(chosen) == _MOST_PHRASES or (len(chosen) > 1 and letters >= _ENOUGH_LETTERS):
            break
    return chosen
