"""Texts to unit vectors, encoding only those that the cache lacks."""

import hashlib
from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from summ_core.arrays import unit
from summ_core.errors import SettingsError
from summ_core.meaning.cache import VectorCache, shared_cache
from summ_core.meaning.encoder import Encoder

Vectors: TypeAlias = NDArray[np.float32]
Progress: TypeAlias = Callable[[int, int], None]
"""Told how many new sentences are encoded so far, and of how many. It may raise to stop."""

_STORED = np.dtype("<f2")  # fresh vectors are rounded alike, so the cache changes no result
_CHUNK = 256  # sentences between two reports of progress: about a third of a second


def vectors_of(encoder: Encoder, texts: Sequence[str], progress: Progress | None = None) -> Vectors:
    """Texts × dimensions, for one text or more. White space makes no difference."""
    cache, keys = _cache_of(encoder), _keys(encoder, texts)
    found = cache.get(keys)
    new = [pair for pair in dict(zip(keys, texts, strict=True)).items() if pair[0] not in found]
    for start in range(0, len(new), _CHUNK):
        chunk = dict(new[start : start + _CHUNK])
        encoded = dict(zip(chunk, _encode(encoder, list(chunk.values())), strict=True))
        cache.put(encoded)
        found |= encoded
        if progress:
            progress(start + len(chunk), len(new))
    stored = np.frombuffer(b"".join(found[key] for key in keys), dtype=_STORED)
    return stored.reshape(len(texts), -1).astype(np.float32)


def count_unencoded(encoder: Encoder, texts: Sequence[str]) -> int:
    """How many distinct texts `vectors_of` would have to encode."""
    keys = _keys(encoder, texts)
    return len(set(keys)) - len(_cache_of(encoder).get(keys))


def _cache_of(encoder: Encoder) -> VectorCache:
    return shared_cache() if hasattr(encoder, "cache_key") else VectorCache(None)


def _keys(encoder: Encoder, texts: Sequence[str]) -> list[bytes]:
    owner = getattr(encoder, "cache_key", "")
    named = (f"{owner}\n{_plain(text)}".encode() for text in texts)
    return [hashlib.blake2b(name, digest_size=16).digest() for name in named]


def _encode(encoder: Encoder, texts: list[str]) -> list[bytes]:
    rows = np.asarray(encoder.encode([_plain(text) for text in texts]), dtype=np.float64)
    if rows.ndim != 2 or len(rows) != len(texts) or not rows.size or not np.isfinite(rows).all():
        raise SettingsError(
            "An encoder must return one row of finite numbers for each text: "
            f"for {len(texts)} it returned an array of shape {rows.shape}."
        )
    return [row.tobytes() for row in unit(rows).astype(_STORED)]


def _plain(text: str) -> str:
    return " ".join(text.encode(errors="replace").decode().split())
