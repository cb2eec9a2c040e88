"""Learn every table of every method, or nudge the two models'."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from summ_core.evaluation.training.adapting import new_to_the_adapter
from summ_core.evaluation.training.nudging import nudge, recipe_of
from summ_core.pipeline.catalogue import METHODS, MODELS
from summ_core.sslda import training as sslda_learning
from summ_core.summarizing.settings.switches import ADDED_FEATURES, TIED_ETA
from summ_core.summarizing.settings.values import Settings
from summ_core.summarizing.supervision import choice
from summ_core.summarizing.supervision.examples import Example, Learner, variants_to_learn
from summ_core.summarizing.weights import BEFORE_NUDGING, RERANKED, Weights, WeightTable

PENALTIES = sslda_learning.PENALTIES | choice.PENALTIES


def learn_tables(
    presets: Sequence[Settings], examples: Sequence[Example], tell: Callable[[str], None]
) -> dict[str, WeightTable]:
    """By name. A table that the examples cannot teach is empty."""
    learners: dict[str, Learner] = {}
    for method in METHODS.values():
        for preset in presets:
            if method.learners:
                learners |= method.learners(preset)
    tables = {}
    for number, (name, learner) in enumerate(learners.items(), start=1):
        tell(f"Learning {name} ({number} of {len(learners)})")
        usable = new_to_the_adapter(examples) if name.endswith(RERANKED) else examples
        tables[name] = learner(usable) if usable else {}
    return tables


def nudge_tables(
    weights: Weights,
    presets: Sequence[Settings],
    examples: Sequence[Example],
    tell: Callable[[str], None],
) -> Weights:
    record = {key: item for key, item in weights._training.items() if key != BEFORE_NUDGING}
    weights = replace(weights, _training=record)  # build on an earlier nudge, and do not undo it
    forms = {
        recipe_of(model, each).table_name: (model, each)
        for preset in presets
        for each in variants_to_learn(preset, TIED_ETA, ADDED_FEATURES)
        for model in MODELS
    }
    for name in sorted(forms, reverse=True):  # a table may borrow from one of fewer models
        model, settings = forms[name]
        if usable := new_to_the_adapter(examples) if name.endswith(RERANKED) else examples:
            tell(f"Nudging {name}")
            weights = nudge(usable, settings.changed(trained=weights), model).weights
    return weights
