"""A summary with all that made it. The public `Summary` shows a part of this."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from summ_core.method import Method, Run
from summ_core.quotation import Quotation, as_lines, quote, words_in
from summ_core.request import Request
from summ_core.text.corpus import Corpus


@dataclass(frozen=True, eq=False)
class Result:
    method: Method
    request: Request
    run: Run
    rows: tuple[int, ...]  # in reading order
    sentences: tuple[Quotation, ...]  # the same, as quotations
    notes: tuple[str, ...]  # what was lowered, relaxed, ignored or left out
    stated_settings: dict[str, Any]  # as JSON and reports give them; code reads `run.tuning`

    @property
    def corpus(self) -> Corpus:
        return self.request.corpus

    @property
    def text(self) -> str:
        return as_lines(self.sentences)

    @property
    def words(self) -> int:
        return words_in(self.sentences)

    def quotation(self, row: int) -> Quotation:
        """Any sentence, with its score."""
        return quote(self.corpus, row, self.run.scores[row])


def reading_rows(corpus: Corpus, chosen: list[int]) -> tuple[int, ...]:
    """Each document's sentences together and in order, the first pick's document leading."""
    documents = list(dict.fromkeys(corpus.document[chosen]))
    return tuple(sorted(chosen, key=lambda row: (documents.index(corpus.document[row]), row)))


def all_notes(results: Sequence[Result]) -> list[str]:
    """Each note once; one that does not hold for every summary names its method."""
    notes = (
        note if all(note in other.notes for other in results) else f"{own.method.label}: {note}"
        for own in results
        for note in own.notes
    )
    return list(dict.fromkeys(notes))
