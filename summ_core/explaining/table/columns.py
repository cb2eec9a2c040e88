"""A question's column: its summary, and a cell for each document."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from summ_core.explaining.table.answers import best_sentences, strays
from summ_core.meaning import multilingual
from summ_core.pipeline.catalogue import SSLDA
from summ_core.pipeline.quotation import Quotation, as_lines, as_passage, quote
from summ_core.pipeline.result import SideResult
from summ_core.pipeline.running import query_notes, request_for, summarize
from summ_core.summarizing.query.reading import Query
from summ_core.summarizing.request import Request
from summ_core.summarizing.settings.catalogue import (
    MATCH,
    REJECT,
    RERANK,
    TRAINED,
    WITHOUT,
    WORDS,
    Place,
)
from summ_core.summarizing.settings.kinds import Setting
from summ_core.summarizing.settings.values import Settings
from summ_core.summarizing.space import match_of
from summ_core.summarizing.workspace import Workspace, remembered
from summ_core.support.errors import SettingsError
from summ_core.support.wording import few
from summ_core.text.context import antecedent
from summ_core.text.corpus import Corpus

MOST_COLUMNS = 30
_SUMMARY_PICKS, _SUMMARY_WORDS = 3, 60  # more would push the first row off the screen


@dataclass(frozen=True)
class Cell:
    sentences: tuple[Quotation, ...] = ()
    """The best sentence, after any that it leans on. Empty if the document has none to quote."""
    text: str = ""
    """Those on one line, with "[…]" between them if they are not neighbours."""
    addressed: bool = False
    """Whether the passage seems to answer. It is a hint, and can be wrong."""
    fit: float = -10.0
    """What the rows are sorted by, the highest first."""
    chosen: bool = False
    """Whether a user put this sentence here."""


@dataclass(frozen=True)
class Column:
    query: str
    summary: tuple[Quotation, ...]
    """The first picks of S-sLDA's summary, up to three and 60 words."""
    cells: tuple[Cell, ...]
    """One for each document."""
    weak_match: bool
    """Whether the documents as a whole seem not to address the query."""
    notes: tuple[str, ...]
    """On the query, such as its words that no sentence has."""
    lacking: tuple[str, ...] = ()
    """Which models it had to do without, and why."""


def felt_by_the_table(settings: Settings) -> Settings:
    """Which models may run, and what may not be quoted. No slider changes a cell."""
    felt: tuple[Setting[Any], ...] = (MATCH, RERANK, TRAINED, REJECT, WITHOUT)
    return Settings(**{each.name: settings[each] for each in felt})


def column_of(
    work: Workspace, question: str, settings: Settings, chosen: Iterable[Place] = ()
) -> Column:
    """The sentences that a user has `chosen` replace their documents' passages."""
    if not question.strip():
        raise SettingsError("A column of the table needs a question.")
    lacking = match_of(work, felt_by_the_table(settings), question).notes
    column = _column(work, question, _resolved(work, question, settings))
    cells = list(column.cells)
    for row in (work.corpus.row_at(*place) for place in chosen):
        number = work.corpus.document[row]
        cells[number] = replace(_cell(work.corpus, [row], True, cells[number].fit), chosen=True)
    return replace(column, cells=tuple(cells), lacking=(*lacking, *column.lacking))


def is_made(work: Workspace, question: str, settings: Settings) -> bool:
    """Whether `column_of` would return at once."""
    return work.remembers(_column, question, _resolved(work, question, settings))


def best_first(column: Column) -> list[int]:
    """The documents' numbers."""
    cells = column.cells
    return sorted(range(len(cells)), key=lambda n: (not cells[n].addressed, -cells[n].fit))


def warnings_of(columns: Sequence[Column]) -> list[str]:
    """Each note once. One on a question names it."""
    own = (f"“{column.query}”: {note}" for column in columns for note in column.notes)
    return list(dict.fromkeys([*lacking_in(columns), *own]))


def lacking_in(columns: Sequence[Column]) -> list[str]:
    return list(dict.fromkeys(note for column in columns for note in column.lacking))


def _resolved(work: Workspace, question: str, settings: Settings) -> Settings:
    return request_for(work, question, felt_by_the_table(settings)).with_match().settings


@remembered(MOST_COLUMNS)
def _column(work: Workspace, question: str, settings: Settings) -> Column:
    corpus, request = work.corpus, request_for(work, question, settings)
    words = max(WORDS.default, int(corpus.lengths[corpus.term_totals > 0].min()))
    summary = summarize(request.changed(words=words), SSLDA)
    cells = [Cell()] * len(corpus.documents)
    for number, (row, fit) in best_sentences(request).items():
        leaned_on = antecedent(corpus, row)
        rows = [row] if leaned_on is None or summary.ruled_out[leaned_on] else [leaned_on, row]
        addressed = _suits_any(request.query) or fit > 0
        cells[number] = _cell(corpus, rows, addressed, fit)
    weak, lacking = summary.weak_match, tuple(_strays_note(request))
    notes = tuple(query_notes(request, weak))
    return Column(question, _opening(summary), tuple(cells), weak, notes, lacking)


def _opening(summary: SideResult) -> tuple[Quotation, ...]:
    """A short summary of its own would end on whatever fills it up.

    There is no room for what a pick leans on, so such a pick is passed over.
    """
    corpus, picks = summary.corpus, summary.run.selection.rows
    picks = [row for row in picks if not corpus.dangling[row]] or picks
    fitting = (corpus.lengths[picks].cumsum() <= _SUMMARY_WORDS).sum()
    return tuple(map(summary.quotation, picks[: min(max(fitting, 1), _SUMMARY_PICKS)]))


def _cell(corpus: Corpus, rows: Sequence[int], addressed: bool, fit: float) -> Cell:
    sentences = tuple(quote(corpus, row, fit) for row in rows)
    if corpus.reads_on(rows[0], rows[-1]):
        text = as_lines(as_passage(sentences)).replace("\n", " ")
    else:
        text = as_lines(sentences).replace("\n", " […] " if rows[-1] - rows[0] > 1 else " / ")
    return Cell(sentences, text, addressed, fit)


def _suits_any(query: Query) -> bool:
    """As "What are the main points?" does."""
    return not query.matched and not query.unknown


def _strays_note(request: Request) -> list[str]:
    names = [request.corpus.documents[number].name for number in strays(request)]
    if names and (problem := multilingual.problem()):
        return [f"These are not English, so their passages may be wrong: {few(names)}. {problem}"]
    return []
