"""The encoder's vectors as a story's models see them. By words there are none: None throughout."""

from collections.abc import Sequence

import numpy as np

from summ_core.meaning.vectors import vectors_of
from summ_core.summarizing.blend import Meanings, centred
from summ_core.summarizing.space import MeaningSpace, Space
from summ_core.support.arrays import Ints, Sparse, membership, row_sums, unit

_FULL_SENTENCE = 8  # terms; without it, a meeting's "Yes" and "I see" gather in a theme
_SHORT_DOCUMENT = 40  # sentences; the mean of a shorter one is more its theme than its subject


def in_space(space: Space, texts: Sequence[str]) -> Meanings:
    """Of sentences that are not in the space's own corpus."""
    return vectors_of(space.encoder, texts) if isinstance(space, MeaningSpace) else None


def centre_of(meanings: Meanings) -> Meanings:
    return None if meanings is None else np.asarray(meanings.mean(axis=0))


def as_observed(
    meanings: Meanings, centre: Meanings, counts: Sparse, lengths: Ints, without_subjects: bool
) -> Meanings:
    """Centred on the story, and shortened for a sentence of few terms, which says little.

    Without subjects, what sets each document's mean apart from the story's is taken away too.
    """
    if meanings is None or centre is None:
        return None
    if without_subjects:
        document = np.repeat(np.arange(len(lengths)), lengths)
        apart = np.add.reduceat(meanings - centre, lengths.cumsum() - lengths)
        apart /= lengths[:, None] + _SHORT_DOCUMENT
        centre = (centre + apart)[document]
    observed = centred(meanings, centre)
    observed *= np.minimum(row_sums(counts) / _FULL_SENTENCE, 1)[:, None]
    return observed


def of_units(observed: Meanings, units: Ints) -> Meanings:
    """The direction of each passage, paragraph or document."""
    if observed is None:
        return None
    return unit(membership(units, units[-1] + 1).astype(observed.dtype) @ observed)
