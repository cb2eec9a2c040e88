"""A document: a name and the text that every quotation is a slice of."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

Span = tuple[int, int]


@dataclass(frozen=True)
class Document:
    """One source text. Quotations cite it by `name`, with offsets into `text`."""

    name: str
    text: str
    title: str = ""
    spans: tuple[Span, ...] | None = None
    """Sentence boundaries, if the source brought its own; otherwise they are found."""

    @classmethod
    def from_sentences(cls, name: str, sentences: Sequence[str], title: str = "") -> "Document":
        """A document whose sentences are used as they are, with no paragraph marks."""
        starts = accumulate((len(sentence) + 1 for sentence in sentences), initial=0)
        spans = tuple((at, at + len(text)) for at, text in zip(starts, sentences, strict=False))
        return cls(name, "\n".join(sentences), title, spans)
