"""A transformer on onnxruntime, with its tokenizer."""

import os
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

_Item = TypeVar("_Item")
_threads = os.cpu_count() or 1


def use_one_thread() -> None:
    """For a process that is one of several, which have a core each."""
    global _threads
    _threads = 1


def on_all_cores(work: Callable[[_Item], Any], items: Iterable[_Item]) -> list[Any]:
    with ThreadPoolExecutor(_threads) as pool:
        return list(pool.map(work, items))


class WordPieces:
    def __init__(self, path: Path) -> None:
        from tokenizers import Tokenizer

        editable = Tokenizer.from_file(str(path))
        editable.padding = editable.truncation = None
        self._tokenizer = editable.compile()
        self.first, self.last = self._tokenizer.encode("").ids  # BERT's [CLS] and [SEP]

    def ids(self, text: str) -> list[int]:
        """Without the end marks."""
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def windows(self, text: str, most: int) -> list[list[int]]:
        """All of a text's tokens, in even pieces of at most so many."""
        ids = self.ids(text)
        return [piece.tolist() for piece in np.array_split(ids, max(-(-len(ids) // most), 1))]

    def joined(self, *parts: Sequence[int]) -> tuple[list[int], list[int]]:
        """One input from one part or two, and the part that each of its tokens is in."""
        ids, types = [self.first], [0]
        for number, part in enumerate(parts):
            ids += [*part, self.last]
            types += [number] * (len(part) + 1)
        return ids, types


class Transformer:
    """It reads one input a call: a quantised model's output depends on the rest of its batch."""

    def __init__(self, model: Path, tokenizer: Path) -> None:
        import onnxruntime

        onnxruntime.disable_telemetry_events()  # for Windows, where the variable does not act
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        self._inputs = [each.name for each in self._session.get_inputs()]
        self.tokens = WordPieces(tokenizer)

    def run(self, *parts: Sequence[int]) -> Any:
        ids, types = (np.array([row], dtype=np.int64) for row in self.tokens.joined(*parts))
        known = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": types}
        return self._session.run(None, {name: known[name] for name in self._inputs})[0][0]
