"""Learn every table of every method, or nudge S-sLDA's."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from summ_core.learning import choice
from summ_core.learning.examples import Example, Learner
from summ_core.methods import METHODS
from summ_core.settings.values import Settings
from summ_core.sslda import learning as sslda_learning
from summ_core.sslda.tuned import recipe_for
from summ_core.training.nudging import nudge
from summ_core.weights import BEFORE_NUDGING, Table, Weights

PENALTIES = sslda_learning.PENALTIES | choice.PENALTIES


def learn_tables(
    presets: Sequence[Settings], examples: Sequence[Example], tell: Callable[[str], None]
) -> dict[str, Table]:
    """By name. A table that the examples cannot teach is empty."""
    learners: dict[str, Learner] = {}
    for method in METHODS.values():
        for preset in presets:
            if method.learners:
                learners |= method.learners(preset)
    tables = {}
    for number, (name, learner) in enumerate(learners.items(), start=1):
        tell(f"Learning {name} ({number} of {len(learners)})")
        tables[name] = learner(examples)
    return tables


def nudge_tables(
    weights: Weights,
    presets: Sequence[Settings],
    examples: Sequence[Example],
    tell: Callable[[str], None],
) -> Weights:
    record = {key: item for key, item in weights._training.items() if key != BEFORE_NUDGING}
    weights = replace(weights, _training=record)  # build on an earlier nudge, and do not undo it
    variants = (each for preset in presets for each in sslda_learning.settings_to_learn(preset))
    forms = {recipe_for(each).table_name: each for each in variants}
    for name, settings in reversed(forms.items()):  # by meaning first: it may borrow from by words
        tell(f"Nudging {name}")
        weights = nudge(examples, settings.changed(trained=weights)).weights
    return weights
