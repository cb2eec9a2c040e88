"""Recent work, saved at every step, in SQLite: in a file, or for visitors in memory.

Every query names its owner, a browser's token, so nobody can reach another's work.
"""

import hashlib
import json
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from summ_core.errors import InputError
from summ_core.project import stored
from summ_core.project.address import link_of
from summ_core.project.choices import Project
from summ_core.project.file import refusing_damage
from summ_core.project.history import History
from summ_core.reading.samples import sample
from summ_core.storage import check_version

MOST_WORKS = 20  # of one browser
MOST_BYTES = 500_000_000  # of all browsers together
_MOST_HISTORIES = 64  # a class's worth; an older work reopens without its undo steps
_PATIENCE = 5  # seconds to wait for a second SummLens that is writing

_VERSION = 1
# Documents and benchmarks have tables of their own, so that a slider's move writes neither again.
_SCHEMA = f"""
CREATE TABLE IF NOT EXISTS works (
    owner TEXT, key TEXT, changed REAL, name TEXT, description TEXT, link TEXT, own_text INTEGER,
    choices TEXT, PRIMARY KEY (owner, key));
CREATE TABLE IF NOT EXISTS texts (
    owner TEXT, key TEXT, size INTEGER, documents TEXT, PRIMARY KEY (owner, key),
    FOREIGN KEY (owner, key) REFERENCES works ON DELETE CASCADE);
CREATE TABLE IF NOT EXISTS benchmarks (
    owner TEXT, key TEXT, weight INTEGER, benchmark TEXT, PRIMARY KEY (owner, key),
    FOREIGN KEY (owner, key) REFERENCES works ON DELETE CASCADE);
CREATE TABLE IF NOT EXISTS declined (owner TEXT PRIMARY KEY);
PRAGMA user_version = {_VERSION};
"""
_HABITS = """
PRAGMA auto_vacuum = FULL; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
PRAGMA secure_delete = ON; PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY;
"""
_SAVE = """
INSERT INTO works VALUES (:owner, :key, :changed, '', :description, :link, :own_text, :choices)
ON CONFLICT DO UPDATE SET changed = :changed, description = :description, link = :link,
    own_text = :own_text, choices = :choices
"""
# Work with no documents goes first, then work on a sample, then the oldest.
_TRIM_OWN = """
DELETE FROM works WHERE owner = :owner AND key != :key AND (description = '' OR key NOT IN (
    SELECT key FROM works WHERE owner = :owner AND (description != '' OR key = :key)
    ORDER BY key = :key DESC, own_text DESC, changed DESC LIMIT :most))
"""
_TRIM_ALL = """
DELETE FROM works WHERE key != :key AND (owner, key) IN (
    SELECT owner, key FROM (
        SELECT owner, key, SUM(size + IFNULL(weight, 0)) OVER (ORDER BY changed DESC) AS total
        FROM works JOIN texts USING (owner, key) LEFT JOIN benchmarks USING (owner, key))
    WHERE total > :bytes)
"""


@dataclass(frozen=True)
class Entry:
    key: str
    changed: float
    name: str  # the user's, if any
    description: str  # "" for work with no documents
    link: str  # the address that shares it, if it is on a sample

    @property
    def title(self) -> str:
        return self.name or self.description


class RecentWork:
    def __init__(self, path: Path | None) -> None:
        self.path = path
        self._database: sqlite3.Connection | None = None
        self._lock = threading.RLock()
        self._histories: dict[tuple[str, str], History] = {}  # the latest saved last

    def save(self, browser: str, history: History) -> None:
        project = history.project
        row = _row(browser, project.key) | {
            "changed": time.time(),
            "description": _description(project),
            "link": link_of(project),
            "own_text": not project.sample,
            "choices": stored.to_text({"version": stored.VERSION, **stored.choices_of(project)}),
        }
        with self._lock:
            earlier = self._histories.pop((browser, project.key), None)
            with self._transaction() as database:
                database.execute(_SAVE, row)
                _save_benchmark(database, row, project, earlier)
                unchanged = earlier and earlier.project.documents == project.documents
                find = "SELECT 1 FROM texts WHERE owner = :owner AND key = :key"
                if not (unchanged and database.execute(find, row).fetchone()):
                    row["documents"] = text = stored.to_text(project.documents)
                    put = "REPLACE INTO texts VALUES (:owner, :key, :size, :documents)"
                    database.execute(put, row | {"size": len(text)})
                    database.execute(_TRIM_OWN, row | {"most": MOST_WORKS})
                    database.execute(_TRIM_ALL, row | {"bytes": MOST_BYTES})
            self._histories[browser, project.key] = history
            for oldest in list(self._histories)[:-_MOST_HISTORIES]:
                del self._histories[oldest]

    def in_hand(self, browser: str, key: str) -> History | None:
        """As any of the browser's tabs last left it, if that was not long ago."""
        return self._histories.get((browser, key))

    def load(self, browser: str, key: str) -> History:
        if history := self.in_hand(browser, key):
            return history
        find = """SELECT choices, documents, IFNULL(benchmark, 'null')
            FROM works JOIN texts USING (owner, key) LEFT JOIN benchmarks USING (owner, key)
            WHERE owner = :owner AND key = :key"""
        for choices, documents, benchmark in self._run(find, _row(browser, key)):
            with refusing_damage("That work"):
                whole = json.loads(choices) | {"documents": json.loads(documents)}
                whole["benchmark"] = json.loads(benchmark)
                check_version("it", whole["version"], 2, stored.VERSION)
                return History(replace(stored.project_from(stored.migrated(whole)), key=key))
        raise InputError("That work is not kept here for this browser.")

    def entries(self, browser: str) -> list[Entry]:
        """The latest first."""
        find = """SELECT key, changed, name, description, link FROM works
            WHERE owner = :owner ORDER BY changed DESC"""
        return [Entry(*row) for row in self._run(find, _row(browser))]

    def rename(self, browser: str, key: str, name: str) -> None:
        change = "UPDATE works SET name = :name WHERE owner = :owner AND key = :key"
        self._run(change, _row(browser, key) | {"name": name})

    def delete(self, browser: str, key: str) -> None:
        with self._lock:
            self._run("DELETE FROM works WHERE owner = :owner AND key = :key", _row(browser, key))
            self._run("PRAGMA wal_checkpoint(TRUNCATE)", {})  # the log still holds its text
            self._forget(browser)

    def is_wanted(self, browser: str) -> bool:
        return not self._run("SELECT 1 FROM declined WHERE owner = :owner", _row(browser))

    def set_wanted(self, browser: str, wanted: bool) -> None:
        on = "DELETE FROM declined WHERE owner = :owner"
        self._run(on if wanted else "REPLACE INTO declined VALUES (:owner)", _row(browser))
        self._forget(browser)

    def _forget(self, browser: str) -> None:
        with self._lock:
            self._histories = {at: h for at, h in self._histories.items() if at[0] != browser}

    def _run(self, statement: str, values: dict[str, object]) -> list[sqlite3.Row]:
        with self._transaction() as database:
            return database.execute(statement, values).fetchall()

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._lock:
            try:
                self._database = self._database or self._connect()
                with self._database:
                    yield self._database
            except (OSError, sqlite3.Error) as error:
                raise InputError(f"The list of recent work cannot be used: {error}.") from error

    def _connect(self) -> sqlite3.Connection:
        if self.path:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.touch(mode=0o600)  # the computer's other users may not read it
        place = self.path or ":memory:"
        database = sqlite3.connect(place, timeout=_PATIENCE, check_same_thread=False)
        (version,) = database.execute("PRAGMA user_version").fetchone()
        check_version("The list of recent work", version, 0, _VERSION)
        database.executescript(_HABITS + _SCHEMA)
        return database


def _save_benchmark(
    database: sqlite3.Connection, row: dict[str, object], project: Project, earlier: History | None
) -> None:
    if project.benchmark is None:
        return
    unchanged = earlier and earlier.project.benchmark is project.benchmark
    find = "SELECT 1 FROM benchmarks WHERE owner = :owner AND key = :key"
    if not (unchanged and database.execute(find, row).fetchone()):
        text = stored.to_text(project.benchmark)
        put = "REPLACE INTO benchmarks VALUES (:owner, :key, :weight, :benchmark)"
        database.execute(put, row | {"weight": len(text), "benchmark": text})


def _row(browser: str, key: str = "") -> dict[str, object]:
    """The token itself is not stored."""
    return {"owner": hashlib.sha256(browser.encode(errors="replace")).hexdigest(), "key": key}


def _description(project: Project) -> str:
    if project.benchmark:
        return f"Benchmark: {project.benchmark.file.name}"
    if project.sample:
        return f"Sample: {sample(project.sample).title}"
    names = list(dict.fromkeys(d.source or d.name for d in project.documents))
    return f"{names[0]} and {len(names) - 1:,} more" if names[1:] else "".join(names)
