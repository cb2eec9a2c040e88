"""Studies and votes in one SQLite file, which many threads and processes may use at once."""

import json
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from pathlib import Path

from summ_core.project.study.design import ASPECTS, Pair, Study
from summ_core.support.errors import InputError
from summ_core.support.storage import check_version, data_folder

_VERSION = 1
_SCHEMA = (
    """CREATE TABLE studies (
        code TEXT PRIMARY KEY, created TEXT NOT NULL, methods TEXT NOT NULL, pairs TEXT NOT NULL,
        secret TEXT NOT NULL, revealed INTEGER NOT NULL)""",
    """CREATE TABLE votes (
        study TEXT NOT NULL, voter TEXT NOT NULL, pair INTEGER NOT NULL,
        shown_first INTEGER NOT NULL, winners TEXT NOT NULL, time TEXT NOT NULL,
        PRIMARY KEY (study, voter, pair))""",
    f"PRAGMA user_version = {_VERSION}",
)
_PATIENCE = 60  # seconds to wait for another writer


@dataclass(frozen=True)
class Vote:
    voter: str
    pair: int
    shown_first: int  # the method on the left
    winners: Mapping[str, int | None]  # for each aspect, a method's number, or None for a tie
    time: str


class BallotBox:
    def __init__(self, path: Path | None = None) -> None:
        self.path = path or data_folder() / "studies.sqlite"

    def add(self, study: Study) -> None:
        described = json.dumps(study.methods), json.dumps([*map(asdict, study.pairs)])
        with self._transaction() as database:
            row = (study.code, study.created, *described, study.secret, study.revealed)
            database.execute("INSERT INTO studies VALUES (?, ?, ?, ?, ?, ?)", row)

    def studies(self) -> list[Study]:
        """The newest first."""
        return self._studies("ORDER BY rowid DESC")

    def study(self, code: str) -> Study:
        for study in self._studies("WHERE code = ?", code.strip().lower()):
            return study
        raise InputError(f'There is no study with the code "{code}".')

    def reveal(self, code: str, revealed: bool = True) -> None:
        with self._transaction() as database:
            database.execute("UPDATE studies SET revealed = ? WHERE code = ?", (revealed, code))

    def cast(self, study: Study, voter: str, pair: int, places: Mapping[str, int | None]) -> None:
        """Store a ballot of 0 for left, 1 for right and None for a tie. Only the first counts."""
        order = study.order(voter, pair)
        winners = {a: None if (place := places[a]) is None else order[place] for a in ASPECTS}
        time = datetime.now(UTC).isoformat(timespec="seconds")
        with self._transaction() as database:
            still_blind = "SELECT 1 FROM studies WHERE code = ? AND NOT revealed"
            if not database.execute(still_blind, (study.code,)).fetchone():
                raise InputError("The methods have been revealed, so this vote was not counted.")
            row = (study.code, voter, pair, order[0], json.dumps(winners), time)
            database.execute("INSERT OR IGNORE INTO votes VALUES (?, ?, ?, ?, ?, ?)", row)

    def votes(self, code: str) -> list[Vote]:
        """In the order in which they came."""
        with self._transaction() as database:
            rows = database.execute("SELECT * FROM votes WHERE study = ? ORDER BY rowid", (code,))
            return [
                Vote(voter, pair, first, json.loads(winners), time)
                for _, voter, pair, first, winners, time in rows
            ]

    def _studies(self, clause: str, *values: str) -> list[Study]:
        if not self.path.exists():  # looking creates nothing
            return []
        with self._transaction() as database:
            rows = database.execute(f"SELECT * FROM studies {clause}", values).fetchall()
        return [
            Study(code, at, json.loads(methods), [Pair(**p) for p in json.loads(pairs)], key, shown)
            for code, at, methods, pairs, key, shown in rows
        ]

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        """A connection of its own with the write lock, so that what it reads stays true."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.path, timeout=_PATIENCE)) as database, database:
                database.execute("BEGIN IMMEDIATE")
                self._check_version(database)
                yield database
        except (OSError, sqlite3.Error) as error:
            raise InputError(f"The votes in {self.path.name} cannot be used: {error}.") from error

    def _check_version(self, database: sqlite3.Connection) -> None:
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version == 0:
            for statement in _SCHEMA:
                database.execute(statement)
        else:
            check_version(self.path.name, version, _VERSION)
