"""A bounded store of vectors that outlives the process. It holds hashes, never sentences."""

import os
import sqlite3
import threading
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path

CAPACITY = 100_000  # sentences, at about 2.5 KB each
_KEYS_A_QUERY = 900  # SQLite may allow as few as 999 parameters
_SCHEMA = """PRAGMA page_size = 16384; PRAGMA synchronous = OFF; PRAGMA cache_size = 512;
CREATE TABLE IF NOT EXISTS vectors (key BLOB NOT NULL UNIQUE, vector BLOB NOT NULL)"""
_off_disk = threading.Event()


class VectorCache:
    """The oldest vectors make way for new ones. If the file fails, memory takes its place."""

    def __init__(self, path: Path | None, capacity: int = CAPACITY) -> None:
        self._capacity, self._lock = capacity, threading.Lock()
        try:
            self._database = _connect(path)
        except (OSError, sqlite3.Error):
            self._database = _connect(None)

    def get(self, keys: Sequence[bytes]) -> dict[bytes, bytes]:
        found: dict[bytes, bytes] = {}
        for start in range(0, len(keys), _KEYS_A_QUERY):
            some = keys[start : start + _KEYS_A_QUERY]
            marks = ",".join("?" for _ in some)
            found.update(self._run(f"SELECT key, vector FROM vectors WHERE key IN ({marks})", some))
        return found

    def put(self, vectors: Mapping[bytes, bytes]) -> None:
        """At most a few hundred at a time."""
        rows = ",".join("(?, ?)" for _ in vectors)
        values = [each for pair in vectors.items() for each in pair]
        self._run(f"INSERT OR IGNORE INTO vectors VALUES {rows}", values)
        oldest = "rowid <= (SELECT max(rowid) FROM vectors) - ?"
        self._run(f"DELETE FROM vectors WHERE {oldest}", [self._capacity])

    def _run(self, statement: str, values: Sequence[bytes | int]) -> list[tuple[bytes, bytes]]:
        with self._lock:
            try:
                return self._database.execute(statement, values).fetchall()
            except sqlite3.Error:  # a full disk, say: no reason to lose a summary
                self._database = _connect(None)
                return self._database.execute(statement, values).fetchall()


def keep_vectors_off_disk() -> None:
    """For the rest of this process. A classroom's uploads should leave no trace on its server."""
    _off_disk.set()


def shared_cache() -> VectorCache:
    from platformdirs import user_cache_path

    folder = os.environ.get("SUMMLENS_DATA") or user_cache_path("summlens", appauthor=False)
    return _cache_at(None if _off_disk.is_set() else Path(folder, "vectors-2.sqlite"))


@lru_cache(1)
def _cache_at(path: Path | None) -> VectorCache:
    return VectorCache(path)


def _connect(path: Path | None) -> sqlite3.Connection:
    if path:
        path.parent.mkdir(parents=True, exist_ok=True)
    database = sqlite3.connect(path or ":memory:", isolation_level=None, check_same_thread=False)
    database.executescript(_SCHEMA)
    return database
