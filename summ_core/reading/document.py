"""A document: a name and the text that every quotation is a slice of."""

from bisect import bisect_right
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import accumulate

Span = tuple[int, int]
Aside = tuple[int, int, str]  # start, end and reason

_LABEL_IN_NAME = 60  # characters
_SHOWN = 40  # characters of the text in a repr, so that a list of documents fits a notebook


@dataclass(frozen=True)
class Document:
    """One source text. Quotations cite it by `name`, with offsets into `text`."""

    name: str
    text: str
    title: str = ""
    spans: tuple[Span, ...] | None = None
    """Sentence boundaries, if the source brought its own; otherwise they are found."""
    page_starts: tuple[int, ...] = ()
    """The offset at which each page begins, if the source has pages."""
    set_aside: tuple[Aside, ...] = ()
    """What is not prose, in order, each with its reason, such as "heading" or "table"."""
    language: str = ""
    """A code such as "de", if the user chose one; otherwise the language is detected."""
    source: str = ""
    """The file that it came in, if that has another name: a table, say, or a ZIP."""
    date: str = ""
    """The date that the source states, as "2024-03-05", "2024-03" or "2024"; "" if unknown."""
    places: tuple[tuple[int, str], ...] = ()
    """From each offset on, how a quotation is cited: "slide 3", "p. xii" or "Ana Reyes, 0:12"."""
    included: tuple[str, ...] = ()
    """The reasons whose set-aside text the user has taken back in."""

    def __repr__(self) -> str:
        opening = " ".join(self.text[:_SHOWN].split())
        more = "…" if len(self.text) > _SHOWN else ""
        return f"Document({self.name!r}, {opening + more!r}, {len(self.text):,} characters)"

    @classmethod
    def from_sentences(cls, name: str, sentences: Sequence[str], title: str = "") -> "Document":
        """A document whose sentences are used as they are, with no paragraph marks."""
        starts = accumulate((len(sentence) + 1 for sentence in sentences), initial=0)
        spans = tuple((at, at + len(text)) for at, text in zip(starts, sentences, strict=False))
        return cls(name, "\n".join(sentences), title, spans)


def numbered_name(file: str, number: int, *labels: str) -> str:
    """The name of one of a file's many documents, such as "news.csv #2 Ferry stops"."""
    words = (word for label in labels for word in label[:_LABEL_IN_NAME].split())
    return " ".join([f"{file} #{number}", *words])


def page_at(document: Document, offset: int) -> int | None:
    """The page that holds an offset, counted from 1 as a PDF viewer does."""
    return bisect_right(document.page_starts, offset) or None


def place_at(document: Document, offset: int) -> str:
    """The slide, the printed page, or the speaker and time at an offset; "" if there is none."""
    passed = bisect_right(document.places, offset, key=lambda place: place[0])
    return document.places[passed - 1][1] if passed else ""


def blanked(text: str, asides: Sequence[Aside]) -> str:
    """The text with line feeds in place of the asides, so that every offset still holds."""
    parts, at = [], 0
    for start, end, _ in asides:
        parts += [text[at:start], "\n" * (end - start)]
        at = end
    return "".join([*parts, text[at:]])


def text_without(document: Document, reasons: Collection[str]) -> str:
    """The text less what is set aside for these reasons, unless the user has taken it back in."""
    out = [a for a in document.set_aside if a[2] in reasons and a[2] not in document.included]
    return blanked(document.text, out)
