"""A summary with all that made it. The public `Summary` shows a part of this."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from summ_core.pipeline.quotation import (
    Quotation,
    as_lines,
    as_passage,
    citation,
    citations,
    quote,
    words_in,
)
from summ_core.summarizing.method import Author, Method, MethodRun
from summ_core.summarizing.request import Request
from summ_core.summarizing.selection.barriers import copies, ruled_out
from summ_core.summarizing.selection.conflicts import disputing
from summ_core.summarizing.settings.catalogue import BY_MEANING, MATCH
from summ_core.support.arrays import Bools, Ints
from summ_core.support.errors import InputError
from summ_core.support.lazy import lazy
from summ_core.text.context import antecedent, heading_over
from summ_core.text.corpus import Corpus
from summ_core.text.differences import wording

ANOTHER_SOURCE = "Another source says: "


class SummaryLine(NamedTuple):
    """A sentence or a passage of a summary, as a report or a command prints it."""

    text: str
    row: int | None  # of the sentence that it is, or draws on
    source: str
    context: str = ""
    otherwise: tuple[str, ...] = ()  # what other sources say instead


class Passage(NamedTuple):
    """Sentences that are shown as one quotation."""

    opens: int | None  # the topic or theme whose heading stands over it
    rows: list[int]
    sentences: list[Quotation]  # which, if they were saved, may be cut otherwise than the rows


@dataclass(frozen=True, eq=False)
class SideResult:
    method: Author
    request: Request
    run: MethodRun
    rows: tuple[int, ...]  # in reading order
    sentences: tuple[Quotation, ...]  # the same, as quotations
    notes: tuple[str, ...]  # what was lowered, relaxed, ignored or left out
    stated_settings: dict[str, Any]  # as JSON and reports give them; code reads `run.tuning`
    weak_match: bool  # whether the documents seem not to address the query

    @property
    def runnable(self) -> Method:
        """The method, to run again under other settings."""
        if not isinstance(self.method, Method):
            raise InputError("A summary from outside cannot be made again under other settings.")
        return self.method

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
        """The sentence that one leans on, unless that is rejected or is shown just above it."""
        leaned_on, headings = antecedent(self.corpus, row), self.run.headings
        if leaned_on is None or self.ruled_out[leaned_on]:
            return None
        # A quotation between the two leans on it too, and so has shown it.
        above = (other for other in self.rows if leaned_on <= other < row)
        is_shown = any(headings is None or headings[other] == headings[row] for other in above)
        return None if is_shown else leaned_on

    def context(self, row: int) -> str:
        """That sentence, under its section's heading. It is shown outside the length."""
        leaned_on = self.context_of(row)
        if leaned_on is None:
            return ""
        heading, text = heading_over(self.corpus, row), as_lines([self.quotation(leaned_on)])
        return f"{heading}: {text}" if heading else text

    def lines(self) -> list[SummaryLine]:
        """One for each sentence."""
        return [self.line([row], [s]) for row, s in zip(self.rows, self.sentences, strict=True)]

    def line(self, rows: Sequence[int], sentences: Sequence[Quotation]) -> SummaryLine:
        text = " ".join(as_lines([sentence]) for sentence in sentences)
        sources = [*map(self.quotation, [rows[0], *self.passage_also_in(rows)])]
        otherwise = tuple(map(says_otherwise, self.conflicts(rows)))
        return SummaryLine(text, rows[0], citations(sources), self.context(rows[0]), otherwise)

    def passages(self) -> list[Passage]:
        found: list[Passage] = []
        headings = self.run.headings
        for last, row, sentence in zip((None, *self.rows), self.rows, self.sentences, strict=False):
            if self.corpus.reads_on(last, row) and self.run.goes_on(row):
                found[-1].rows.append(row)
                found[-1].sentences.append(sentence)
            elif headings is None or (last is not None and headings[last] == headings[row]):
                found.append(Passage(None, [row], [sentence]))
            else:
                found.append(Passage(int(headings[row]), [row], [sentence]))
        return [each._replace(sentences=as_passage(each.sentences)) for each in found]

    def passage_also_in(self, rows: Sequence[int]) -> list[int]:
        """Its first sentence in each other document that has all of them."""
        document = self.corpus.document
        holders = set.intersection(*({*document[self.also_in(row)]} for row in rows))
        return [other for other in self.also_in(rows[0]) if document[other] in holders]

    def conflicts(self, rows: Sequence[int]) -> list[Quotation]:
        """For each of these sentences, the nearest that says otherwise, unless one is quoted."""
        found = []
        for row in rows:
            others = [r for r in disputing(self.request.work, row) if not self.ruled_out[r]]
            if others and not any(map(self.has, others)):
                found.append(self.quotation(others[0]))
        return found

    @lazy
    def ruled_out(self) -> Bools:
        """What the user rejected or left out."""
        return ruled_out(self.corpus, self.request.settings)

    def has(self, row: int) -> bool:
        """Whether it quotes this sentence, from this document or from another."""
        return wording(self.corpus.statement(row)) in self._wordings

    @lazy
    def _wordings(self) -> set[tuple[object, ...]]:
        return {wording(self.corpus.statement(row)) for row in self.rows}

    def also_in(self, row: int) -> list[int]:
        """The same sentence in the other documents that have it, once for each."""
        corpus = self.corpus
        same = {corpus.document[copy]: copy for copy in reversed(copies(corpus, row))}
        return sorted(other for document, other in same.items() if document != corpus.document[row])


def says_otherwise(sentence: Quotation) -> str:
    return f"{ANOTHER_SOURCE}“{as_lines([sentence])}” ({citation(sentence)})"


def reading_rows(
    corpus: Corpus, chosen: list[int], by_time: bool = False, headings: Ints | None = None
) -> tuple[int, ...]:
    """By heading and then by document, the first pick's leading; a document's sentences in order.

    By time the oldest document leads, and those without a date come last.
    """
    documents = list(dict.fromkeys(corpus.document[chosen]))
    if by_time:
        dates = [document.date for document in corpus.documents]
        documents.sort(key=lambda number: (not dates[number], dates[number]))
    rows = sorted(chosen, key=lambda row: (documents.index(corpus.document[row]), row))
    if headings is not None and not by_time:
        groups = list(dict.fromkeys(headings[chosen]))
        rows.sort(key=lambda row: groups.index(headings[row]))
    return tuple(rows)


def any_weak_match(results: Sequence[SideResult]) -> bool:
    """For the results of one query. Where the encoder had a say, it knows best."""
    by_meaning = [each for each in results if each.stated_settings.get(MATCH.name) == BY_MEANING]
    return any(each.weak_match for each in by_meaning or results)


def all_notes(results: Sequence[SideResult]) -> list[str]:
    """Each note once; one that does not hold for every summary names its method."""
    notes = (
        note if all(note in other.notes for other in results) else f"{own.method.label}: {note}"
        for own in results
        for note in own.notes
    )
    return list(dict.fromkeys(notes))
