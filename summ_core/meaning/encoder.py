"""A sentence encoder on onnxruntime."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Protocol

import numpy as np

_MOST_TOKENS = 128  # as in the model's training; few sentences are longer


class Encoder(Protocol):
    """Anything that turns texts into one row of numbers each.

    If it has a `cache_key`, a string that no other encoder shares, its vectors are cached.
    """

    def encode(self, texts: list[str], /) -> Any: ...


class OnnxEncoder:
    """The mean of a transformer's token vectors, as sentence-transformers takes it."""

    def __init__(self, model: Path, tokenizer: Path, digest: str) -> None:
        import onnxruntime
        from tokenizers import Tokenizer, Truncation

        self.cache_key = f"{digest}/{_MOST_TOKENS}"
        editable = Tokenizer.from_file(str(tokenizer))
        editable.padding, editable.truncation = None, Truncation(max_length=_MOST_TOKENS)
        self._tokenizer = editable.compile()
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        self._inputs = [each.name for each in self._session.get_inputs()]

    def encode(self, texts: Sequence[str]) -> Any:
        return np.array([tokens.mean(axis=0) for tokens in self.token_vectors(texts)])

    def token_vectors(self, texts: Sequence[str]) -> list[Any]:
        """One sentence a call: a quantised model's output depends on the rest of its batch."""
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return list(pool.map(self._encode_one, texts))

    def _encode_one(self, text: str) -> Any:
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        known = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        return self._session.run(None, {name: known[name] for name in self._inputs})[0][0]
