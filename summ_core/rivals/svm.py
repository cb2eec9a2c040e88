"""A support vector machine on S-sLDA's features and labels, with no topics.

Simplified: the kernel is linear, so the model is one weight a feature. It is trained to rank
pairs of sentences.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from summ_core.rivals.rival import RivalRun, weighted_run
from summ_core.sslda.method import feature_names
from summ_core.sslda.tuned import recipe_for
from summ_core.summarizing.features.catalogue import FEATURES, feature_matrix, table_for
from summ_core.summarizing.method import Method
from summ_core.summarizing.request import Request
from summ_core.summarizing.settings.catalogue import MATCH, RERANK
from summ_core.summarizing.settings.switches import ADDED_FEATURES
from summ_core.summarizing.settings.values import Settings
from summ_core.summarizing.supervision.examples import Example
from summ_core.summarizing.supervision.optimiser import as_table
from summ_core.summarizing.weights import WeightTable
from summ_core.support.arrays import shares

_COST = 100.0  # C, for a loss that is a mean over clusters


def summarize(request: Request) -> RivalRun:
    request = request.with_match()
    settings = request.settings
    columns = {name: FEATURES[name].column(request) for name in feature_names(settings)}
    run = weighted_run(request, SVM, table_name(settings), columns)
    resolved = {each: settings[each] for each in SVM.controls}
    return replace(run, tuning=replace(run.tuning, resolved=resolved))


def table_name(settings: Settings) -> str:
    form = "svm.added" if settings.is_on(ADDED_FEATURES) else "svm.paper"
    return table_for(form, recipe_for(settings).families)


def learn_svm(examples: Sequence[Example], settings: Settings) -> WeightTable:
    """A ranking SVM: a sentence with a positive label should outscore one without."""
    from sklearn.svm import LinearSVC

    names, differences, importances = feature_names(settings), [], []
    for example in examples:
        labelled = feature_matrix(example.request(settings), names)[example.labels.rows]
        good = example.labels.values > 0
        pairs = (labelled[good, None] - labelled[~good]).reshape(-1, len(names))
        differences.append(pairs)
        importances.append(np.full(len(pairs), example.importance / len(pairs)))
    ahead, weights = np.vstack(differences), shares(np.concatenate(importances))
    machine = LinearSVC(C=_COST, fit_intercept=False, dual=False)
    machine.fit(np.vstack([ahead, -ahead]), np.repeat([1, -1], len(ahead)), np.tile(weights, 2))
    return as_table(names, machine.coef_, places=3)


SVM = Method(
    "svm",
    "SVM",
    "A support vector machine on S-sLDA's features.",
    summarize,
    controls=(MATCH, RERANK),
    switches=(ADDED_FEATURES,),
    learners=lambda preset: {table_name(preset): partial(learn_svm, settings=preset)},
)
