"""Time the package beside its peers, and print the table of docs/speed.md."""

import argparse
import compileall
import multiprocessing
import resource
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np

import summ_core
from summ_core import Analysis, Document, analyse, from_texts
from summ_core.methods import METHODS, MODELS
from summ_core.mkm_hmm.tuned import themes_of
from summ_core.mkm_hmm.viterbi import viterbi
from summ_core.settings.values import Settings
from summ_core.sslda.context import ALONE
from summ_core.sslda.model import fit_topics, seeded_start
from summ_core.workspace import workspace_of
from timing.report import Row, at_most, report, seconds, shown, typical
from timing.texts import QUERIES, as_one, news

_MOST_BYTES = 1.2e9
_PATIENCE = 30  # seconds a round for a peer


def both(analysis: Analysis, query: str = QUERIES[0], **settings: Any) -> Analysis:
    for method in (model.name for model in MODELS):
        analysis.summarize(query, method, **settings)
    return analysis


def first_run(documents: list[Document]) -> Analysis:
    """From plain text, through the reader, to both summaries."""
    return both(analyse(from_texts({d.name: d.text for d in documents})))


def against_sumy(path: Path) -> Iterator[Row]:
    from timing.peers import SUMY, sumy_summary

    documents = news(path, 1000)
    own = partial(first_run, documents)
    own()
    for name in SUMY:
        times: list[tuple[float, float]] = []  # in turn, so that a slow spell hits both
        over = ""
        while len(times) < (5 if name == "LexRank" else 3) and not over:
            with multiprocessing.get_context("fork").Pool(1) as pool:
                run = pool.apply_async(seconds, (partial(sumy_summary, name, documents),))
                run.wait(_PATIENCE)
                over = "" if run.ready() else "over "
                peer = _PATIENCE if over else run.get()
            times.append((typical(own), peer))
        ours, peer = np.median(times, axis=0)
        least = 40 if name == "LexRank" else 1
        beside, ratio = f"{over}{shown(peer)}, sumy {name}", f"{over}{peer / ours:.1f}× faster"
        target = f"{least}× faster" if least > 1 else "faster"
        work = "Text to both summaries, 1,000 sentences"
        yield Row(work, shown(ours), beside, ratio, target, peer > least * ours)


def controls(path: Path) -> Iterator[Row]:
    """Both summaries are asked for after each change, though most changes touch one only."""
    documents = news(path, 10_000)
    first, analysis = typical(partial(first_run, documents), 3), first_run(documents)
    changes: dict[str, list[dict[str, Any]]] = {
        "S-sLDA weight": [{"weights": {"sslda.position": x / 5}} for x in range(9)],
        "HMM weight": [{"weights": {"hmm.mass": x / 5}} for x in range(9)],
        "Th_sem": [{"th_sem": x / 10} for x in range(1, 10)],
        "length": [{"words": words} for words in range(60, 280, 25)],
        "query": [{"query": query} for query in QUERIES[1:]],
    }
    for name, values in changes.items():
        again = median(seconds(partial(both, analysis, **value)) for value in values)
        most = 0.1 if name == "query" else 0.03
        yield at_most(f"A new {name}, 10,000 sentences", again, first, "the first run", most)


def _time_and_memory(documents: list[Document]) -> tuple[float, int]:
    first_run([Document("warm", documents[0].text[:5000])])
    duration = typical(partial(first_run, documents), 3)
    return duration, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024  # Linux counts kB


def scaling(path: Path) -> Iterator[Row]:
    for shape, arrange in (("many documents", list), ("one document", as_one)):
        measured = []
        for size in (7000, 70_000):
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
                measured.append(fresh.submit(_time_and_memory, arrange(news(path, size))).result())
        (small, _), (large, peak) = measured
        yield at_most(f"70,000 sentences as {shape}", large, small, "7,000", 14)
        memory = f"{peak / 1e9:.2f} GB"
        yield Row("Its peak memory", memory, "", "", "under 1.2 GB", peak < _MOST_BYTES)


def start_up(path: Path) -> Iterator[Row]:
    compileall.compile_dir(Path(summ_core.__file__).parent, quiet=1)  # as an install does
    with tempfile.TemporaryDirectory() as folder:
        tiny = Path(folder, "tiny.txt")
        tiny.write_text(news(path, 1)[0].text, encoding="utf-8")
        commands = (
            [Path(sys.executable).with_name("summlens"), "summarize", tiny],
            [sys.executable, "-c", "import numpy, scipy.sparse, scipy.special"],
        )
        runs = [partial(subprocess.run, c, check=True, capture_output=True) for c in commands]
        ours, peer = np.median([[seconds(run) for run in runs] for _ in range(31)], axis=0)
    yield at_most("`summlens summarize` on one article", ours, peer, "the three imports", 1.5)


def models(path: Path) -> Iterator[Row]:
    from timing.peers import hmmlearn_viterbi, sklearn_lda

    work = workspace_of(news(path, 10_000))
    corpus, topics = work.corpus, 80

    def fit() -> int:
        start = seeded_start(corpus.vectors, ALONE, topics, 0)
        return len(fit_topics(corpus.counts, corpus.document, start).bounds)

    sweeps, ours = fit(), typical(fit, 3)
    for unit, counts in (("documents", corpus.document_counts), ("sentences", corpus.counts)):
        peer = seconds(partial(sklearn_lda, counts, topics, sweeps))
        beside = f"{shown(peer)}, scikit-learn's LDA on {unit}"
        what = f"S-sLDA fit, 10,000 sentences, K = {topics}, {sweeps} sweeps"
        yield Row(what, shown(ours), beside, f"{peer / ours:.1f}× faster")

    training = themes_of(work, Settings(stories=1, themes=12)).stories[0].training
    model, lengths = training.model, corpus.document_sizes[corpus.document_sizes > 0]
    logs = np.log(model.initial), np.log(model.transitions)
    decode = partial(viterbi, *logs, training.evidence, lengths)
    other = partial(hmmlearn_viterbi, model, training.evidence, lengths)
    if not np.array_equal(decode().path, other()):
        sys.exit("The two Viterbi paths differ.")
    ours, peer = typical(decode), typical(other)
    what = f"Viterbi, {len(lengths)} documents, {len(model.initial)} themes"
    yield Row(what, shown(ours), f"{shown(peer)}, hmmlearn", f"{ours / peer:.2f}× the time")


def rivals(path: Path) -> Iterator[Row]:
    documents = news(path, 1000)
    analyse(documents[:3]).summarize(QUERIES[0], "icsi")  # loads the solver

    def run(method: str) -> object:
        return analyse(documents).summarize(QUERIES[0], method)

    times = {name: typical(partial(run, name), 3) for name in METHODS}
    slowest = max(set(METHODS) - {model.name for model in MODELS}, key=times.__getitem__)
    what = f"The slowest rival (`{slowest}`), 1,000 sentences"
    beside = f"{shown(times['sslda'])}, S-sLDA"
    yield Row(what, shown(times[slowest]), beside, f"{times[slowest] / times['sslda']:.1f}×")


PARTS = {f.__name__: f for f in (against_sumy, controls, scaling, start_up, models, rivals)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("news", type=Path, metavar="NEWS.jsonl", help="one cluster of articles")
    parser.add_argument("--only", choices=PARTS, action="append", help="repeatable")
    args = parser.parse_args()
    rows = [row for name in args.only or PARTS for row in PARTS[name](args.news)]
    return report(rows)


if __name__ == "__main__":
    sys.exit(main())
