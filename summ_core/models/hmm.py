"""The theme HMM and its segmental k-means training (Fung, Ngai and Cheung, 2003, §3 and §4)."""

from dataclasses import dataclass

import numpy as np
from scipy.special import gammaln

from summ_core.arrays import (
    Floats,
    Ints,
    Sparse,
    divide,
    entry_rows,
    membership,
    rows_summed_by,
    shares,
)
from summ_core.models.inference import Decoding, viterbi
from summ_core.models.mkm import kmeans

MAX_PASSES = 20
_LIGHT_SMOOTHING = 0.01  # counts added to each term of each theme
_HEAVY_SMOOTHING = 0.4  # times the repetition, by which counts overstate the evidence
STAYING_COUNT = 10.0  # self-transitions added to each theme


@dataclass(frozen=True)
class HmmOptions:
    emission: str = "poisson"  # or "unigram"
    leave_out: bool = False  # score a sentence without its own counts, and do not re-cluster
    sticky: bool = False  # a prior on staying in a theme


@dataclass(frozen=True, eq=False)
class Hmm:
    options: HmmOptions
    initial: Floats
    transitions: Floats
    term_counts: Floats  # themes × terms, smoothed
    exposure: Floats  # what a theme's counts are divided by: its words, or its sentences

    def log_emissions(self, counts: Sparse, own: Ints | None = None) -> Floats:
        """Sentences × themes. `own` names the theme whose counts each sentence is taken out of."""
        rates = self.term_counts / self.exposure[:, None]
        logs = np.asarray(counts @ np.log(rates).T)
        totals = np.tile(rates.sum(axis=1), (counts.shape[0], 1))
        rows = entry_rows(counts)
        poisson = self.options.emission == "poisson"
        if own is not None:
            words, cells = np.bincount(rows, counts.data, len(own)), (np.arange(len(own)), own)
            exposure = self.exposure[own] - (1 if poisson else words)
            without = (self.term_counts[own[rows], counts.indices] - counts.data) / exposure[rows]
            logs[cells] = np.bincount(rows, counts.data * np.log(without), len(own))
            totals[cells] = (self.term_counts.sum(axis=1)[own] - words) / exposure
        if poisson:  # Σ_t n_t log λ_t − λ_t − log n_t!
            logs -= totals + np.bincount(rows, gammaln(counts.data + 1), len(logs))[:, None]
        return logs

    def decode(self, counts: Sparse, lengths: Ints) -> Decoding:
        """Viterbi over documents of the given lengths, in sentences."""
        return self.best_path(self.evidence(counts, repetition_in(counts, lengths)), lengths)

    def best_path(self, evidence: Floats, lengths: Ints) -> Decoding:
        return viterbi(np.log(self.initial), np.log(self.transitions), evidence, lengths)

    def evidence(self, counts: Sparse, repetition: Floats, own: Ints | None = None) -> Floats:
        """The log emissions as decoding weighs them."""
        emissions = self.log_emissions(counts, own)
        return emissions / repetition[:, None] if self.options.sticky else emissions


@dataclass(frozen=True, eq=False)
class Pass:
    clusters: Ints  # the first label behind each state; states left empty have been dropped
    labels: Ints  # what the model was estimated from
    transitions: Floats
    path: Ints  # what it decoded
    log_probability: float

    @property
    def moved(self) -> int:
        return int(np.sum(self.path != self.labels))


@dataclass(frozen=True, eq=False)
class Training:
    model: Hmm
    path: Ints  # the model's Viterbi path
    evidence: Floats  # the log emissions that the path was decoded from
    trellis: Floats | None  # Viterbi's δ, unless decoding was skipped
    passes: tuple[Pass, ...]
    ending: str  # "converged", "cycled", "stopped" or "skipped"
    start: Ints  # the first labels, as states of this model; −1 where a theme has since emptied


def estimate(
    counts: Sparse, lengths: Ints, labels: Ints, options: HmmOptions, repetition: Floats
) -> Hmm:
    """Relative frequencies of one labelling, smoothed so that nothing is impossible."""
    themes = int(labels.max()) + 1
    opens_document = np.zeros(len(labels), dtype=bool)
    opens_document[np.cumsum(lengths) - lengths] = True
    moves = np.full((themes, themes), 1 / themes) + options.sticky * STAYING_COUNT * np.eye(themes)
    np.add.at(moves, (labels[:-1][~opens_document[1:]], labels[~opens_document]), 1)
    initial = np.bincount(labels[opens_document], minlength=themes) + 1.0

    smoothing = _HEAVY_SMOOTHING * repetition.mean() if options.leave_out else _LIGHT_SMOOTHING
    term_counts = rows_summed_by(labels, counts, themes) + smoothing
    exposure = term_counts.sum(axis=1)
    if options.emission == "poisson":  # the added counts stand for sentences of average length
        added_sentences = smoothing * counts.shape[1] * len(labels) / counts.sum()
        exposure = np.bincount(labels) + added_sentences
    return Hmm(options, shares(initial), shares(moves), term_counts, exposure)


def train(
    counts: Sparse,
    vectors: Sparse,
    lengths: Ints,
    labels: Ints,
    options: HmmOptions,
    decode: bool = True,
) -> Training:
    """Re-cluster, re-estimate and decode until the path repeats. `decode=False` only estimates."""
    repetition = repetition_in(counts, lengths)
    if not decode:
        model = estimate(counts, lengths, labels, options, repetition)
        evidence = model.evidence(counts, repetition)
        return Training(model, labels, evidence, None, (), "skipped", labels)
    passes: list[Pass] = []
    first, clusters, seen = labels, np.arange(labels.max() + 1), [labels.tobytes()]
    while True:
        alive, labels = np.unique(labels, return_inverse=True)  # a theme left empty is dropped
        clusters = clusters[alive]
        if not options.leave_out:
            labels = kmeans(vectors, labels)
        model = estimate(counts, lengths, labels, options, repetition)
        evidence = model.evidence(counts, repetition, own=labels if options.leave_out else None)
        best = model.best_path(evidence, lengths)
        passes.append(Pass(clusters, labels, model.transitions, best.path, best.log_probability))
        labels, key = best.path, best.path.tobytes()
        # With sentences left out the likelihood need not rise, so the path may go in a circle.
        if key in seen or len(passes) == MAX_PASSES:
            ending = "converged" if key == seen[-1] else "cycled" if key in seen else "stopped"
            start = np.where(np.isin(first, clusters), np.searchsorted(clusters, first), -1)
            return Training(model, labels, evidence, best.trellis, tuple(passes), ending, start)
        seen.append(key)


def repetition_in(counts: Sparse, lengths: Ints) -> Floats:
    """Words per distinct word in each sentence's document: repeats are not fresh evidence."""
    document = np.repeat(np.arange(len(lengths)), lengths)
    totals = membership(document, len(lengths)) @ counts
    return np.maximum(divide(totals.sum(axis=1), np.diff(totals.indptr)), 1)[document]
