"""Texts whose structure is known, because it was put there."""

import numpy as np

from summ_core import Document


def word(group, number):
    letters = "bcdfghjklmnpqrtvwxz"
    return f"{letters[group]}o{letters[number % 19]}a{letters[number // 19]}ox"


def sentence(random, group, shared=2):
    """Six words of the group's own twenty, and some that every group uses."""
    own = [word(group, n) for n in random.integers(20, size=6)]
    common = [word(18, n) for n in random.integers(20, size=shared)]
    return " ".join(random.permutation(own + common)).capitalize() + "."


def documents(plans, seed=0, separator=" "):
    """A document for each list of groups, one sentence a group."""
    random = np.random.default_rng(seed)
    return [
        Document(f"d{number}", separator.join(sentence(random, group) for group in plan))
        for number, plan in enumerate(plans)
    ]


def pair_agreement(found, planted):
    """Jaccard overlap of the pairs that two labellings put together."""
    found, planted = (np.equal.outer(labels, labels) for labels in (found, planted))
    return (found & planted).sum() / (found | planted).sum()
