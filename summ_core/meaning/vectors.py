"""Texts to unit vectors, encoding only those that the cache lacks."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from summ_core.errors import SettingsError
from summ_core.meaning.cache import VectorCache, shared_cache
from summ_core.meaning.encoder import Encoder, OnnxEncoder

Vectors: TypeAlias = NDArray[np.float32]
Progress: TypeAlias = Callable[[int, int], None]
"""Told how many new sentences are encoded so far, and of how many. It may raise to stop."""

_STORED = np.dtype("<f2")  # fresh vectors are rounded alike, so the cache changes no result
_HEAD = 4  # bytes, for the number of dimensions
_CHUNK = 256  # sentences between two reports of progress: about a third of a second
_BLOCK = 16  # sentences whose tokens are unpacked at once, and still fit the processor's cache


class Reading(NamedTuple):
    vector: Vectors  # of length 1
    tokens: Vectors  # tokens × dimensions


@dataclass(frozen=True, eq=False)
class Encoded:
    """Each text's vector, and one bit for each number of its tokens' vectors: the sign."""

    vectors: Vectors  # texts × dimensions, rows of length 1
    _records: list[bytes]  # as the cache holds them: the dimensions, the vector, the signs

    def best_matches(self, rows: Sequence[int], tokens: Vectors) -> Vectors:
        """These texts × the given tokens: the largest product with a text's tokens, as ±1."""
        blocks = (rows[start : start + _BLOCK] for start in range(0, len(rows), _BLOCK))
        best = np.vstack([self._best_of_bits(block, tokens) for block in blocks])
        return np.asarray(2 * best - tokens.sum(axis=1))  # (2b − 1) · t

    def _best_of_bits(self, rows: Sequence[int], tokens: Vectors) -> Vectors:
        dimensions = self.vectors.shape[1]
        width, skip = (dimensions + 7) // 8, _HEAD + _STORED.itemsize * dimensions
        packed = [self._records[row][skip:] for row in rows]
        bits = np.frombuffer(b"".join(packed), dtype=np.uint8).reshape(-1, width)
        positive = np.unpackbits(bits, axis=1, count=dimensions).astype(np.float32)
        sizes = np.array([len(each) // width for each in packed])
        return np.asarray(np.maximum.reduceat(positive @ tokens.T, sizes.cumsum() - sizes))


def encoded(encoder: Encoder, texts: Sequence[str], progress: Progress | None = None) -> Encoded:
    """For one text or more. White space makes no difference."""
    cache, keys = _cache_of(encoder), _keys(encoder, texts)
    found = cache.get(keys)
    new = [pair for pair in dict(zip(keys, texts, strict=True)).items() if pair[0] not in found]
    for start in range(0, len(new), _CHUNK):
        chunk = dict(new[start : start + _CHUNK])
        fresh = dict(zip(chunk, map(_record, read(encoder, list(chunk.values()))), strict=True))
        cache.put(fresh)
        found |= fresh
        if progress:
            progress(start + len(chunk), len(new))
    records = [found[key] for key in keys]
    end = _HEAD + _STORED.itemsize * int.from_bytes(records[0][:_HEAD])
    stored = np.frombuffer(b"".join(record[_HEAD:end] for record in records), dtype=_STORED)
    return Encoded(stored.reshape(len(texts), -1).astype(np.float32), records)


def vectors_of(encoder: Encoder, texts: Sequence[str], progress: Progress | None = None) -> Vectors:
    return encoded(encoder, texts, progress).vectors


def read(encoder: Encoder, texts: Sequence[str]) -> list[Reading]:
    """Encode afresh. To an encoder that shows no tokens, a text is one token."""
    plain = [_plain(text) for text in texts]
    if isinstance(encoder, OnnxEncoder):  # its first and last tokens only mark the ends
        found = encoder.token_vectors(plain)
        return [Reading(_unit(t.mean(axis=0)), t[1:-1] if len(t) > 2 else t) for t in found]
    rows = np.asarray(encoder.encode(plain), dtype=np.float32)
    if rows.ndim != 2 or len(rows) != len(texts) or not rows.size or not np.isfinite(rows).all():
        raise SettingsError(
            "An encoder must return one row of finite numbers for each text: "
            f"for {len(texts)} it returned an array of shape {rows.shape}."
        )
    return [Reading(_unit(row), row[None]) for row in rows]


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


def _record(reading: Reading) -> bytes:
    vector, signs = reading.vector.astype(_STORED), np.packbits(reading.tokens > 0, axis=1)
    return len(vector).to_bytes(_HEAD) + vector.tobytes() + signs.tobytes()


def _unit(vector: Vectors) -> Vectors:
    return np.asarray(vector / (np.linalg.norm(vector) or 1), dtype=np.float32)


def _plain(text: str) -> str:
    return " ".join(text.encode(errors="replace").decode().split())
