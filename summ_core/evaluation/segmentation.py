"""Segmentation error, from 0 (perfect) to 1, on one label a sentence.

A boundary is a change of label. Both measures slide a window of half the mean gold segment
over the text, so a boundary that is nearly right costs less than one that is missed.
"""

from collections.abc import Hashable, Sequence
from itertools import pairwise

import numpy as np

from summ_core.support.arrays import Bools, Ints
from summ_core.support.errors import InputError

Labels = Sequence[Hashable] | Ints


def pk(gold_labels: Labels, found_labels: Labels) -> float:
    """The share of windows in which only one side has a boundary (Beeferman et al., 1999)."""
    gold, found = _boundaries_per_window(gold_labels, found_labels)
    return _share((gold > 0) != (found > 0))


def window_diff(gold_labels: Labels, found_labels: Labels) -> float:
    """The share of windows whose boundary counts differ (Pevzner and Hearst, 2002)."""
    gold, found = _boundaries_per_window(gold_labels, found_labels)
    return _share(gold != found)


def _boundaries_per_window(gold_labels: Labels, found_labels: Labels) -> tuple[Ints, Ints]:
    sentences = len(gold_labels)
    if len(found_labels) != sentences:
        raise InputError(f"There are {len(found_labels)} labels for {sentences} sentences.")
    if not sentences:
        raise InputError("There are no sentences to compare.")
    gold, found = _boundaries_before(gold_labels), _boundaries_before(found_labels)
    segments = int(gold[-1]) + 1
    width = max(1, round(sentences / segments / 2))
    return gold[width:] - gold[:-width], found[width:] - found[:-width]


def _boundaries_before(labels: Labels) -> Ints:
    return np.cumsum([0, *(label != following for label, following in pairwise(labels))])


def _share(errors: Bools) -> float:
    """A text of one sentence has no window, and so no error."""
    return float(errors.mean()) if len(errors) else 0.0
