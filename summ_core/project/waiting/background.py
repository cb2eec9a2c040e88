"""Slow work on a thread of its own, which a page can watch and stop."""

from collections.abc import Callable
from threading import Thread
from time import monotonic

from summ_core.support.errors import SummLensError
from summ_core.support.progress import Progress


class _StoppedError(Exception):
    pass


class Job:
    """It starts at once. The work is given a `Progress`, where it ends if it has been stopped."""

    def __init__(self, work: Callable[[Progress], object]) -> None:
        self.done, self.total, self.error = 0, 0, ""
        self._began, self._stopped = monotonic(), False
        self._thread = Thread(target=self._run, args=(work,), daemon=True)
        self._thread.start()

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    @property
    def share(self) -> float:
        return self.done / self.total if self.total else 0.0

    def progress(self, noun: str) -> str:
        """Such as "300 of 900 sentences, about 20 s left"."""
        if not self.done:
            return "starting"
        seconds = (monotonic() - self._began) * (self.total - self.done) / self.done
        left = f"{seconds / 60:.0f} min" if seconds > 90 else f"{max(seconds, 1):.0f} s"
        return f"{self.done:,} of {self.total:,} {noun}, about {left} left"

    def stop(self) -> None:
        self._stopped = True

    def wait(self, seconds: float | None = None) -> None:
        self._thread.join(seconds)

    def outlasts(self, seconds: float) -> bool:
        """Wait until it is so old, and say whether it is still running."""
        self.wait(max(self._began + seconds - monotonic(), 0))
        return self.is_running

    def _run(self, work: Callable[[Progress], object]) -> None:
        try:
            work(self._report)
        except _StoppedError:
            pass
        except SummLensError as error:
            self.error = str(error)
        except Exception as error:
            self.error = f"It failed in an unexpected way ({type(error).__name__})."
            raise

    def _report(self, done: int, total: int) -> None:
        self.done, self.total = done, total
        if self._stopped:
            raise _StoppedError
