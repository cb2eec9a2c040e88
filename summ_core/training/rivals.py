"""Learn the rivals' tables: the SVM, HybHSum's regression and HierSum's background topic."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from summ_core.arrays import Floats, divide, shares
from summ_core.methods.rivals import hiersum, hybhsum, svm
from summ_core.methods.selection import eligible
from summ_core.models.topic_tree import likeness_to_references
from summ_core.reading.document import Document
from summ_core.settings import Settings
from summ_core.text.corpus import build_corpus
from summ_core.training.learning import Example
from summ_core.weights import Table

_SVM_COST = 100.0  # C, for a loss that is a mean over clusters
_SVR_COST = 100.0
_BACKGROUND_STEMS = 300

Learner = Callable[[Sequence[Example]], Table]
"""Gives an empty table if the examples cannot teach it."""


def learners(preset: str | None) -> dict[str, Learner]:
    """By the name of the table that each learns."""
    presets = [Settings(preset=name) for name in ([preset] if preset else ["tuned", "paper"])]
    machines: dict[str, Learner] = {svm.form(s): partial(learn_svm, settings=s) for s in presets}
    return machines | {hybhsum.FORM: learn_hybhsum, hiersum.FORM: learn_background}


def learn_svm(examples: Sequence[Example], settings: Settings) -> Table:
    """A ranking SVM: a sentence with a positive label should outscore one without."""
    from sklearn.svm import LinearSVC

    differences, importances = [], []
    for example in examples:
        features = svm.features(example.work, example.query, settings)
        labelled = np.column_stack(list(features.values()))[example.labels.rows]
        good = example.labels.values > 0
        pairs = (labelled[good, None] - labelled[~good]).reshape(-1, len(features))
        differences.append(pairs)
        importances.append(np.full(len(pairs), example.importance / len(pairs)))
    ahead, weights = np.vstack(differences), shares(np.concatenate(importances))
    machine = LinearSVC(C=_SVM_COST, fit_intercept=False, dual=False)
    machine.fit(np.vstack([ahead, -ahead]), np.repeat([1, -1], len(ahead)), np.tile(weights, 2))
    return _table(list(features), machine.coef_[0])


def learn_hybhsum(examples: Sequence[Example]) -> Table:
    """Regress the topic tree's scores, standardised in each cluster, on the features."""
    from sklearn.svm import LinearSVR

    inputs, targets, importances = [], [], []
    for example in examples:
        rows = eligible(example.work.corpus)
        scores = _tree_scores(example)[rows]
        if scores.any():
            features = hybhsum.features(example.work, example.query)
            columns = np.column_stack(list(features.values()))[rows]
            inputs.append(columns - columns.mean(axis=0))
            targets.append(divide(scores - scores.mean(), scores.std()))
            importances.append(np.full(len(scores), example.importance / len(scores)))
    if not inputs:
        return {}
    machine = LinearSVR(
        C=_SVR_COST, loss="squared_epsilon_insensitive", fit_intercept=False, dual=False
    )
    machine.fit(np.vstack(inputs), np.concatenate(targets), shares(np.concatenate(importances)))
    return _table(list(features), machine.coef_)


def learn_background(examples: Sequence[Example]) -> Table:
    """Stems that are common in any set. The mean of roots keeps out a few sets' own subjects."""
    roots: dict[str, float] = defaultdict(float)
    for example, weight in zip(examples, shares([e.importance for e in examples]), strict=True):
        corpus = example.work.corpus
        for stem, share in zip(corpus.vocabulary, shares(corpus.counts.sum(axis=0)), strict=True):
            roots[stem] += weight * share**0.5
    common = sorted(roots, key=lambda stem: (-roots[stem], stem))[:_BACKGROUND_STEMS]
    return {stem: [round(1e6 * roots[stem] ** 2)] for stem in common}


def _tree_scores(example: Example) -> Floats:
    """All 0 if no reference shares a word with the documents."""
    corpus = example.work.corpus
    if example.references:
        written = build_corpus([Document("references", "\n\n".join(example.references))])
        counts = written.counts_in(corpus.vocabulary).tocsr()
        if counts.nnz:
            return likeness_to_references(corpus.counts, counts[counts.sum(axis=1) > 0])
    return np.zeros(len(corpus))


def _table(names: Sequence[str], weights: Floats) -> Table:
    return {name: [weight] for name, weight in zip(names, weights.round(3).tolist(), strict=True)}
