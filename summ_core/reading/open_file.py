"""One file on its way through a reader."""

from dataclasses import dataclass, field

from summ_core.reading import limits
from summ_core.reading.archive import Allowance, Archive
from summ_core.reading.plain import decode, encoding_of
from summ_core.support.progress import Progress, unwatched


@dataclass
class OpenFile:
    name: str
    data: bytes
    progress: Progress = unwatched
    allowance: Allowance = field(default_factory=Allowance)
    encoding: str = ""  # as the user names it
    # What the reader learns beside the documents:
    decoded_as: str = ""
    query: str = ""
    problems: list[str] = field(default_factory=list)

    def text(self) -> str:
        self.decoded_as = self.encoding or encoding_of(self.name, self.data)
        text = decode(self.name, self.data, self.decoded_as)
        if lost := text.count("\ufffd"):
            self.problems.append(f"{self.name} has damaged characters, shown as \ufffd: {lost}.")
        return text

    def one_text(self) -> str:
        """The text of a file that is one document, refused before any parser works on too much."""
        data = self.data  # no encoding takes over four bytes for a character
        least = len(data) - data.count(0) - data.count(b"\r") if data.isascii() else len(data) // 4
        limits.check(self.name, least, limits.CHARACTERS, "characters a document")
        text = self.text()
        limits.check(self.name, len(text), limits.CHARACTERS, "characters a document")
        return text

    def archive(self) -> Archive:
        return Archive(self.name, self.data, self.allowance)
