"""Everything that a user has chosen, as plain data. A change makes a new `Project`."""

import hashlib
import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING, Any

from summ_core.explaining.table.columns import MOST_COLUMNS
from summ_core.pipeline.catalogue import with_usable_weights
from summ_core.pipeline.quotation import Quotation
from summ_core.pipeline.side import DEFAULT_SIDES, Side
from summ_core.project.library import Library
from summ_core.reading.document import Document
from summ_core.reading.samples import sample
from summ_core.summarizing.method import Author
from summ_core.summarizing.settings.catalogue import KEEP, REJECT, WITHOUT, Place
from summ_core.summarizing.settings.values import Settings
from summ_core.summarizing.weights import Weights
from summ_core.support.errors import SettingsError
from summ_core.support.lazy import lazy

if TYPE_CHECKING:  # so that a plain summary does not wait for the evaluation to load
    from summ_core.project.benchmarking import BenchmarkWork, Pairing, Remark

BY_HAND = (KEEP.name, REJECT.name, WITHOUT.name)  # what the user decided of single sentences
SIDE_NAMES = ("left", "right")

new_key = partial(secrets.token_hex, 5)


@dataclass(frozen=True)
class Name:
    """A name for whichever topic or theme holds one typical sentence, so it outlives a refit."""

    kind: str
    document: str
    offset: int
    text: str


@dataclass(frozen=True)
class SavedSummary:
    """A summary as it was."""

    side: Side
    sentences: tuple[Quotation, ...]
    settings: dict[str, Any]
    notes: tuple[str, ...]
    multilingual: bool = False  # whether that encoder was used


@dataclass(frozen=True)
class Reference:
    """A summary to score against, while any of the documents that it was given for is there."""

    text: str
    about: frozenset[str]  # their fingerprints


@dataclass(frozen=True)
class Lesson:
    """The step that a lesson is at, and what it gives back when it ends."""

    step: int
    values: Mapping[str, Any]
    sides: tuple[Side, ...]
    pinned: tuple[SavedSummary, ...]
    query: str


@dataclass(frozen=True)
class Project:
    documents: tuple[Document, ...] = ()
    query: str = ""
    values: Mapping[str, Any] = field(default_factory=dict)  # the settings that both sides share
    trained: Weights | None = None
    sides: tuple[Side, ...] = DEFAULT_SIDES
    scope: int | None = None  # the side that the controls act on, or None for both
    names: tuple[Name, ...] = ()
    references: tuple[Reference, ...] = ()
    labels: Mapping[Place, int] = field(default_factory=dict)  # from −2 to +2
    # The table's questions, each with the sentences that the user put in its cells.
    columns: Mapping[str, tuple[Place, ...]] = field(default_factory=dict)
    sample: str = ""  # the name of the sample that the documents are from, if they are
    pinned: tuple[SavedSummary, ...] = ()
    lesson: Lesson | None = None
    brought: tuple[Side, ...] = ()  # summaries of these documents from outside
    benchmark: "BenchmarkWork | None" = None  # if the documents are one of its clusters
    cluster: str = ""  # the id of that one
    pairing: "Pairing | None" = None  # once the benchmark has scores
    remarks: Mapping[str, "Remark"] = field(default_factory=dict)  # by cluster
    retired: tuple[str, ...] = ()  # what it was saved with that no longer exists
    files: Library | None = None  # as they were read, if they are at hand; not in its file
    key: str = field(default_factory=new_key, compare=False)  # in the list of recent work

    def settings(self, side: Side | None = None) -> Settings:
        """The values that apply to a side, or to all. Others stay, for when the preset returns."""
        if side not in self._resolved:
            stored = Settings(**self.values, trained=self.trained)
            self._resolved[side] = side.settings(stored) if side else with_usable_weights(stored)
        return self._resolved[side]

    @lazy
    def _resolved(self) -> dict[Side | None, Settings]:
        return {}

    @property
    def notes(self) -> list[str]:
        said = "This work was saved with settings that no longer exist, and so do not act"
        return [f"{said}: {'; '.join(self.retired)}."] if self.retired else []

    @property
    def sides_in_scope(self) -> tuple[Side, ...]:
        return self.sides if self.scope is None else (self.sides[self.scope],)

    def aimed_as(self, other: "Project") -> "Project":
        """With the other's scope, which belongs to a tab and to no step."""
        scope = other.scope if (other.scope or 0) < len(self.sides) else None
        return self if scope == self.scope else replace(self, scope=scope)

    def asking(self, query: str) -> "Project":
        """With the question of new documents, which is also the one that a lesson gives back."""
        return replace(self, query=query, lesson=self.lesson and replace(self.lesson, query=query))

    def showing(self, index: int, side: Side) -> "Project":
        """The settings of that place stay, also while what it shows has no use for them."""
        shown = replace(side, own=self.sides[index].own)
        return replace(self, sides=(*self.sides[:index], shown, *self.sides[index + 1 :]))

    def side_named(self, text: str) -> Side:
        """From `method`, `method:preset` or `outside:name`."""
        return next((side for side in self.brought if str(side) == text), None) or Side.parse(text)

    def side_for(self, method: Author) -> Side:
        """The side that a method's own pages show: one on show, if there is one."""
        sides = (*self.sides_in_scope, *self.sides)
        return next((side for side in sides if side.method == method.name), Side(method.name))

    @lazy
    def library(self) -> Library:
        return self.files or Library.of(self.documents, "sample" if self.sample else "saved")

    @property
    def is_whole_sample(self) -> bool:
        return bool(self.sample) and self.documents == sample(self.sample).documents

    @lazy
    def own_references(self) -> list[str]:
        """Those that were given for these documents."""
        present = fingerprints(self.documents) if self.references else frozenset()
        return [reference.text for reference in self.references if reference.about & present]

    @property
    def references_in_force(self) -> list[str]:
        """The user's references, or else the sample's own for this query."""
        own = self.own_references
        return own if own or not self.sample else sample(self.sample).references.get(self.query, [])

    def with_references(self, texts: Iterable[str]) -> "Project":
        """With these too, for the present documents."""
        about = fingerprints(self.documents)
        added = (Reference(text, about) for text in texts)
        by_text = {reference.text: reference for reference in (*self.references, *added)}
        return replace(self, references=tuple(by_text.values()))

    def without_reference(self, text: str) -> "Project":
        return replace(self, references=tuple(r for r in self.references if r.text != text))

    def labelled(self, place: Place, value: int | None) -> "Project":
        """With a sentence's label set, or for None taken off."""
        labels = {**self.labels, place: value}
        return replace(self, labels={at: x for at, x in labels.items() if x is not None})

    def with_column(self, question: str) -> "Project":
        """Asking twice changes nothing more."""
        question = " ".join(question.split())
        if not question or question in self.columns:
            return self
        if len(self.columns) >= MOST_COLUMNS:
            raise SettingsError(f"A table has at most {MOST_COLUMNS} questions. Remove one first.")
        return replace(self, columns={**self.columns, question: ()})

    def has_column(self, question: str) -> bool:
        return " ".join(question.split()) in self.columns

    def without_column(self, question: str) -> "Project":
        return replace(self, columns={q: own for q, own in self.columns.items() if q != question})

    def with_cell(self, question: str, document: str, offset: int | None) -> "Project":
        """With the user's sentence in that cell or, for None, the best passage again."""
        if question not in self.columns:
            return self
        others = (place for place in self.columns[question] if place[0] != document)
        places = (*others, *([] if offset is None else [(document, offset)]))
        return replace(self, columns={**self.columns, question: tuple(sorted(places))})


def fingerprints(documents: Iterable[Document]) -> frozenset[str]:
    texts = (document.text.encode(errors="replace") for document in documents)
    return frozenset(hashlib.sha256(text).hexdigest()[:10] for text in texts)
