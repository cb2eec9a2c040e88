"""Both summaries beside sentence-transformers' retrieve-and-rerank, with the same two models.

Each side runs in a process of its own, with its models loaded and warm and nothing cached.
"""

import json
import multiprocessing
import os
import resource
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from subprocess import PIPE, Popen

import numpy as np

from summ_core import Document, analyse, from_texts
from summ_core.meaning.model import RERANKER
from summ_core.summarizing.features.meaning import SHORTLIST
from timing.report import Row, seconds, shown
from timing.texts import QUERIES, news

_PEER = Path(__file__).with_name("reranking_peer.py")


def against_sentence_transformers(path: Path) -> Iterator[Row]:
    if not (python := os.environ.get("PEER_PYTHON")):
        yield Row("Beside sentence-transformers", "", "no PEER_PYTHON", "", "a peer", False)
        return
    documents = news(path, 1000)
    job = json.dumps([QUERIES[0], [document.text for document in documents]])
    command = [python, str(_PEER), RERANKER.repository, RERANKER.revision, str(SHORTLIST)]
    rounds = []
    with (
        ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as own,
        Popen(command, stdin=PIPE, stdout=PIPE, text=True) as other,
    ):
        assert other.stdin and other.stdout
        for _ in range(5):  # in turn, so that a slow spell hits both
            print(job, file=other.stdin, flush=True)
            theirs = json.loads(other.stdout.readline())
            rounds.append([own.submit(_measured, documents).result(), theirs])
    (ours, our_peak), (peer, peer_peak) = np.median(rounds, axis=0)
    work = "Text to both summaries, 1,000 sentences, by meaning, nothing cached"
    beside, ratio = f"{shown(peer)}, sentence-transformers", f"{peer / ours:.2f}× faster"
    yield Row(work, shown(ours), beside, ratio, "1.5× faster", peer >= 1.5 * ours)
    peaks = (f"{peak / 1e9:.2f} GB" for peak in (our_peak, peer_peak))
    share = our_peak / peer_peak
    yield Row("Its peak memory", next(peaks), next(peaks), f"{share:.0%}", "50%", share <= 0.5)


def _measured(documents: list[Document]) -> tuple[float, int]:
    with tempfile.TemporaryDirectory() as warm, tempfile.TemporaryDirectory() as empty:
        os.environ["SUMMLENS_DATA"] = warm
        _summarize([Document("warm", documents[0].text[:1000])])
        os.environ["SUMMLENS_DATA"] = empty
        duration = seconds(partial(_summarize, documents))
    return duration, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024  # Linux counts kB


def _summarize(documents: list[Document]) -> None:
    analysis = analyse(from_texts({d.name: d.text for d in documents}))
    for method in ("sslda", "hmm"):
        summary = analysis.summarize(QUERIES[0], method)
        # Without its models the package matches by words, which would win unfairly.
        assert "answers_the_question" in summary.settings["weights"], summary.notes
