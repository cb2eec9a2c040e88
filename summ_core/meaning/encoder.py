"""The sentence encoder, which turns a text into a vector of its meaning."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from summ_core.meaning.runtime import Transformer, on_all_cores

_WINDOW = 126  # tokens, as in the model's training; a longer sentence is read in pieces


class Encoder(Protocol):
    """Anything that turns texts into one row of numbers each.

    If it has a `cache_key`, a string that no other encoder shares, its vectors are cached.
    """

    def encode(self, texts: list[str], /) -> Any: ...


class OnnxEncoder:
    """The mean of a transformer's token vectors, as sentence-transformers takes it."""

    def __init__(self, model: Path, tokenizer: Path, digest: str) -> None:
        self.cache_key, self._model = digest, Transformer(model, tokenizer)

    def encode(self, texts: Sequence[str]) -> Any:
        return np.array(on_all_cores(self._vector, texts))

    def _vector(self, text: str) -> Any:
        windows = self._model.tokens.windows(text, _WINDOW)
        return np.vstack([self._model.run(window) for window in windows]).mean(axis=0)
