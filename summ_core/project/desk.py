"""The work that one tab has open. Every change passes through here, and is saved at once.

A tab shows its own state until its user makes a step. If the work was changed elsewhere by then,
the step joins those changes when they leave its subject alone, and otherwise goes to a copy.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from summ_core.project.address import from_address
from summ_core.project.choices import Project
from summ_core.project.history import History
from summ_core.project.storing.recent import Entry, RecentWork
from summ_core.support.errors import InputError

Change = Callable[[Project], Project]
_Move = Callable[[History], History]

_JOINED = "This work was changed in another tab, and now shows that change too."
_NOT_TRAVELLED = "Nothing was undone or redone."
_COPIED = (
    "This work has taken another turn in another tab, so this tab goes on with a copy. "
    "Both are under File, Recent work."
)
_DELETED = "The work that was open here has been deleted. This is a sample."


class Desk:
    """With no `browser` to keep it for, the work lasts as long as the tab."""

    def __init__(
        self, history: History, recent: RecentWork, browser: str | None, of_student: bool = False
    ) -> None:
        self.history, self.recent, self.browser = history, recent, browser
        self.of_student = of_student
        self.notices: list[str] = []  # what the user has yet to be told
        self._kept = history.project  # as this tab last found or left it among the recent
        # A tab's next run may begin while the last is still making its step, and must wait.
        self.lock = recent.locks[browser or ""]

    @property
    def project(self) -> Project:
        return self.history.project

    @property
    def trouble(self) -> str:
        """Why the last change was not saved."""
        return self.recent.trouble(self.browser or "", self.project.key)

    def catch_up(self) -> None:
        """With what changes no summary on screen: deleted work goes, and a run's scores come."""
        with self.lock:
            self._drop_deleted()
            if latest := self._changed_elsewhere():
                now = latest.project
                if _alike(replace(self.project, benchmark=now.benchmark, pairing=now.pairing), now):
                    self._take(latest)

    def do(self, name: str, change: Change, gesture: str = "") -> None:
        """One named step. If `change` raises, none is made."""
        self._change(lambda history: history.after(name, change(history.project), gesture))

    def amend(self, change: Change) -> None:
        self._change(lambda history: history.amended(change(history.project)))

    def undo(self) -> None:
        self._travel(History.undone, partial(replace, past=()))

    def redo(self) -> None:
        self._travel(History.redone, partial(replace, future=()))

    def deliver(self, key: str, name: str, change: Change) -> None:
        """A step that was asked for earlier, on work that this tab may since have left."""
        with self.lock:
            if latest := self._latest(key):
                Desk(latest, self.recent, self.browser, self.of_student).do(name, change)
            elif key == self.project.key:
                self.do(name, change)

    def reopen(self, entry: Entry) -> None:
        found = self.recent.load(self.browser or "", entry.key).project
        if found == self.project:  # which would be no step
            self._change(lambda _: History(found))
        self.do(f"Open {entry.title}", lambda _: found)

    def delete(self, entry: Entry) -> None:
        with self.lock:
            self.recent.delete(self.browser or "", entry.key)
            self._drop_deleted()
            if self.trouble:  # there may be room now
                self._become(self.history)

    def keep_work(self, wanted: bool) -> None:
        if self.browser is not None:
            with self.lock:
                self.recent.set_wanted(self.browser, wanted)
                self._drop_deleted()
                self._become(self.history)

    def _change(self, change: _Move) -> None:
        with self.lock:
            if not self._drop_deleted():
                self._join()
                if (changed := change(self.history)) is not self.history:
                    self._become(changed)

    def _travel(self, move: _Move, cut_short: _Move) -> None:
        """Only by the step that the tab's button names."""
        with self.lock:
            if self._drop_deleted():
                return
            if self._join():
                self.notices.append(_NOT_TRAVELLED)
            elif (moved := move(self.history)) is not self.history:
                key = moved.project.key
                latest = self._latest(key) if key != self.project.key else None
                if latest and not _alike(latest.project, moved.project):
                    # Other work is found as it was last left, and the steps beyond would undo that.
                    moved = cut_short(moved).amended(latest.project.aimed_as(self.project))
                self._become(moved)

    def _join(self) -> bool:
        latest = self._changed_elsewhere()
        if latest is None or not _has_subject_of(latest.project, self.project):
            return False
        self._take(latest)
        self.notices.append(_JOINED)
        return True

    def _take(self, latest: History) -> None:
        self.history = latest.amended(latest.project.aimed_as(self.project))
        self._kept = latest.project

    def _become(self, history: History) -> None:
        if history.project.key != self.project.key:
            self._kept = history.project
        elif self._changed_elsewhere():
            history = history.copied()
            self.notices.append(_COPIED)
        self.history = history
        if self.browser is not None and self.recent.is_wanted(self.browser):
            self.recent.save(self.browser, history, self.of_student)
            self._kept = history.project

    def _drop_deleted(self) -> bool:
        """Says whether that was the work in hand."""
        deleted = self.recent.deleted(self.browser or "")
        if self.project.key not in deleted:
            self.history = self.history.without(deleted)
            return False
        self.history = History(from_address({}))
        self._kept = self.project
        self.notices.append(_DELETED)
        return True

    def _changed_elsewhere(self) -> History | None:
        latest = self._latest(self.project.key)
        return None if latest is None or _alike(latest.project, self._kept) else latest

    def _latest(self, key: str) -> History | None:
        if self.browser is not None and self.recent.is_wanted(self.browser):
            with suppress(InputError):  # what cannot be read is no reason to refuse a step
                return self.recent.latest(self.browser, key)
        return None


def _alike(one: Project, other: Project) -> bool:
    return one is other or one.aimed_as(other) == other


def _has_subject_of(latest: Project, shown: Project) -> bool:
    """Whether a step that was meant for the one means the same for the other."""

    def subject(project: Project) -> object:
        sides = [*map(str, project.sides)]
        return project.query, sides, project.cluster, project.lesson, project.names

    return subject(latest) == subject(shown) and set(shown.documents) <= set(latest.documents)
