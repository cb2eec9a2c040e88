"""What the reranker's adapter is trained on, and the record of that in its file."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from summ_core.meaning.bert import Tensors
from summ_core.meaning.model import ADAPTER
from summ_core.meaning.runtime import WordPieces
from summ_core.meaning.vectors import plain
from summ_core.summarizing.features.meaning import shortlist
from summ_core.summarizing.settings.values import Settings
from summ_core.summarizing.supervision.examples import Example
from summ_core.support.arrays import Floats, Ints, shares

_HELD_BACK = 5  # one set of documents in so many, on which the feature weights are then learned
_WANTED, _UNWANTED = 2, 5  # sentences in a contest, at most
_TEMPTING = 50  # of the shortlist, from which the unwanted are drawn
_QUERY_TOKENS, _SENTENCE_TOKENS = 48, 72  # longer ones are cut in training, to save time


class Contest(NamedTuple):
    """One question with a few sentences, of which the first are wanted and the others not."""

    inputs: list[tuple[list[int], list[int]]]  # each pair's tokens, and their types
    wanted: int


def can_teach(example: Example) -> bool:
    """Weights that were learned where the adapter was trained would trust it too far."""
    texts = "".join(document.text for document in example.work.corpus.documents)
    if int(_digest(texts), 16) % _HELD_BACK == 0:
        return False
    return all(len(rows) for rows in _wanted_and_not(example))


def new_to_the_adapter(examples: Sequence[Example]) -> list[Example]:
    """Those whose questions the shipped adapter was not trained on, with the importance of all.

    A file's examples are of equal importance, and so can make up for those of theirs that go.
    """
    from safetensors import safe_open

    with safe_open(ADAPTER, "numpy") as file:
        seen = set(file.metadata()["questions"].split())
    new = [example for example in examples if _digest(example.query.text) not in seen]
    before, after = (Counter(each.importance for each in some) for some in (examples, new))
    return [
        replace(each, importance=each.importance * before[each.importance] / after[each.importance])
        for each in new
    ]


def contests_from(
    examples: Sequence[Example], steps: int, tokens: WordPieces, seed: int
) -> list[Contest]:
    """In random order. Each example has its share of the steps, by its importance."""
    random = np.random.default_rng(seed)
    ends = shares([example.importance for example in examples]).cumsum()
    turns = np.searchsorted(ends, (np.arange(steps) + 0.5) / steps)
    return [_contest(examples[turn], tokens, random) for turn in random.permutation(turns)]


def to_bytes(adapter: Tensors, examples: Sequence[Example], description: str) -> bytes:
    from safetensors.numpy import save

    questions = " ".join(sorted({_digest(example.query.text) for example in examples}))
    return save(dict(adapter), {"description": description, "questions": questions})


def _contest(example: Example, tokens: WordPieces, random: np.random.Generator) -> Contest:
    wanted, unwanted = _wanted_and_not(example)
    wanted = random.choice(wanted, min(_WANTED, len(wanted)), replace=False)
    chances = shares(1 / (10 + np.arange(len(unwanted))))  # the most tempting come up most
    unwanted = random.choice(unwanted, min(_UNWANTED, len(unwanted)), replace=False, p=chances)
    query, texts = tokens.ids(example.query.text)[:_QUERY_TOKENS], example.work.corpus.texts
    sentences = (tokens.ids(texts[row])[:_SENTENCE_TOKENS] for row in (*wanted, *unwanted))
    return Contest([tokens.joined(query, sentence) for sentence in sentences], len(wanted))


def _wanted_and_not(example: Example) -> tuple[Ints, Ints]:
    labels, tempting = example.labels, shortlist(example.request(Settings()))[:_TEMPTING]
    if labels.worth is None:  # nothing is known of an unlabelled sentence
        known = np.intersect1d(tempting, labels.rows[labels.values < 0])
        return labels.rows[labels.values > 0], known
    worth: Floats = labels.worth
    return np.flatnonzero(worth >= min(worth.max(), 1) / 2), tempting[worth[tempting] == 0]


def _digest(text: str) -> str:
    return hashlib.sha256(plain(text).encode()).hexdigest()[:8]
