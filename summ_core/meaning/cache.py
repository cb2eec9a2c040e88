"""What the models made of each text, in a bounded store that outlives the process.

It holds hashes, never sentences, and only its owner's account can read it.
"""

import hashlib
import os
import sqlite3
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from zlib import crc32

from summ_core.support.progress import Progress

CAPACITY = 300_000  # entries; a sentence's vector takes under 1 KB
_KEYS_A_QUERY = 900  # SQLite may allow as few as 999 parameters
_CHECK = 4  # bytes of checksum before each entry, for SQLite notices no damage inside one
_SCHEMA = """PRAGMA page_size = 16384; PRAGMA synchronous = OFF; PRAGMA cache_size = 512;
CREATE TABLE IF NOT EXISTS vectors (key BLOB NOT NULL UNIQUE, vector BLOB NOT NULL)"""
_off_disk = threading.Event()


def recalled(
    model: object,
    texts: Sequence[str],
    make: Callable[[list[str]], list[bytes]],
    chunk: int,
    progress: Progress | None = None,
) -> list[bytes]:
    """A model's record of each text. Those that the cache lacks are made, a chunk at a time."""
    cache, keys = _cache_of(model), _keys(model, texts)
    found = cache.get(keys)
    new = [pair for pair in dict(zip(keys, texts, strict=True)).items() if pair[0] not in found]
    for start in range(0, len(new), chunk):
        some = dict(new[start : start + chunk])
        fresh = dict(zip(some, make(list(some.values())), strict=True))
        cache.put(fresh)
        found |= fresh
        if progress:
            progress(start + len(some), len(new))
    return [found[key] for key in keys]


def count_new(model: object, texts: Sequence[str]) -> int:
    keys = _keys(model, texts)
    return len(set(keys)) - len(_cache_of(model).get(keys))


class Cache:
    """The oldest entries make way. A damaged file is begun again; memory replaces an unfit one."""

    def __init__(self, path: Path | None, capacity: int = CAPACITY) -> None:
        self._path, self._capacity, self._lock = path, capacity, threading.Lock()
        self._database: sqlite3.Connection | None = None

    def get(self, keys: Sequence[bytes]) -> dict[bytes, bytes]:
        found: dict[bytes, bytes] = {}
        for start in range(0, len(keys), _KEYS_A_QUERY):
            some = keys[start : start + _KEYS_A_QUERY]
            marks = ",".join("?" for _ in some)
            found.update(self._run(f"SELECT key, vector FROM vectors WHERE key IN ({marks})", some))
        return {key: held[_CHECK:] for key, held in found.items() if _is_whole(held)}

    def put(self, records: Mapping[bytes, bytes]) -> None:
        """At most a few hundred at a time."""
        rows = ",".join("(?, ?)" for _ in records)
        values = [each for key, record in records.items() for each in (key, _checked(record))]
        self._run(f"INSERT OR REPLACE INTO vectors VALUES {rows}", values)
        oldest = "rowid <= (SELECT max(rowid) FROM vectors) - ?"
        self._run(f"DELETE FROM vectors WHERE {oldest}", [self._capacity])

    def clear(self) -> None:
        self._run("DELETE FROM vectors", [])
        self._run("VACUUM", [])

    def _run(self, statement: str, values: Sequence[bytes | int]) -> list[tuple[bytes, bytes]]:
        with self._lock:
            try:
                self._database = self._database or _connect(self._path)
                return self._database.execute(statement, values).fetchall()
            except (OSError, sqlite3.Error) as error:  # no reason to lose a summary
                self._database = self._after(error)
                return self._database.execute(statement, values).fetchall()

    def _after(self, error: Exception) -> sqlite3.Connection:
        if self._database:
            self._database.close()
        if self._path and type(error) is sqlite3.DatabaseError:  # damage, and not a full disk
            with suppress(OSError, sqlite3.Error):
                self._path.unlink()
                return _connect(self._path)
        return _connect(None)


def keep_vectors_off_disk() -> None:
    """For the rest of this process. What students upload must go wholly when the class ends."""
    _off_disk.set()


def clear_disk() -> None:
    """All of it, for nothing tells which questions a sentence's scores are held for."""
    if _path().exists():
        Cache(_path()).clear()


def _cache_of(model: object) -> Cache:
    if not hasattr(model, "cache_key"):
        return Cache(None)
    return _cache_at(None if _off_disk.is_set() else _path())


def _path() -> Path:
    from platformdirs import user_cache_path

    folder = os.environ.get("SUMMLENS_DATA") or user_cache_path("summlens", appauthor=False)
    return Path(folder, "vectors-2.sqlite")


@lru_cache(1)
def _cache_at(path: Path | None) -> Cache:
    return Cache(path)


def _keys(model: object, texts: Sequence[str]) -> list[bytes]:
    owner = getattr(model, "cache_key", "")
    return [hashlib.blake2b(f"{owner}\n{t}".encode(), digest_size=16).digest() for t in texts]


def _checked(record: bytes) -> bytes:
    return crc32(record).to_bytes(_CHECK) + record


def _is_whole(held: object) -> bool:
    return isinstance(held, bytes) and len(held) > _CHECK and held == _checked(held[_CHECK:])


def _connect(path: Path | None) -> sqlite3.Connection:
    if path:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(0o600)
        path.chmod(0o600)
    database = sqlite3.connect(path or ":memory:", isolation_level=None, check_same_thread=False)
    try:
        return database.executescript(_SCHEMA).connection
    except sqlite3.Error:
        database.close()  # or Windows would not let the file be removed
        raise
