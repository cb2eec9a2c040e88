"""Topics forming over EM sweeps."""

from dataclasses import replace

import numpy as np
from markupsafe import Markup

from summ_core.app.html import bands, parts
from summ_core.app.html.summaries import counted
from summ_core.app.steps.frame import Frame, Replay, figure
from summ_core.project.groups import TOPIC, labelled_groups
from summ_core.project.results import ProjectResults
from summ_core.sslda.model import SEED_PULL, SMOOTHING, Sweep
from summ_core.summarizing.settings.switches import STEADY_START
from summ_core.support.arrays import Ints

_TOPICS, _DOCUMENTS, _SENTENCES = 6, 4, 40  # on show


def replay(results: ProjectResults) -> Replay:
    inferred = results.inferred
    on_words, joint = inferred.word_fit, inferred.fit is not inferred.word_fit
    sweeps = [*on_words.sweeps, *inferred.fit.sweeps] if joint else on_words.sweeps
    labels = [on_words.start, *(sweep.topic for sweep in sweeps)]

    def frame(step: int) -> Frame:
        picture = _picture(results, labels[max(step - 1, 0)], labels[step])
        if step == 0:
            return _start(results, picture)
        with_features = step > len(on_words.sweeps)
        fit, number = (
            (inferred.fit, step - len(on_words.sweeps)) if with_features else (on_words, step)
        )
        moved = int(np.sum(labels[step] != labels[step - 1]))
        how = ", now with the features," if with_features else ""
        said = (
            f"Sweep {number}{how} recounted each topic's "
            f"words and let every sentence choose again: {counted(moved, 'sentence')} changed topic"
        )
        if number == len(fit.sweeps):
            said += ", and EM has converged" if fit.converged else ", and EM is stopped"
        bound = f"Bound (Eq. 3) = {figure(sweeps[step - 1].bound, 1)}"
        if number > 1:
            bound += f", up by {figure(fit.bounds[number - 1] - fit.bounds[number - 2], 1)}"
        return Frame(f"{said}.", [*_equation_8(results, sweeps[step - 1]), bound], picture)

    return Replay(len(labels), frame)


def _start(results: ProjectResults, picture: Markup) -> Frame:
    topics = len(results.topics)
    sizes = f"s = 1 … {len(results.corpus):,}, k = 1 … {topics}"
    if not results.sslda.request.settings.is_on(STEADY_START):
        return Frame(
            f"{topics} far-apart sentences were drawn as seeds, and every sentence leans toward "
            "the seed that it most resembles.",
            [f"φ_{{sk}} ∝ exp({SEED_PULL} × cosine(sentence s, seed k))", sizes],
            picture,
        )
    alone = results.inferred.fit.context.weights is None
    return Frame(
        f"k-means sorted the sentences{'' if alone else ', each read with its neighbours,'} into "
        f"{counted(topics, 'cluster')}. It ran several times, and EM starts from the best.",
        ["φ_{sk} = 1 if centre k is the nearest to sentence s, and 0 if not", sizes],
        picture,
    )


def _equation_8(results: ProjectResults, sweep: Sweep) -> list[str]:
    corpus, topic = results.corpus, int(sweep.commonest_counts.argmax())
    word = corpus.spellings[corpus.counts.sum(axis=0).argmax()]
    count, total = sweep.commonest_counts[topic], sweep.topic_totals[topic]
    alone = results.inferred.fit.context.weights is None
    return [
        "Eq. 8: β_{kw} = (Σ_s φ_{sk} n_{sw} + ε) ÷ the same summed over all words"
        + ("" if alone else ", n being the mean count in s and its neighbours"),
        f"“{word}” in Topic {topic + 1}: ({figure(count - SMOOTHING)} + {SMOOTHING}) ÷ "
        f"{figure(total)} = {figure(count / total, 4)}",
    ]


def _picture(results: ProjectResults, before: Ints, after: Ints) -> Markup:
    corpus, topics = results.corpus, len(results.topics)
    groups = labelled_groups(TOPIC, corpus, after, topics)
    # A name belongs to the topic as it ends, wherever its sentences are in this sweep.
    names = (results.topics.given_name(k) or gist for k, gist in enumerate(groups.gists))
    groups = replace(groups, gists=tuple(names))
    sizes, earlier = (np.bincount(labels, minlength=topics) for labels in (after, before))
    busiest = np.argsort(-np.bincount(results.topics.of, minlength=topics), kind="stable")
    rows = [
        [
            parts.named_chip(groups, k),
            parts.gauge(sizes[k] / sizes.max(), f"{earlier[k]} → {sizes[k]}", parts.colour(k)),
            parts.titled(", ".join(word.text for word in groups.words(k, 7))),
        ]
        for k in busiest[:_TOPICS].tolist()
    ]
    moved = np.flatnonzero(before != after).tolist()
    first_rows = [corpus.rows_of(d)[:_SENTENCES] for d in range(len(corpus.documents))[:_DOCUMENTS]]
    lines = [
        [
            parts.titled(document.name),
            bands.marks(shown, moved, "↓", "Moved") + bands.in_order(groups, after, shown),
        ]
        for document, shown in zip(corpus.documents, first_rows, strict=False)
    ]
    header = ["The largest topics", "Sentences", "Top words now"]
    drawn = {k for rows in first_rows for k in after[rows].tolist()}
    others = parts.legend(groups, sorted(drawn - set(busiest[:_TOPICS].tolist())))
    key = (
        f"The first {counted(len(lines), 'document')} of {len(corpus.documents):,}, up to "
        f"{_SENTENCES} sentences of each. ↓ changed topic."
    )
    tables = parts.table(header, rows, (36, 22, 42)) + parts.table([], lines, (22, 78))
    return tables + others + parts.quiet(key)
