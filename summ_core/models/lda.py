"""Plain LDA, one topic for each word, by collapsed variational inference (CVB0)."""

from dataclasses import dataclass

import numpy as np

from summ_core.arrays import Floats, Ints, Sparse, entry_rows, membership, shares

_ALPHA = 0.02
_BETA = 0.01
_SWEEPS = 30


@dataclass(frozen=True, eq=False)
class WordTopics:
    phi: Floats  # sentences × topics: the mean over each sentence's words
    term_topics: Floats  # terms × topics: expected counts


def fit_lda(counts: Sparse, passage: Ints, topics: int, seed: int) -> WordTopics:
    """`passage` names the bag of words that each sentence belongs to."""
    sentences, terms = counts.shape
    rows, columns = entry_rows(counts), counts.indices
    by_passage = membership(passage[rows], passage.max() + 1) * counts.data
    by_term = membership(columns, terms) * counts.data
    by_passage, by_term = by_passage.tocsr(), by_term.tocsr()
    belief = shares(np.random.default_rng(seed).random((len(rows), topics)))
    for _ in range(_SWEEPS):
        # q(z = k) ∝ (n_dk + α)(n_wk + β) / (n_k + V β), each count without the word itself
        term_topics = by_term @ belief
        in_passage = (by_passage @ belief)[passage[rows]] - belief + _ALPHA
        of_term = term_topics[columns] - belief + _BETA
        belief = shares(in_passage * of_term / (term_topics.sum(axis=0) - belief + terms * _BETA))
    by_sentence = membership(rows, sentences) * counts.data
    return WordTopics(shares(by_sentence @ belief + 1e-12), by_term @ belief)
