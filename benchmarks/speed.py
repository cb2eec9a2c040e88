"""Time the package beside its peers, and print the table of docs/speed.md."""

import argparse
import compileall
import multiprocessing
import random
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np

import summ_core
from summ_core import Analysis, Document, analyse, from_texts
from summ_core.mkm_hmm.tuned import themes_of
from summ_core.mkm_hmm.viterbi import viterbi
from summ_core.pipeline.catalogue import METHODS, MODELS
from summ_core.sslda.context import ALONE
from summ_core.sslda.model import fit_topics, seeded_start
from summ_core.summarizing.settings.catalogue import BY_MEANING, BY_WORDS, MATCH
from summ_core.summarizing.settings.values import Settings
from summ_core.summarizing.workspace import workspace_of
from timing.report import Row, at_most, report, seconds, shown, typical
from timing.reranking import against_sentence_transformers
from timing.texts import QUERIES, as_one, news

_MOST_BYTES = 1.2e9
_TIMES_LEXRANK = {BY_WORDS: 80, BY_MEANING: 50}
_SHAPES: dict[str, Callable[[list[Document]], list[Document]]] = {
    "many documents": list,
    "one document": as_one,
}
_PATIENCE = 30  # seconds a round for a peer
_RUNS_A_ROUND = 25


def both(analysis: Analysis, query: str = QUERIES[0], **settings: Any) -> Analysis:
    for method in (model.name for model in MODELS):
        analysis.summarize(query, method, **settings)
    return analysis


def first_run(documents: list[Document], match: str = BY_WORDS) -> Analysis:
    """From plain text, through the reader, to both summaries."""
    return both(analyse(from_texts({d.name: d.text for d in documents})), match=match)


def against_sumy(path: Path) -> Iterator[Row]:
    from timing.peers import SUMY, sumy_summary

    documents = news(path, 1000)
    for name in SUMY:
        targets = _TIMES_LEXRANK if name == "LexRank" else {BY_WORDS: 1}
        own = [partial(first_run, documents, match) for match in targets]
        times: list[list[float]] = []  # in turn, so that a slow spell hits both
        over = ""
        # Not forked: both sides would then pay to copy each page of memory that they touch.
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            pool.apply(seconds, (partial(sumy_summary, name, documents[:1]),))  # its imports
            while len(times) < (7 if name == "LexRank" else 3) and not over:
                run = pool.apply_async(seconds, (partial(sumy_summary, name, documents),))
                run.wait(_PATIENCE)
                over = "" if run.ready() else "over "
                # A run of the peer averages over seconds of slow and quick spells; so do ours.
                means = np.mean([[*map(seconds, own)] for _ in range(_RUNS_A_ROUND)], axis=0)
                times.append([_PATIENCE if over else run.get(), *means])
        peer, *medians = np.median(times, axis=0)
        for (match, least), ours in zip(targets.items(), medians, strict=True):
            beside, ratio = f"{over}{shown(peer)}, sumy {name}", f"{over}{peer / ours:.0f}× faster"
            work = f"Text to both summaries, 1,000 sentences, by {match}"
            yield Row(work, shown(ours), beside, ratio, f"{least}× faster", peer > least * ours)


def controls(path: Path) -> Iterator[Row]:
    """Both summaries are asked for after each change, though most changes touch one only."""
    documents = news(path, 10_000)
    analysis = both(first_run(documents, BY_MEANING), match=BY_WORDS)
    first = typical(partial(first_run, documents, BY_MEANING), 3)
    changes: dict[str, list[dict[str, Any]]] = {
        "S-sLDA weight": [{"weights": {"sslda.position": x / 5}} for x in range(9)],
        "HMM weight": [{"weights": {"hmm.length": x / 5}} for x in range(9)],
        "Th_sem": [{"th_sem": x / 10} for x in range(1, 10)],
        "length": [{"words": words} for words in range(60, 280, 25)],
    }
    for name, values in changes.items():
        again = median(seconds(partial(both, analysis, **value)) for value in values)
        work = f"A new {name}, 10,000 sentences, by meaning"
        yield at_most(work, again, first, "the first run", 0.03)

    # The matches are asked different questions, or the second would find the first one's work.
    asking = [
        [seconds(partial(both, analysis, f"{query} {n} {m}", match=m)) for m in MATCH.options]
        for n in random.sample(range(1_000_000), 3)  # or an earlier run's scores would be cached
        for query in QUERIES
    ]
    by_meaning, by_words = np.median(asking, axis=0)
    work = "A new question, 10,000 sentences, by meaning"
    yield at_most(work, by_meaning, by_words, "by words", np.inf)


def _time_and_memory(documents: list[Document], match: str) -> tuple[float, int]:
    first_run([Document("warm", documents[0].text[:5000])], match)
    duration = typical(partial(first_run, documents, match), 3)
    return duration, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024  # Linux counts kB


def scaling(path: Path) -> Iterator[Row]:
    for match, (shape, arrange) in product(MATCH.options, _SHAPES.items()):
        measured = []
        for size in (7000, 70_000):
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
                run = fresh.submit(_time_and_memory, arrange(news(path, size)), match)
                measured.append(run.result())
        (small, _), (large, peak) = measured
        most = 12 if match == BY_WORDS else np.inf
        yield at_most(f"70,000 sentences as {shape}, by {match}", large, small, "7,000", most)
        memory = f"{peak / 1e9:.2f} GB"
        yield Row("Its peak memory", memory, "", "", "under 1.2 GB", peak < _MOST_BYTES)


def start_up(path: Path) -> Iterator[Row]:
    compileall.compile_dir(Path(summ_core.__file__).parent, quiet=1)  # as an install does
    with tempfile.TemporaryDirectory() as folder:
        tiny = Path(folder, "tiny.txt")
        tiny.write_text(news(path, 1)[0].text, encoding="utf-8")
        summarize = [Path(sys.executable).with_name("summlens"), "summarize", tiny, "--match"]
        commands = (
            [*summarize, BY_WORDS],
            [*summarize, BY_MEANING],
            [sys.executable, "-c", "import numpy, scipy.sparse, scipy.special"],
        )
        runs = [partial(subprocess.run, c, check=True, capture_output=True) for c in commands]
        words, meaning, peer = np.median([[*map(seconds, runs)] for _ in range(31)], axis=0)
    work, beside = "`summlens summarize` on one article, by ", "the three imports"
    yield at_most(work + BY_WORDS, words, peer, beside, 2.5)
    yield at_most(work + BY_MEANING, meaning, peer, beside, np.inf)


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

    training = themes_of(work, Settings(stories=1, themes=12, match=BY_WORDS)).stories[0].training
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


PARTS = {
    f.__name__: f
    for f in (
        against_sumy,
        against_sentence_transformers,
        controls,
        scaling,
        start_up,
        models,
        rivals,
    )
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("news", type=Path, metavar="NEWS.jsonl", help="one cluster of articles")
    parser.add_argument("--only", choices=PARTS, action="append", help="repeatable")
    args = parser.parse_args()
    rows = [row for name in args.only or PARTS for row in PARTS[name](args.news)]
    return report(rows)


if __name__ == "__main__":
    sys.exit(main())
