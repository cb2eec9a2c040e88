"""What can be said of one run. The lesson's claims are these, so they cannot go stale."""

from collections.abc import Callable

import numpy as np

from summ_core.evaluation.rouge import mode_for, rouge
from summ_core.pipeline.catalogue import SSLDA
from summ_core.pipeline.running import summarize
from summ_core.project.results import ProjectResults
from summ_core.summarizing.query.reading import read_query
from summ_core.summarizing.selection.barriers import Barrier
from summ_core.summarizing.settings.catalogue import WEIGHTS, WORDS
from summ_core.support.arrays import run_starts

_A_PUSH = 3

Finding = Callable[[ProjectResults], str]
"""A figure for the first side of some results, or "" if it does not apply."""


def _rows(results: ProjectResults) -> list[int]:
    return list(results.summaries[0].rows)


def words_used(results: ProjectResults) -> str:
    summary = results.summaries[0]
    return f"{summary.words} of {summary.request.settings[WORDS]}"


def on_query(results: ProjectResults, query: str) -> str:
    terms, rows = read_query(results.work, query).terms, _rows(results)
    matching = np.count_nonzero(results.corpus.counts[rows][:, terms].sum(axis=1))
    return f"{matching} of {len(rows)}" if len(terms) else ""


def own(results: ProjectResults, other: ProjectResults) -> str:
    rows = _rows(results)
    return f"{sum(not other.summaries[0].has(row) for row in rows)} of {len(rows)}"


def rouge_2(results: ProjectResults, references: list[str]) -> str:
    if not references:
        return ""
    found = rouge(results.summaries[0].text, references, mode=mode_for(references))
    return f"{found.scores['ROUGE-2'].recall:.3f}"


def openings(results: ProjectResults) -> str:
    rows = _rows(results)
    return f"{np.sum(results.corpus.position[rows] == 0)} of {len(rows)}"


def mean_place(results: ProjectResults) -> str:
    return f"{results.corpus.position[_rows(results)].mean() + 1:.1f}"


def match(results: ProjectResults) -> str:
    return results.summaries[0].request.space.match


def topic_count(results: ProjectResults) -> str:
    return str(len(results.topics))


def nearest_topic(results: ProjectResults) -> str:
    held = np.sum(results.topics.of == results.inferred.nearest_first[0])
    return f"{held:,} of {len(results.corpus):,}"


def lonely_topics(results: ProjectResults) -> str:
    sizes = np.bincount(results.topics.of, minlength=len(results.topics))
    return f"{np.sum(sizes < 2)} of {len(sizes)}"


def turned_away(results: ProjectResults) -> str:
    misses = results.sslda.run.selection.misses
    return str(np.sum((misses.barrier == Barrier.SIMILAR) & (misses.margin < 0)))


def closest_pair(results: ProjectResults) -> str:
    """By the measure that Th_sem bounds in S-sLDA, whichever method is on show."""
    similarity, rows = results.sslda.run.selection.similarity, _rows(results)[:40]
    if similarity is None or len(rows) < 2:
        return ""
    return f"{max(similarity(row)[rows[:at]].max() for at, row in enumerate(rows) if at):.2f}"


def moved_by_a_weight(results: ProjectResults) -> str:
    summary = results.summaries[0]
    raised = {SSLDA.weight_name("position"): summary.run.tuning.weights["position"] + _A_PUSH}
    pushed = summary.request.changed(weights={**summary.request.settings[WEIGHTS], **raised})
    return f"{len({*summary.rows} - {*summarize(pushed, SSLDA).rows})} of {len(summary.rows)}"


def topics_quoted(results: ProjectResults) -> str:
    return str(len(set(results.topics.of[_rows(results)])))


def in_passages(results: ProjectResults) -> str:
    rows, document = _rows(results), results.corpus.document
    beside = ([r for r in (row - 1, row + 1) if r in rows] for row in rows)
    joined = sum(document[row] in document[near] for row, near in zip(rows, beside, strict=True))
    return f"{joined} of {len(rows)}"


def segment_length(results: ProjectResults) -> str:
    segments = len(run_starts(results.corpus.document, results.theme_fit.theme))
    return f"{len(results.corpus) / segments:.1f}"


def first_pass(results: ProjectResults) -> str:
    trainings = (story.training for story in results.theme_fit.stories)
    moved = sum(training.passes[0].moved for training in trainings if training.passes)
    return f"{moved:,} of {len(results.corpus):,}"


def sources(results: ProjectResults) -> str:
    return str(len(set(results.corpus.document[_rows(results)])))


LABELS: dict[Finding, str] = {
    words_used: "Words used",
    openings: "Sentences that open their document",
    mean_place: "Mean place of a sentence in its document",
    match: "Matched by",
    topic_count: "Topics",
    nearest_topic: "Sentences in the topic nearest the question",
    lonely_topics: "Topics with fewer than two sentences",
    turned_away: "Better sentences turned away by Th_sem",
    closest_pair: "The two most alike sentences, by Th_sem's measure",
    moved_by_a_weight: f"Sentences that leave if the weight of position rises by {_A_PUSH}",
    topics_quoted: "Topics that it quotes from",
    in_passages: "Sentences that stand next to another of the summary's",
    segment_length: "Mean sentences in a segment",
    first_pass: "Sentences moved by the first Viterbi pass",
    sources: "Documents quoted",
}
