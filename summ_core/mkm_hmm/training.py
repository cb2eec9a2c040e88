"""Learn the weights of salience, which the paper does not give."""

from collections.abc import Sequence
from functools import partial

from summ_core.mkm_hmm.tuned import recipe_for
from summ_core.summarizing.features.catalogue import features_in
from summ_core.summarizing.settings.switches import ADDED_FEATURES
from summ_core.summarizing.settings.values import Settings
from summ_core.summarizing.supervision.choice import learn_choice
from summ_core.summarizing.supervision.examples import Example, Learner, variants_to_learn
from summ_core.summarizing.supervision.optimiser import as_table
from summ_core.summarizing.weights import WeightTable


def learn_salience(settings: Settings, examples: Sequence[Example]) -> WeightTable:
    names = features_in(recipe_for(settings).families)
    return as_table(names, learn_choice(examples, settings, names))


def learners(preset: Settings) -> dict[str, Learner]:
    variants = variants_to_learn(preset, ADDED_FEATURES)
    return {recipe_for(each).table_name: partial(learn_salience, each) for each in variants}
