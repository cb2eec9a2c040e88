"""How slow work tells of its progress."""

from collections.abc import Callable

Progress = Callable[[int, int], object]
"""Told how many items are done so far, and of how many. It may raise to stop the work."""


def unwatched(done: int, total: int) -> None:
    """The progress of work that nobody watches."""
