"""Analyse once (slow, remembered), summarize often (fast)."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from summ_core.arrays import Ints
from summ_core.errors import InputError, SettingsError
from summ_core.features.query import Query, read_query
from summ_core.methods.hmm import find_themes
from summ_core.methods.registry import METHODS
from summ_core.methods.run import Workspace
from summ_core.methods.themes import tag
from summ_core.reading.document import Document
from summ_core.reading.sources import with_distinct_names
from summ_core.settings import Settings, check_choice
from summ_core.summary import Summary, place_of, quote, reading_rows
from summ_core.text.corpus import Corpus, build_corpus, reading_order
from summ_core.text.notes import reading_notes

_BARELY = "The documents barely address the query: none of them has even half of its words."


class Analysis:
    """Documents split into sentences, with the models fitted so far. Get one from `analyse`."""

    def __init__(self, documents: Iterable[Document]) -> None:
        self._given = _checked(documents)
        self._order = sorted(range(len(self._given)), key=lambda i: reading_order(self._given[i]))
        corpus = build_corpus(with_distinct_names(self._given[i] for i in self._order))
        if not corpus.vocabulary:
            held = "only stop words or punctuation" if any(corpus.lengths) else "no text"
            raise InputError(f"There is nothing to summarize: the documents hold {held}.")
        self._work = Workspace(corpus)

    @property
    def documents(self) -> tuple[Document, ...]:
        """The documents in order of name, each name distinct."""
        return self._work.corpus.documents

    def summarize(self, query: str = "", method: str = "sslda", **settings: Any) -> Summary:
        """A summary for the query, or a general one. The settings are keyword arguments."""
        return summarize(self._work, query, method, _settings(settings))

    def segment(self, unseen: Iterable[Document] | None = None, **settings: Any) -> list[list[int]]:
        """The HMM's theme for each sentence: a list for each document, in the order given.

        With `unseen`, the model trained on this analysis tags those documents instead.
        """
        corpus, fit = self._work.corpus, find_themes(self._work, _settings(settings))
        if unseen is None:
            themes = _by_document(corpus, fit.theme)
            return [themes[place] for place in np.argsort(self._order)]
        other = build_corpus(_checked(unseen))
        return _by_document(other, tag(corpus, fit, other) if len(other) else other.document)


def analyse(documents: Iterable[Document]) -> Analysis:
    """Split documents into sentences and terms. The order of the documents changes nothing."""
    return Analysis(documents)


def analyser(remembered: int | None = 2) -> Callable[[tuple[Document, ...]], Analysis]:
    """`analyse` with a memory, for clusters that ask several things of the same documents."""
    return lru_cache(remembered)(analyse)


def summarize(work: Workspace, query: str, method: str, settings: Settings) -> Summary:
    check_choice("method", method, tuple(METHODS))
    corpus = work.corpus
    shortest = corpus.lengths[corpus.term_totals > 0].min()
    if shortest > settings.words:
        raise InputError(
            f"No sentence fits in {settings.words} words: the shortest has {shortest}."
        )
    asked = work.cached(read_query, query or "")
    run = METHODS[method].summarize(work, asked, settings)
    if not run.selection.steps:
        raise InputError("Every sentence that fits has been rejected or left out.")
    rows = reading_rows(corpus, run.selection.rows)
    notes = (*_document_notes(work), *_query_notes(asked), *run.notes, *run.selection.notes)
    sentences = tuple(quote(corpus, row, run.scores[row]) for row in rows)
    return Summary(method, asked.text, sentences, run.settings, notes, rows, run, work, settings)


def rerun(summary: Summary, settings: Settings) -> Summary:
    """The same method, documents and query under other settings."""
    return summarize(summary._work, summary.query, summary.method, settings)


def _settings(given: dict[str, Any]) -> Settings:
    for name in given:
        check_choice("setting", name, tuple(Settings.__dataclass_fields__))
    for key in {"keep", "reject"} & set(given):
        given[key] = [*map(place_of, given[key])]
    return Settings(**given)


def _checked(documents: Iterable[Document]) -> list[Document]:
    listed = list(documents)
    if not listed:
        raise InputError("There is nothing to summarize: no documents were given.")
    if not all(isinstance(d, Document) and isinstance(d.text, str) for d in listed):
        raise SettingsError("Expected documents: use read() for paths or from_texts() for strings.")
    return listed


def _by_document(corpus: Corpus, labels: Ints) -> list[list[int]]:
    return [part.tolist() for part in np.split(labels, np.cumsum(corpus.document_sizes)[:-1])]


def _document_notes(work: Workspace) -> list[str]:
    corpus = work.corpus
    first_with: dict[str, str] = {}
    copies = [d.name for d in corpus.documents if first_with.setdefault(d.text, d.name) != d.name]
    notes = [f"{note}: {_few(names)}." for note, names in work.cached(reading_notes).items()]
    if copies:
        notes.append(f"The same text as another document, quoted once only: {_few(copies)}.")
    return notes


def _query_notes(query: Query) -> list[str]:
    if not query.text.strip():
        return []
    if len(query.terms):
        notes = [f"Query words not in the documents: {_few(query.unknown)}."] * bool(query.unknown)
        return notes + [_BARELY] * query.barely_addressed
    cause = (
        "No word of the query is in the documents"
        if query.unknown
        else "The query has only stop words"
    )
    return [f"{cause}, so this is a general summary."]


def _few(names: Sequence[str], most: int = 8) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if names[most:] else "")
