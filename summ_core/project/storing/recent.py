"""Recent work, saved at every step. Nothing leaves it unasked but a student's, after a stated time.

Every query names its owner, a browser's token, so nobody can reach another's work.
"""

import hashlib
import json
import math
import sqlite3
import threading
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from weakref import WeakValueDictionary

from summ_core.project.address import link_of
from summ_core.project.choices import Project
from summ_core.project.history import History, excerpt
from summ_core.project.storing import stored
from summ_core.project.storing.database import Database
from summ_core.project.storing.file import refusing_damage
from summ_core.reading.samples import sample
from summ_core.support.errors import InputError
from summ_core.support.storage import check_version

MOST_BYTES = 500_000_000  # of a class together, and as much again of everyone else
STUDENT_DAYS = 7  # since the last change
_MOST_HISTORIES = 64  # beside those in open tabs; an older work reopens without its undo steps
_LONGEST_QUESTION = 100  # characters, in a title
_ADDRESS_LAG = 10  # seconds by which a browser's address may be behind its work

_OF_WORK = "WHERE owner = :owner AND key = :key"
_JOINED = "works JOIN texts USING (owner, key) LEFT JOIN benchmarks USING (owner, key)"
_SIZE = "size + IFNULL(weight, 0)"
_SAVE = """
INSERT INTO works VALUES (:owner, :key, :changed, '', :description, :link, :of_student, :choices)
ON CONFLICT DO UPDATE SET changed = :changed, description = :description, link = :link,
    of_student = of_student AND :of_student, choices = :choices
"""
_FULL = "There is no room left for recent work: delete some under File, Recent work."


@dataclass(frozen=True)
class Entry:
    key: str
    changed: float
    name: str  # the user's, if any
    description: str  # "" for work with no documents
    link: str  # the address that shares it, if it is on a sample
    size: int = 0  # in bytes

    @property
    def title(self) -> str:
        return self.name or self.description


@dataclass
class _Known:
    """What this process knows of a piece of work that the file does not say."""

    stamp: float | None = None  # its time in the file, when last read or written from here
    unsaved: Entry | None = None
    trouble: str = ""  # why it is unsaved
    links: dict[str, float] = field(default_factory=dict)  # until when each was its address
    is_deleted: bool = False


class RecentWork:
    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.set_aside: Path | None = None  # where the file went, if it was damaged
        self.locks: dict[str, threading.RLock] = defaultdict(threading.RLock)  # by browser
        self._database = Database(path, self._begin_again)
        self._lock = self._database.lock
        self._known: dict[str, dict[str, _Known]] = defaultdict(lambda: defaultdict(_Known))
        self._histories = WeakValueDictionary[tuple[str, str], History]()
        self._held: dict[tuple[str, str], History] = {}  # which keeps some alive, the latest last

    def save(self, browser: str, history: History, of_student: bool = False) -> None:
        """If that fails, the work is held in memory, and `trouble` says why."""
        project = history.project
        with self._lock:
            known, now = self._known[browser][project.key], time.time()
            earlier = self._histories.get((browser, project.key))
            # Another SummLens tells by the time that the work has changed, so it must differ.
            changed = max(now, (known.stamp or 0) + 1e-3)
            entry = Entry(project.key, changed, "", _description(project), link_of(project))
            known.links = {link: at for link, at in known.links.items() if now - at < _ADDRESS_LAG}
            if before := (earlier.project if earlier else _before(history)):
                known.links[link_of(before)] = now
            row = _row(browser) | vars(entry) | {"of_student": of_student}
            written = earlier.project if earlier and not known.trouble else None
            try:
                emptied = self._database.transaction(partial(_write, row, project, written, known))
                known.stamp, known.unsaved, known.trouble = changed, None, ""
                for key in emptied:
                    self._known[browser][key].stamp = None  # Undo may still come back to it
            except InputError as error:
                known.unsaved, known.trouble = entry, str(error)
            self._hold(browser, history)

    def trouble(self, browser: str, key: str) -> str:
        with self._lock:
            return self._known[browser][key].trouble

    def latest(self, browser: str, key: str) -> History | None:
        """As any tab of any SummLens last left it. Its steps are there if that was this one."""
        with self._lock:
            known, held = self._known[browser][key], self._histories.get((browser, key))
            if known.is_deleted:
                return None
            with suppress(InputError):
                stamps = self._database.run(
                    f"SELECT changed FROM works {_OF_WORK}", _row(browser, key)
                )
                if stamps and stamps != [(known.stamp,)] and not known.trouble:
                    held = None
            return held or self._read(browser, key)

    def load(self, browser: str, key: str) -> History:
        if key not in self.deleted(browser) and (history := self.latest(browser, key)):
            return history
        raise InputError("That work is not kept here for this browser.")

    def entries(self, browser: str) -> list[Entry]:
        """The latest first."""
        find = f"""SELECT key, changed, name, description, link, {_SIZE} FROM {_JOINED}
            WHERE owner = :owner"""
        found: dict[str, Entry] = {}
        with self._lock:
            with suppress(InputError):  # which the next save reports
                found = {row[0]: Entry(*row) for row in self._database.run(find, _row(browser))}
            for key, known in self._known[browser].items():
                if known.unsaved:
                    found[key] = replace(known.unsaved, name=found.get(key, known.unsaved).name)
        return sorted(found.values(), key=lambda entry: -entry.changed)

    def was_at(self, browser: str, key: str, link: str) -> bool:
        """Whether that was its address just before its last step."""
        with self._lock:
            return link in self._known[browser][key].links

    def rename(self, browser: str, key: str, name: str) -> None:
        change = f"UPDATE works SET name = :name {_OF_WORK}"
        self._database.run(change, _row(browser, key) | {"name": name})

    def delete(self, browser: str, key: str) -> None:
        with self._lock:
            self._erase(_OF_WORK, _row(browser, key))
            self._forget(browser, key)

    def deleted(self, browser: str) -> set[str]:
        """The keys of what was here and has been deleted, by whichever SummLens."""
        with self._lock:
            with suppress(InputError):
                find = "SELECT key FROM works WHERE owner = :owner"
                there = {key for (key,) in self._database.run(find, _row(browser))}
                for key, known in self._known[browser].items():
                    if known.stamp is not None and key not in there:
                        self._forget(browser, key)
            return {key for key, known in self._known[browser].items() if known.is_deleted}

    def count_of_students(self) -> int:
        find = "SELECT key FROM works WHERE of_student AND description != ''"
        return len(self._database.run(find, {}))

    def delete_of_students(self, unchanged_days: float = 0) -> None:
        before = time.time() - unchanged_days * 24 * 3600 if unchanged_days else math.inf
        with self._lock:
            self._erase("WHERE of_student AND changed <= :before", {"before": before})
            for browser in list(self._known) if not unchanged_days else ():
                self.deleted(browser)  # which takes it out of memory too

    def is_wanted(self, browser: str) -> bool:
        with suppress(InputError):  # which the save then reports
            find = "SELECT 1 FROM declined WHERE owner = :owner"
            return not self._database.run(find, _row(browser))
        return True

    def set_wanted(self, browser: str, wanted: bool) -> None:
        on = "DELETE FROM declined WHERE owner = :owner"
        self._database.run(on if wanted else "REPLACE INTO declined VALUES (:owner)", _row(browser))

    def _read(self, browser: str, key: str) -> History | None:
        find = f"""SELECT changed, choices, documents, files, IFNULL(benchmark, 'null')
            FROM {_JOINED} {_OF_WORK}"""
        for changed, *texts in self._database.run(find, _row(browser, key)):
            with refusing_damage("That work"):
                choices, documents, files, benchmark = map(json.loads, texts)
                check_version("it", choices["version"], 2, stored.VERSION)
                whole = choices | {"documents": documents, "benchmark": benchmark}
                project = stored.project_from(stored.migrated(whole | {"files": files}))
            self._known[browser][key].stamp = changed
            return self._hold(browser, History(replace(project, key=key)))
        return None

    def _hold(self, browser: str, history: History) -> History:
        place = browser, history.project.key
        self._held.pop(place, None)
        self._held[place] = self._histories[place] = history
        for owner, key in list(self._held)[:-_MOST_HISTORIES]:
            if not self._known[owner][key].unsaved:
                del self._held[owner, key]
        return history

    def _erase(self, where: str, values: dict[str, object]) -> None:
        if self._database.run(f"DELETE FROM works {where} RETURNING key", values):
            self._database.run("PRAGMA wal_checkpoint(TRUNCATE)", {})  # the log still has the text

    def _forget(self, browser: str, key: str) -> None:
        self._known[browser][key] = _Known(is_deleted=True)
        self._held.pop((browser, key), None)

    def _begin_again(self, set_aside: Path) -> None:
        """What the damaged file held was not deleted, and its next step saves it whole."""
        self.set_aside = set_aside
        for works in self._known.values():
            for known in works.values():
                known.stamp = None


def _write(
    row: dict[str, object],
    project: Project,
    written: Project | None,
    known: _Known,
    database: sqlite3.Connection,
) -> list[str]:
    """Only what differs from that which was `written`. Gives the empty works that it replaces."""
    if database.execute(f"SELECT changed FROM works {_OF_WORK}", row).fetchone() != (known.stamp,):
        written = None
    choices = stored.to_text({"version": stored.VERSION, **stored.choices_of(project)})
    database.execute(_SAVE, row | {"choices": choices})
    same_benchmark = written and written.benchmark is project.benchmark
    texts = project.documents, project.files
    same_texts = written and (written.documents, written.files) == texts
    if same_benchmark and same_texts:
        return []
    measure = f"SELECT TOTAL({_SIZE}) FROM {_JOINED} WHERE of_student = :of_student"
    (before,) = database.execute(measure, row).fetchone()
    if not same_benchmark:
        put = "REPLACE INTO benchmarks VALUES (:owner, :key, LENGTH(:benchmark), :benchmark)"
        database.execute(put, row | {"benchmark": stored.to_text(project.benchmark)})
    if not same_texts:  # files that are at hand hold the documents
        files = stored.to_text(stored.files_of(project))
        documents = stored.to_text(() if project.files else project.documents)
        put = "REPLACE INTO texts VALUES (:owner, :key, :size, :documents, :files)"
        size = len(documents) + len(files)
        database.execute(put, row | {"size": size, "documents": documents, "files": files})
    if database.execute(measure, row).fetchone()[0] > max(MOST_BYTES, before):
        raise InputError(_FULL)
    empty = "DELETE FROM works WHERE owner = :owner AND key != :key AND description = ''"
    return [key for (key,) in database.execute(f"{empty} RETURNING key", row)]


def _before(history: History) -> Project | None:
    last = (step.project for step in history.past[-1:])
    return next((project for project in last if project.key == history.project.key), None)


def _row(browser: str, key: str = "") -> dict[str, object]:
    """The token itself is not stored."""
    return {"owner": hashlib.sha256(browser.encode(errors="replace")).hexdigest(), "key": key}


def _description(project: Project) -> str:
    if project.benchmark:
        return f"Benchmark: {project.benchmark.file.name}"
    documents, question = _documents_of(project), excerpt(project.query, _LONGEST_QUESTION)
    return f"{documents} · {question}" if documents and project.query.strip() else documents


def _documents_of(project: Project) -> str:
    if project.sample:
        return f"Sample: {sample(project.sample).title}"
    names = list(dict.fromkeys(d.source or d.name for d in project.documents))
    return f"{names[0]} and {len(names) - 1:,} more" if names[1:] else "".join(names)
