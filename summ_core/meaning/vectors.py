"""Texts to unit vectors, encoding only those that the cache lacks."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from summ_core.meaning.cache import count_new, recalled
from summ_core.meaning.encoder import Encoder
from summ_core.support.errors import SettingsError
from summ_core.support.progress import Progress

Vectors: TypeAlias = NDArray[np.float32]

_STORED = np.dtype("<f2")  # fresh vectors are rounded alike, so the cache changes no result
_CHUNK = 256  # sentences between two reports of progress: about a third of a second


def vectors_of(encoder: Encoder, texts: Sequence[str], progress: Progress | None = None) -> Vectors:
    """A row of length 1 for each of one text or more. White space makes no difference."""

    def encode(new: list[str]) -> list[bytes]:
        rows = np.asarray(encoder.encode(new), dtype=np.float32)
        if rows.ndim != 2 or len(rows) != len(new) or not rows.size or not np.isfinite(rows).all():
            raise SettingsError(
                "An encoder must return one row of finite numbers for each text: "
                f"for {len(new)} it returned an array of shape {rows.shape}."
            )
        return [(row / (np.linalg.norm(row) or 1)).astype(_STORED).tobytes() for row in rows]

    records = recalled(encoder, [*map(plain, texts)], encode, _CHUNK, progress)
    return np.frombuffer(b"".join(records), _STORED).reshape(len(texts), -1).astype(np.float32)


def count_unencoded(encoder: Encoder, texts: Sequence[str]) -> int:
    """How many distinct texts `vectors_of` would have to encode."""
    return count_new(encoder, [*map(plain, texts)])


def plain(text: str) -> str:
    return " ".join(text.encode(errors="replace").decode().split())
