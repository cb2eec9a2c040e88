"""One file on its way through a reader."""

from collections.abc import Callable
from dataclasses import dataclass, field

from summ_core.reading.archive import Allowance, Archive
from summ_core.reading.plain import text_and_encoding

Progress = Callable[[float], None]  # told the share that is done


def unwatched(share: float) -> None:
    """The progress of a read that nobody watches."""


@dataclass
class Job:
    name: str
    data: bytes
    progress: Progress = unwatched
    allowance: Allowance = field(default_factory=Allowance)
    # What the reader learns beside the documents:
    encoding: str = ""
    query: str = ""
    problems: list[str] = field(default_factory=list)

    def text(self, declared_encoding: str = "") -> str:
        text, self.encoding = text_and_encoding(self.name, self.data, declared_encoding)
        if lost := text.count("\ufffd"):
            self.problems.append(f"{self.name} has damaged characters, shown as \ufffd: {lost}.")
        return text

    def archive(self) -> Archive:
        return Archive(self.name, self.data, self.allowance)
