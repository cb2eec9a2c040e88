"""The public face of the pipeline: analyse once (slow, remembered), summarize often (fast)."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import numpy as np

from summ_core.api.arguments import check_used, query_from, settings_from
from summ_core.api.summary import Summary, summary_of
from summ_core.api.table import Table
from summ_core.explaining.table.columns import column_of
from summ_core.explaining.tracing.sources import TracedSentence, trace_summary
from summ_core.meaning.encoder import Encoder
from summ_core.meaning.reranker import Reranker
from summ_core.mkm_hmm.paper import tag
from summ_core.mkm_hmm.tuned import theme_recipe_for, themes_of
from summ_core.pipeline import running as pipeline
from summ_core.pipeline.catalogue import HMM, SSLDA, method_named
from summ_core.pipeline.plugins import Scorer, method_from
from summ_core.reading.document import Document
from summ_core.sslda.method import topics_of
from summ_core.summarizing.request import Request
from summ_core.summarizing.settings.kinds import check_choice
from summ_core.summarizing.settings.values import Settings
from summ_core.summarizing.workspace import checked, workspace_of
from summ_core.support.arrays import Ints
from summ_core.support.errors import SettingsError
from summ_core.text.corpus import Corpus, build_corpus, reading_order

if TYPE_CHECKING:
    from pandas import DataFrame
    from plotly.graph_objects import Figure


class Analysis:
    """Documents split into sentences, with the models fitted so far. Get one from `analyse`."""

    def __init__(
        self,
        documents: Iterable[Document],
        encoder: Encoder | None = None,
        reranker: Reranker | None = None,
    ) -> None:
        self._given = checked(documents)
        self._work = workspace_of(self._given, encoder, reranker)

    @property
    def documents(self) -> tuple[Document, ...]:
        """The documents in order of name, each name distinct."""
        return self._work.corpus.documents

    def summarize(
        self, query: str = "", method: str | Scorer = SSLDA.name, **settings: Any
    ) -> Summary:
        """A summary for the query, or a general one. The settings are keyword arguments.

        `method` is a name, or a function of (sentences, query) that scores each sentence.
        """
        chosen = method_from(method) if callable(method) else method_named(method)
        asked = settings_from(settings, chosen)
        result = pipeline.summarize(
            pipeline.request_for(self._work, query_from(query), asked), chosen
        )
        check_used(asked, chosen, result.run.tuning.weights)
        return summary_of(result)

    def table(self, queries: str | Iterable[str], match: str | None = None) -> Table:
        """Each document's best passage for each query, and whether it seems to answer."""
        listed = [*queries] if isinstance(queries, Iterable) else []
        if not listed:
            raise SettingsError("A table needs a list of one query or more.")
        asked = [queries] if isinstance(queries, str) else map(query_from, listed)
        columns = (column_of(self._work, query, Settings(match=match)) for query in asked)
        return Table(self.documents, tuple(columns))

    def trace(self, summary: str, match: str | None = None) -> tuple[TracedSentence, ...]:
        """The nearest sources of each sentence of any summary. It does not check facts."""
        if not isinstance(summary, str):
            raise SettingsError(f"A summary to trace is text, not {type(summary).__name__}.")
        return trace_summary(self._work, summary, self._request({"match": match}).space).sentences

    def segment(self, unseen: Iterable[Document] | None = None, **settings: Any) -> list[list[int]]:
        """The HMM's theme for each sentence: a list for each document, in the order given.

        With `unseen`, the model trained on this analysis tags those documents instead.
        """
        corpus, asked = self._work.corpus, settings_from(settings, HMM)
        fit = themes_of(self._work, asked)
        if unseen is None:
            return self._as_given(fit.theme)
        other = build_corpus(checked(unseen))
        if len(other) == 0:
            return [[] for _ in other.documents]
        return _by_document(other, tag(corpus, fit, theme_recipe_for(asked), other))

    def topics(self, **settings: Any) -> list[list[int]]:
        """S-sLDA's likeliest topic for each sentence, in the same form as `segment`."""
        return self._as_given(topics_of(self._request(settings)).fit.phi.argmax(axis=1))

    def to_frame(self, of: str = "sentences", **settings: Any) -> "DataFrame":
        """A table of the "sentences", "topics", "themes" or "transitions"."""
        from summ_core.api.notebook.frames import FRAMES

        check_choice("table", of, tuple(FRAMES))
        return FRAMES[of](self._request(settings))

    def figure(self, of: str = "segments", **settings: Any) -> "Figure":
        """A Plotly figure of the "segments", "topics", "themes" or "transitions"."""
        from summ_core.api.notebook.figures import FIGURES

        check_choice("figure", of, tuple(FIGURES))
        return FIGURES[of](self._request(settings))

    def _repr_html_(self) -> str:
        from summ_core.api.notebook import html

        return html.analysis(self._work.corpus)

    def __repr__(self) -> str:
        corpus = self._work.corpus
        return f"<Analysis of {len(corpus.documents):,} documents, {len(corpus):,} sentences>"

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickled without its fits, which are made again as they are needed."""
        return Analysis, (self._given, self._work.encoder, self._work.reranker)

    def _request(self, settings: dict[str, Any]) -> Request:
        return pipeline.request_for(self._work, "", settings_from(settings, SSLDA))

    def _as_given(self, labels: Ints) -> list[list[int]]:
        lists = _by_document(self._work.corpus, labels)
        order = sorted(range(len(lists)), key=lambda i: reading_order(self._given[i]))
        return [lists[place] for place in np.argsort(order)]


def analyse(
    documents: Iterable[Document], encoder: Encoder | None = None, reranker: Reranker | None = None
) -> Analysis:
    """Split documents into sentences and terms. The order of the documents changes nothing.

    `encoder` replaces the default sentence encoder: `encoder.encode(texts)` gives a row for each.
    `reranker` replaces the default one: `reranker.predict(pairs)` scores each (query, sentence).
    """
    return Analysis(documents, encoder, reranker)


def _by_document(corpus: Corpus, labels: Ints) -> list[list[int]]:
    return [part.tolist() for part in np.split(labels, np.cumsum(corpus.document_sizes)[:-1])]
