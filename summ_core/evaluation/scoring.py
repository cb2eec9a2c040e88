"""The scores of one summary."""

from collections.abc import Sequence
from dataclasses import dataclass

from summ_core.evaluation.facts import KEY_FACTS, facts_held
from summ_core.evaluation.rouge import METRICS, Mode, rouge
from summ_core.pipeline.result import SideResult
from summ_core.reading.clusters import Cluster
from summ_core.reading.document import Document
from summ_core.support.arrays import unit
from summ_core.text.corpus import Corpus, build_corpus

MEASURES = ("recall", "precision", "f")
COSINE, COMPRESSION = "Cosine", "Compression"

Scores = dict[str, float]
"""By name: "ROUGE-2 recall" and the like, `COSINE` and `COMPRESSION`."""


@dataclass(frozen=True)
class Scoring:
    mode: Mode = "ascii"
    stem: bool = True
    limit: int | None = None
    jackknife: bool = False


def score(summary: SideResult, references: Sequence[str], scoring: Scoring) -> Scores:
    return score_text(summary.text, summary.corpus, references, scoring)


def score_text(text: str, corpus: Corpus, references: Sequence[str], scoring: Scoring) -> Scores:
    """It goes by the text alone, so a summary from outside is scored as ours are."""
    found = rouge(text, references, **vars(scoring)).scores
    scores = {f"{m} {name}": getattr(found[m], name) for m in METRICS for name in MEASURES}
    return scores | source_scores(corpus, text)


def score_against(cluster: Cluster, text: str, corpus: Corpus, scoring: Scoring) -> Scores:
    """By the cluster's references, its key facts, or both."""
    if not cluster.facts:
        return score_text(text, corpus, cluster.references, scoring)
    written = build_corpus([Document("summary", text, language=corpus.main_language)])
    quotes = [*text.splitlines(), *written.texts]
    held = {KEY_FACTS: facts_held(quotes, cluster.documents, cluster.facts)}
    if cluster.references:
        return score_text(text, corpus, cluster.references, scoring) | held
    return source_scores(corpus, text) | held


def source_scores(corpus: Corpus, text: str) -> Scores:
    """Fung et al.'s measure: the summary's tf-idf cosine with the source, and its share of it."""
    written = build_corpus([Document("summary", text, language=corpus.main_language)])
    terms = written.counts_in(corpus.vocabulary).sum(axis=0) * corpus.idf
    return {
        COSINE: float(unit(terms) @ unit(corpus.tfidf.sum(axis=0))),
        COMPRESSION: float(written.lengths.sum() / corpus.lengths.sum()),
    }
