"""§3 and §4.1: the HMM whose states are themes, and its estimate from one labelling."""

from dataclasses import dataclass

import numpy as np

from summ_core.mkm_hmm.emissions import Emission
from summ_core.mkm_hmm.viterbi import Decoding, viterbi
from summ_core.summarizing.blend import Meanings, times
from summ_core.support.arrays import Floats, Ints, Sparse, rows_summed_by, shares, sum_by, unit

CONCENTRATION = 10.0  # κ of the von Mises–Fisher term; at 25, long texts fell into fragments


@dataclass(frozen=True, eq=False)
class Hmm:
    initial: Floats  # π
    transitions: Floats  # A
    emission: Emission
    term_counts: Floats  # themes × terms, smoothed
    exposure: Floats  # what a theme's counts are divided by: its words, or its sentences
    meaning_sums: Meanings = None  # themes × dimensions, whose directions are μ

    def log_emissions(self, counts: Sparse, meanings: Meanings = None) -> Floats:
        """log B, as sentences × themes. Meanings add κ μ · e to the term for the words."""
        rates = self.term_counts / self.exposure[:, None]
        rest = self.emission.log_rest(counts, rates.sum(axis=1)[None])
        logs = np.asarray(counts @ np.log(rates).T + rest)
        if meanings is not None and self.meaning_sums is not None:
            logs += times(meanings, CONCENTRATION * unit(self.meaning_sums).T)
        return logs

    def best_path(self, log_emissions: Floats, lengths: Ints) -> Decoding:
        """Viterbi over documents of the given lengths, in sentences."""
        return viterbi(np.log(self.initial), np.log(self.transitions), log_emissions, lengths)


def estimate(
    counts: Sparse,
    lengths: Ints,
    labels: Ints,
    emission: Emission,
    smoothing: float,
    staying_count: float,
    meanings: Meanings = None,
) -> Hmm:
    """Relative frequencies, with counts added so that nothing is impossible."""
    themes = int(labels.max()) + 1
    opens_document = np.zeros(len(labels), dtype=bool)
    opens_document[np.cumsum(lengths) - lengths] = True
    initial = np.bincount(labels[opens_document], minlength=themes) + 1.0
    moves = np.full((themes, themes), 1 / themes) + staying_count * np.eye(themes)
    np.add.at(moves, (labels[:-1][~opens_document[1:]], labels[~opens_document]), 1)

    # The added counts stand for sentences of average length, and bring their exposure.
    term_counts, own = rows_summed_by(labels, counts, themes) + smoothing, emission.exposure(counts)
    exposure = sum_by(labels, own) + smoothing * counts.shape[1] * own.sum() / counts.data.sum()
    sums = None if meanings is None else times(meanings.T, np.eye(themes)[labels]).T
    return Hmm(shares(initial), shares(moves), emission, term_counts, exposure, sums)
