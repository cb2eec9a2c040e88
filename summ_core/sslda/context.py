"""What a topic must account for: a sentence and, in `tuned`, its neighbours and their meaning."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from summ_core.summarizing.blend import Meanings, times
from summ_core.support.arrays import Floats, Ints, Sparse, column_sums, unit
from summ_core.support.lazy import lazy
from summ_core.text.corpus import Corpus

# Chosen on the dev split of the sections. Wider contexts score higher there, but turn the
# topics of news articles into one for each article.
NEIGHBOURS = (0.5, 0.25)  # the weights one and two sentences away, against 1 for its own
CONCENTRATION = 20.0  # κ of the von Mises–Fisher term, which sets meaning level with words
_NEGLIGIBLE = 1e-20  # smaller shares underflow in single precision, which is very slow

# Mean cosines by which a list is told from prose. Good prose varies its words, so their cosine
# is trusted only where sentences share many.
_RELATED_WORDS = 1.5  # times that of any two sentences
_MANY_SHARED_WORDS = 0.04


@dataclass(frozen=True, eq=False)
class Context:
    """log p(s | k) = Σ_t c_st [Σ_w n_tw log β_kw + κ μ_k · e_t]. As printed, c = I and κ = 0."""

    weights: Sparse | None = None  # c, sentences × sentences
    meanings: Meanings = None  # e, centred

    def mixed(self, alone: Floats) -> Floats:
        """Each sentence's row averaged with its neighbours'."""
        return alone if self.weights is None else np.asarray(self.weights @ alone)

    def lent(self, phi: Floats) -> Floats:
        """How much each sentence counts toward each topic, through the contexts that it is in."""
        return phi if self.weights is None else np.asarray(self._transposed @ phi)

    @lazy
    def _transposed(self) -> Sparse:
        return None if self.weights is None else self.weights.T.tocsr()

    def directions(self, lent: Floats) -> Meanings:
        """The M-step for μ: each topic's mean direction."""
        if self.meanings is None:
            return None
        return unit(times(self.meanings.T, np.where(lent < _NEGLIGIBLE, 0, lent)).T)

    def log_likelihoods(self, counts: Sparse, log_beta: Floats, directions: Meanings) -> Floats:
        """Sentences × topics, up to a constant."""
        alone: Floats = counts @ log_beta.T
        if self.meanings is not None and directions is not None:
            alone += times(self.meanings, CONCENTRATION * directions.T)
        return self.mixed(alone)


ALONE = Context()


def neighbours_in_prose(corpus: Corpus) -> Sparse | None:
    """The weights, unless the text is a list, whose lines say nothing of each other."""
    first = np.flatnonzero(np.diff(corpus.document) == 0)  # of each pair of neighbours
    if len(first) == 0:
        return None
    vectors, sentences = corpus.vectors, len(corpus)
    over_all_pairs = np.sum(column_sums(vectors) ** 2) - np.sum(vectors.data**2)
    of_any_two = over_all_pairs / (sentences * (sentences - 1))
    if of_any_two > _MANY_SHARED_WORDS:
        of_neighbours = (vectors[first] * vectors[first + 1]).data.sum() / len(first)
        if of_neighbours < _RELATED_WORDS * of_any_two:
            return None
    return neighbour_weights(corpus.document)


def neighbour_weights(document: Ints) -> Sparse:
    """A band whose rows sum to 1, and which never reaches into another document."""
    reach, own = len(NEIGHBOURS), np.arange(len(document))[:, None]
    near = own + np.arange(-reach, reach + 1)
    inside = np.pad(document, reach, constant_values=-1)[near + reach] == document[own]
    weights = inside * np.array([*reversed(NEIGHBOURS), 1, *NEIGHBOURS])
    weights /= weights.sum(axis=1, keepdims=True)
    starts = np.append(0, inside.sum(axis=1).cumsum())
    return sparse.csr_array((weights[inside], near[inside], starts), shape=(len(own), len(own)))
