"""The public face of the pipeline: analyse once (slow, remembered), summarize often (fast)."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from summ_core import pipeline
from summ_core.arrays import Ints
from summ_core.explaining import flip, whole
from summ_core.explaining.flip import Flip, Progress
from summ_core.explaining.sentence import Explanation, explain_row
from summ_core.explaining.whole import Coverage, QueryEffect
from summ_core.meaning.encoder import Encoder
from summ_core.methods import SSLDA, check_weights, method_named
from summ_core.mkm_hmm.paper import tag
from summ_core.mkm_hmm.tuned import theme_recipe_for, themes_of
from summ_core.quotation import Quotation, as_lines, place_of, words_in
from summ_core.reading.document import Document
from summ_core.result import Result
from summ_core.settings.catalogue import KEEP, REJECT, Place
from summ_core.settings.values import Settings
from summ_core.sslda.method import topics_of
from summ_core.text.corpus import Corpus, build_corpus, reading_order
from summ_core.workspace import checked, workspace_of


@dataclass(frozen=True)
class Summary:
    method: str
    query: str
    sentences: tuple[Quotation, ...]
    settings: dict[str, Any]
    """Every value in force, automatic ones resolved."""
    notes: tuple[str, ...]
    """What was lowered, relaxed, ignored or left out."""
    _result: Result = field(repr=False, compare=False)

    @property
    def candidates(self) -> tuple[Quotation, ...]:
        """Every sentence of the documents, with its score."""
        return tuple(map(self._result.quotation, range(len(self._result.corpus))))

    @property
    def text(self) -> str:
        """The quotations, one a line."""
        return as_lines(self.sentences)

    @property
    def words(self) -> int:
        return words_in(self.sentences)


class Analysis:
    """Documents split into sentences, with the models fitted so far. Get one from `analyse`."""

    def __init__(self, documents: Iterable[Document], encoder: Encoder | None = None) -> None:
        given = checked(documents)
        self._order = sorted(range(len(given)), key=lambda i: reading_order(given[i]))
        self._work = workspace_of(given, encoder)

    @property
    def documents(self) -> tuple[Document, ...]:
        """The documents in order of name, each name distinct."""
        return self._work.corpus.documents

    def summarize(self, query: str = "", method: str = SSLDA.name, **settings: Any) -> Summary:
        """A summary for the query, or a general one. The settings are keyword arguments."""
        request = pipeline.request_for(self._work, query or "", _settings(settings))
        found = pipeline.summarize(request, method_named(method))
        text = request.query.text
        return Summary(method, text, found.sentences, found.stated_settings, found.notes, found)

    def segment(self, unseen: Iterable[Document] | None = None, **settings: Any) -> list[list[int]]:
        """The HMM's theme for each sentence: a list for each document, in the order given.

        With `unseen`, the model trained on this analysis tags those documents instead.
        """
        corpus, asked = self._work.corpus, _settings(settings)
        fit = themes_of(self._work, asked)
        if unseen is None:
            return self._as_given(fit.theme)
        other = build_corpus(checked(unseen))
        if len(other) == 0:
            return [[] for _ in other.documents]
        return _by_document(other, tag(corpus, fit, theme_recipe_for(asked), other))

    def topics(self, **settings: Any) -> list[list[int]]:
        """S-sLDA's likeliest topic for each sentence, in the same form as `segment`."""
        request = pipeline.request_for(self._work, "", _settings(settings))
        return self._as_given(topics_of(request).fit.phi.argmax(axis=1))

    def _as_given(self, labels: Ints) -> list[list[int]]:
        lists = _by_document(self._work.corpus, labels)
        return [lists[place] for place in np.argsort(self._order)]


def analyse(documents: Iterable[Document], encoder: Encoder | None = None) -> Analysis:
    """Split documents into sentences and terms. The order of the documents changes nothing.

    `encoder` replaces the default sentence encoder: `encoder.encode(texts)` gives a row for each.
    """
    return Analysis(documents, encoder)


def explain(summary: Summary, sentence: Quotation | Place) -> Explanation:
    """Account for any sentence: one of `summary.candidates`, or (document, offset)."""
    return explain_row(summary._result, _row_of(summary, sentence))


def what_would_flip(
    summary: Summary, sentence: Quotation | Place, progress: Progress | None = None
) -> Flip | None:
    """The smallest change of one control found to bring a sentence in, or take it out."""
    return flip.smallest_flip(summary._result, _row_of(summary, sentence), progress)


def explain_query(summary: Summary) -> QueryEffect:
    """Which of the query's words matched, and what it changed against no query."""
    return whole.query_effect(summary._result)


def coverage(summary: Summary) -> Coverage:
    """The documents, topics and themes that a summary draws on, under its own settings."""
    return whole.coverage_of(summary._result)


def stability(summary: Summary, progress: Progress | None = None) -> dict[Quotation, float]:
    """How often each sentence is chosen under nearby settings, the steadiest first."""
    return whole.stability_of(summary._result, progress)


def _row_of(summary: Summary, sentence: Quotation | Place) -> int:
    return summary._result.corpus.row_at(*place_of(sentence))


def _settings(given: dict[str, Any]) -> Settings:
    for key in {KEEP.name, REJECT.name} & set(given):
        given[key] = [*map(place_of, given[key])]
    settings = Settings(**given)
    check_weights(settings)
    return settings


def _by_document(corpus: Corpus, labels: Ints) -> list[list[int]]:
    return [part.tolist() for part in np.split(labels, np.cumsum(corpus.document_sizes)[:-1])]
