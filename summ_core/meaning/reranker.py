"""The reranker, which reads a question and a sentence together and says how well it answers."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from summ_core.meaning.cache import count_new, recalled
from summ_core.meaning.runtime import Transformer, on_all_cores
from summ_core.meaning.vectors import plain
from summ_core.support.errors import SettingsError
from summ_core.support.progress import Progress

_WINDOW = 254  # tokens of a question, and of a sentence: the model has 512 places
_CHUNK = 20  # pairs between two reports of progress


class Reranker(Protocol):
    """Anything that gives a score for each (query, sentence), higher for a better answer.

    If it has a `cache_key`, a string that no other reranker shares, its scores are cached.
    """

    def predict(self, pairs: list[tuple[str, str]], /) -> Any: ...


class OnnxReranker:
    """A cross-encoder's logit. A very long sentence is as good as its best piece."""

    def __init__(self, model: Path, tokenizer: Path, digest: str) -> None:
        self.cache_key, self._model = digest, Transformer(model, tokenizer)

    def predict(self, pairs: Sequence[tuple[str, str]]) -> Any:
        return np.array(on_all_cores(self._score, pairs))

    def _score(self, pair: tuple[str, str]) -> float:
        query, sentence = (self._model.tokens.windows(text, _WINDOW) for text in pair)
        return float(max(self._model.run(query[0], window)[0] for window in sentence))


def scores_of(
    reranker: Reranker, query: str, texts: Sequence[str], progress: Progress | None = None
) -> Any:
    """Only the pairs that the cache lacks are scored."""

    def score(new: list[str]) -> list[bytes]:
        pairs = [(plain(query), pair.partition("\n")[2]) for pair in new]
        scores = np.asarray(reranker.predict(pairs), dtype="<f8")
        if scores.size != len(new) or not np.isfinite(scores).all():
            raise SettingsError(
                "A reranker must return one finite number for each pair: "
                f"for {len(new)} it returned an array of shape {scores.shape}."
            )
        return [each.tobytes() for each in scores]

    records = recalled(reranker, _pairs(query, texts), score, _CHUNK, progress)
    return np.frombuffer(b"".join(records), dtype="<f8")


def count_unscored(reranker: Reranker, query: str, texts: Sequence[str]) -> int:
    """How many distinct pairs `scores_of` would have to score."""
    return count_new(reranker, _pairs(query, texts))


def _pairs(query: str, texts: Sequence[str]) -> list[str]:
    return [f"{plain(query)}\n{plain(text)}" for text in texts]
