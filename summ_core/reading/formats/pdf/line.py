"""A line of a PDF, with its place on the page."""

from dataclasses import dataclass


@dataclass(slots=True, eq=False)
class Line:
    text: str
    page: int
    left: float
    right: float
    bottom: float  # in points, upwards
    height: float
    cell: int = 0  # of a table, counted on its page from 1
    reason: str = ""  # for which the way that it is painted sets it aside
    has_marker: bool = False  # of a list

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def letter(self) -> float:
        """The width of a character, in line heights."""
        return self.width / self.height / len(self.text)
