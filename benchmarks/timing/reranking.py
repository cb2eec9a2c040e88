"""Both summaries beside sentence-transformers' retrieve-and-rerank, with the same two models.

Each side runs in a process of its own, with its models loaded and warm and nothing cached.
"""

import multiprocessing
import os
import resource
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from summ_core import Document, analyse, from_texts
from summ_core.features.meaning import SHORTLIST
from summ_core.meaning.model import RERANKER
from timing.report import Row, seconds, shown
from timing.texts import QUERIES, news

_Summarizer = Callable[[list[Document]], object]


def against_sentence_transformers(path: Path) -> Iterator[Row]:
    if not find_spec("sentence_transformers"):
        yield Row("Beside sentence-transformers", "", "not installed", "", "installed", False)
        return
    spawn = multiprocessing.get_context("spawn")
    for size in (200, 1000):
        documents = news(path, size)
        with ProcessPoolExecutor(1, spawn) as own, ProcessPoolExecutor(1, spawn) as other:
            sides = ((own, _ours), (other, _theirs))  # in turn, so that a slow spell hits both
            rounds = [
                [pool.submit(_measured, make, documents).result() for pool, make in sides]
                for _ in range(5)
            ]
        (ours, our_peak), (peer, peer_peak) = np.median(rounds, axis=0)
        work = f"Text to both summaries, {size:,} sentences, by meaning, nothing cached"
        beside, ratio = f"{shown(peer)}, sentence-transformers", f"{peer / ours:.2f}× faster"
        yield Row(work, shown(ours), beside, ratio, "1.5× faster", peer >= 1.5 * ours)
        peaks = (f"{peak / 1e9:.2f} GB" for peak in (our_peak, peer_peak))
        share = our_peak / peer_peak
        yield Row("Its peak memory", next(peaks), next(peaks), f"{share:.0%}", "50%", share <= 0.5)


def _measured(make: Callable[[], _Summarizer], documents: list[Document]) -> tuple[float, int]:
    with tempfile.TemporaryDirectory() as warm, tempfile.TemporaryDirectory() as empty:
        os.environ["SUMMLENS_DATA"] = warm
        make()([Document("warm", documents[0].text[:1000])])
        os.environ["SUMMLENS_DATA"] = empty
        duration = seconds(partial(make(), documents))
    return duration, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024  # Linux counts kB


def _ours() -> _Summarizer:
    def summarize(documents: list[Document]) -> object:
        analysis = analyse(from_texts({d.name: d.text for d in documents}))
        return [analysis.summarize(QUERIES[0], method) for method in ("sslda", "hmm")]

    return summarize


@cache
def _theirs() -> _Summarizer:
    import sentencex
    from sentence_transformers import CrossEncoder, SentenceTransformer, util

    encoder = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2", device="cpu")
    reranker = CrossEncoder(RERANKER.repository, revision=RERANKER.revision, device="cpu")

    def summarize(documents: list[Document]) -> object:
        found = (part.strip() for d in documents for part in sentencex.segment("en", d.text))
        sentences = [sentence for sentence in found if sentence]
        vectors = encoder.encode(QUERIES[0]), encoder.encode(sentences)
        (hits,) = util.semantic_search(*vectors, top_k=SHORTLIST)
        return reranker.rank(QUERIES[0], [sentences[hit["corpus_id"]] for hit in hits], top_k=6)

    return summarize
