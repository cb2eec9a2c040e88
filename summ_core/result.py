"""A summary with all that made it. The public `Summary` shows a part of this."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from summ_core.method import Method, Run
from summ_core.quotation import Quotation, as_lines, citations, quote, words_in
from summ_core.request import Request
from summ_core.selection.barriers import copies
from summ_core.settings.catalogue import BY_MEANING, MATCH
from summ_core.text.context import antecedent, heading_over
from summ_core.text.corpus import Corpus
from summ_core.text.terms import words_of


class Line(NamedTuple):
    """One sentence of a summary, as a report or a command prints it."""

    text: str
    row: int | None  # of the sentence that it is, or draws on
    source: str
    context: str = ""


@dataclass(frozen=True, eq=False)
class Result:
    method: Method
    request: Request
    run: Run
    rows: tuple[int, ...]  # in reading order
    sentences: tuple[Quotation, ...]  # the same, as quotations
    notes: tuple[str, ...]  # what was lowered, relaxed, ignored or left out
    stated_settings: dict[str, Any]  # as JSON and reports give them; code reads `run.tuning`
    weak_match: bool  # whether the documents seem not to address the query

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

    def context_of(self, row: int) -> int | None:
        """The sentence that one leans on, unless it stands alone or the summary has that too."""
        leaned_on = antecedent(self.corpus, row)
        return None if leaned_on in self.rows else leaned_on

    def context(self, row: int) -> str:
        """That sentence, under its section's heading. It is shown outside the length."""
        leaned_on = self.context_of(row)
        if leaned_on is None:
            return ""
        heading, text = heading_over(self.corpus, row), as_lines([self.quotation(leaned_on)])
        return f"{heading}: {text}" if heading else text

    def lines(self) -> list[Line]:
        def line(row: int) -> Line:
            sources = [*map(self.quotation, [row, *self.also_in(row)])]
            return Line(as_lines(sources[:1]), row, citations(sources), self.context(row))

        return [*map(line, self.rows)]

    def has(self, row: int) -> bool:
        """Whether it quotes this sentence, from this document or from another."""
        return tuple(words_of(self.corpus.texts[row])) in self._wordings

    @cached_property
    def _wordings(self) -> set[tuple[str, ...]]:
        return {tuple(words_of(self.corpus.texts[row])) for row in self.rows}

    def also_in(self, row: int) -> list[int]:
        """The same sentence in the other documents that have it, once for each."""
        corpus = self.corpus
        same = {corpus.document[copy]: copy for copy in reversed(copies(corpus, row))}
        return sorted(other for document, other in same.items() if document != corpus.document[row])


def reading_rows(corpus: Corpus, chosen: list[int], by_time: bool = False) -> tuple[int, ...]:
    """Each document's sentences together and in order, the first pick's document leading.

    By time the oldest document leads, and those without a date come last.
    """
    documents = list(dict.fromkeys(corpus.document[chosen]))
    if by_time:
        dates = [document.date for document in corpus.documents]
        documents.sort(key=lambda number: (not dates[number], dates[number]))
    return tuple(sorted(chosen, key=lambda row: (documents.index(corpus.document[row]), row)))


def any_weak_match(results: Sequence[Result]) -> bool:
    """For the results of one query. Where the encoder had a say, it knows best."""
    by_meaning = [each for each in results if each.stated_settings.get(MATCH.name) == BY_MEANING]
    return any(each.weak_match for each in by_meaning or results)


def all_notes(results: Sequence[Result]) -> list[str]:
    """Each note once; one that does not hold for every summary names its method."""
    notes = (
        note if all(note in other.notes for other in results) else f"{own.method.label}: {note}"
        for own in results
        for note in own.notes
    )
    return list(dict.fromkeys(notes))
