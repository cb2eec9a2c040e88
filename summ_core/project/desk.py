"""The work that one tab has open. Every change passes through here, and is saved at once."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from summ_core.errors import InputError
from summ_core.project.choices import Project
from summ_core.project.history import History
from summ_core.project.recent import Entry, RecentWork

Change = Callable[[Project], Project]


class Desk:
    """With no `browser` to keep it for, the work lasts as long as the tab."""

    def __init__(self, history: History, recent: RecentWork, browser: str | None) -> None:
        self.history, self.recent, self.browser = history, recent, browser
        self.trouble = ""  # why the last change was not saved
        # A tab's next run may begin while the last is still making its step. It must wait,
        # or it would catch up with what was saved before, and so take the step back.
        self.lock = threading.RLock()

    @property
    def project(self) -> Project:
        return self.history.project

    def catch_up(self) -> None:
        """Take over what another tab has done to the same work."""
        with self.lock:
            self.history = self._in_hand(self.project.key) or self.history

    def do(self, name: str, change: Change, gesture: str = "") -> None:
        """One named step. `change` gets the project as it is by now; if it raises, none is made."""
        with self._caught_up():
            self._become(self.history.after(name, change(self.project), gesture))

    def amend(self, change: Change) -> None:
        with self._caught_up():
            self._become(self.history.amended(change(self.project)))

    def undo(self) -> None:
        with self._caught_up():
            self._travel(self.history.undone())

    def redo(self) -> None:
        with self._caught_up():
            self._travel(self.history.redone())

    def reopen(self, entry: Entry) -> None:
        found = self.recent.load(self.browser or "", entry.key).project
        self.do(f"Open {entry.title}", lambda _: found)

    def keep_work(self, wanted: bool) -> None:
        if self.browser is not None:
            with self.lock:
                self.recent.set_wanted(self.browser, wanted)
                self._save()

    @contextmanager
    def _caught_up(self) -> Iterator[None]:
        with self.lock:
            self.catch_up()
            yield

    def _travel(self, history: History) -> None:
        """Coming back to other work, it is found as it was last left, in whichever tab."""
        key = history.project.key
        latest = self._in_hand(key) if key != self.project.key else None
        self._become(history if latest is None else history.amended(latest.project))

    def _in_hand(self, key: str) -> History | None:
        return None if self.browser is None else self.recent.in_hand(self.browser, key)

    def _become(self, history: History) -> None:
        if history is not self.history:
            self.history = history
            self._save()

    def _save(self) -> None:
        try:
            if self.browser is not None and self.recent.is_wanted(self.browser):
                self.recent.save(self.browser, self.history)
            self.trouble = ""
        except InputError as error:
            self.trouble = str(error)
