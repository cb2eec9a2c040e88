"""A summary: quotations in reading order, with the settings that chose them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from summ_core.methods.registry import METHODS
from summ_core.methods.run import Run, Workspace
from summ_core.reading.document import page_at
from summ_core.settings import Place, Settings
from summ_core.text.corpus import Corpus
from summ_core.text.scripts import count_words


@dataclass(frozen=True)
class Quotation:
    """`text` is exactly the slice `start:end` of the named document's text."""

    document: str
    start: int
    end: int
    text: str
    score: float
    page: int | None = None
    """The page on which it begins, from 1, if the source has pages."""


@dataclass(frozen=True)
class Summary:
    method: str
    query: str
    sentences: tuple[Quotation, ...]
    settings: dict[str, Any]
    """Every value in force, automatic ones resolved."""
    notes: tuple[str, ...]
    """What was lowered, relaxed, ignored or left out."""
    _rows: tuple[int, ...] = field(repr=False, compare=False)
    _run: Run = field(repr=False, compare=False)
    _work: Workspace = field(repr=False, compare=False)
    _asked: Settings = field(repr=False, compare=False)

    @property
    def candidates(self) -> tuple[Quotation, ...]:
        """Every sentence of the documents, with its score."""
        return tuple(quotation_at(self, row) for row in range(len(self._work.corpus)))

    @property
    def text(self) -> str:
        """The quotations, one a line."""
        return "\n".join(" ".join(sentence.text.split()) for sentence in self.sentences)

    @property
    def words(self) -> int:
        return sum(count_words(sentence.text) for sentence in self.sentences)


def reading_rows(corpus: Corpus, chosen: list[int]) -> tuple[int, ...]:
    """Each document's sentences together and in order, the first pick's document leading."""
    documents = list(dict.fromkeys(corpus.document[chosen]))
    return tuple(sorted(chosen, key=lambda row: (documents.index(corpus.document[row]), row)))


def quote(corpus: Corpus, row: int, score: float) -> Quotation:
    start, end = corpus.spans[row].tolist()
    source = corpus.documents[corpus.document[row]]
    page = page_at(source, start)
    return Quotation(source.name, start, end, corpus.texts[row], float(score), page)


def cite(name: str, page: int | None) -> str:
    return name if page is None else f"{name}, p. {page}"


def quotation_at(summary: Summary, row: int) -> Quotation:
    return quote(summary._work.corpus, row, summary._run.scores[row])


def place_of(sentence: Quotation | Place) -> Place:
    return (sentence.document, sentence.start) if isinstance(sentence, Quotation) else sentence


def all_notes(summaries: Sequence[Summary]) -> list[str]:
    """Each note once; one that does not hold for every summary names its method."""
    notes = (
        note if all(note in s.notes for s in summaries) else f"{METHODS[own.method].label}: {note}"
        for own in summaries
        for note in own.notes
    )
    return list(dict.fromkeys(notes))
