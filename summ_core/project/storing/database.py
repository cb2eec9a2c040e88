"""The SQLite file behind recent work: its tables, its earlier version, and damage to it."""

import sqlite3
import threading
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from secrets import token_hex
from typing import Any, TypeVar

from summ_core.support.errors import InputError
from summ_core.support.storage import check_version

_Found = TypeVar("_Found")

_VERSION = 2
_PATIENCE = 5  # seconds to wait for a second SummLens that is writing
_HABITS = """
PRAGMA auto_vacuum = FULL; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
PRAGMA secure_delete = ON; PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY;
"""
# What makes each version from the one before. Documents and benchmarks have tables of their own,
# so that a slider's move writes neither again.
_UPGRADES = (
    """CREATE TABLE works (
        owner TEXT, key TEXT, changed REAL, name TEXT, description TEXT, link TEXT,
        own_text INTEGER, choices TEXT, PRIMARY KEY (owner, key));
    CREATE TABLE texts (
        owner TEXT, key TEXT, size INTEGER, documents TEXT, PRIMARY KEY (owner, key),
        FOREIGN KEY (owner, key) REFERENCES works ON DELETE CASCADE);
    CREATE TABLE declined (owner TEXT PRIMARY KEY)""",
    """ALTER TABLE works RENAME own_text TO of_student; UPDATE works SET of_student = 0;
    CREATE TABLE IF NOT EXISTS benchmarks (
        owner TEXT, key TEXT, weight INTEGER, benchmark TEXT, PRIMARY KEY (owner, key),
        FOREIGN KEY (owner, key) REFERENCES works ON DELETE CASCADE);
    ALTER TABLE texts ADD files TEXT DEFAULT 'null'""",
)
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class Database:
    """With no path, it is in memory. A damaged file is set aside, and a new one begun."""

    def __init__(self, path: Path | None, on_set_aside: Callable[[Path], None]) -> None:
        self.path, self.lock, self._on_set_aside = path, threading.RLock(), on_set_aside
        self._connection: sqlite3.Connection | None = None

    def run(self, statement: str, values: Mapping[str, object]) -> list[Any]:
        return self.transaction(lambda database: database.execute(statement, values).fetchall())

    def transaction(self, work: Callable[[sqlite3.Connection], _Found]) -> _Found:
        with self.lock:
            try:
                try:
                    return self._attempt(work)
                except sqlite3.Error as error:
                    if not self.path or getattr(error, "sqlite_errorcode", 0) & 0xFF not in _DAMAGE:
                        raise
                    self._set_aside(self.path)
                    return self._attempt(work)
            except (OSError, sqlite3.Error) as error:
                raise InputError(f"The list of recent work cannot be used: {error}.") from error

    def _attempt(self, work: Callable[[sqlite3.Connection], _Found]) -> _Found:
        self._connection = self._connection or self._connect()
        with self._connection:
            return work(self._connection)

    def _connect(self) -> sqlite3.Connection:
        if self.path:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.touch(mode=0o600)  # the computer's other users may not read it
        place = self.path or ":memory:"
        database = sqlite3.connect(place, timeout=_PATIENCE, check_same_thread=False)
        try:
            _version_of(database)
            database.executescript(_HABITS + "BEGIN IMMEDIATE")
            with database:  # asked again, as a second SummLens may have upgraded it meanwhile
                for upgrade in _UPGRADES[_version_of(database) :]:
                    for statement in upgrade.split(";"):
                        database.execute(statement)
                database.execute(f"PRAGMA user_version = {_VERSION}")
        except (sqlite3.Error, InputError):
            database.close()  # or Windows would not let the file be moved
            raise
        return database

    def _set_aside(self, path: Path) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None
        aside = path.with_stem(f"{path.stem}-damaged-{time.strftime('%Y-%m-%d')}-{token_hex(2)}")
        for ending in ("", "-wal", "-shm"):
            if (part := Path(f"{path}{ending}")).exists():
                part.rename(f"{aside}{ending}")
        self._on_set_aside(aside)


def _version_of(database: sqlite3.Connection) -> int:
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    check_version("The list of recent work", version, *range(_VERSION + 1))
    return version
