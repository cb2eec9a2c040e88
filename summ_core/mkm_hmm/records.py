"""What fitting the themes leaves, for explanations and views to read."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from summ_core.mkm_hmm.hmm import Hmm
from summ_core.mkm_hmm.mkm import Clustering
from summ_core.mkm_hmm.runs import Runs
from summ_core.summarizing.blend import Meanings
from summ_core.summarizing.method import MethodRun, weighted_parts
from summ_core.summarizing.space import Space
from summ_core.support.arrays import Floats, Ints, Sparse, run_starts
from summ_core.text.corpus import Corpus


@dataclass(frozen=True, eq=False)
class StoryText:
    """§3.1: the sentences of one story as vectors, over the terms that the story uses."""

    counts: Sparse
    vectors: Sparse  # unit tf-idf
    lengths: Ints  # of its documents, in sentences
    meanings: Meanings = None  # centred on the story


def document_lengths(corpus: Corpus, rows: Ints) -> Ints:
    return np.diff(run_starts(corpus.document[rows]), append=len(rows))


class Pass(NamedTuple):
    clusters: Ints  # the first label behind each state; states left empty have been dropped
    labels: Ints  # what the model was estimated from
    transitions: Floats
    path: Ints  # what it decoded
    log_probability: float
    left_out: float  # the share of each sentence that was kept from voting for its own theme

    @property
    def moved(self) -> int:
        return int(np.sum(self.path != self.labels))


class Training(NamedTuple):
    model: Hmm
    path: Ints  # the model's Viterbi path
    evidence: Floats  # the log emissions that the path was decoded from
    trellis: Floats | None  # Viterbi's δ, unless decoding was skipped
    passes: tuple[Pass, ...]
    ending: str  # "converged", "cycled", "stopped" or "skipped"
    start: Ints  # the first labels, as states of this model; −1 where a theme has since emptied

    @property
    def swapping(self) -> int:
        """How many sentences change theme within the last circle of passes, or in the last pass."""
        if self.ending not in ("cycled", "stopped"):
            return 0
        first = self.passes[0]
        paths = [first.clusters[first.labels], *(each.clusters[each.path] for each in self.passes)]
        same = [at for at, path in enumerate(paths[:-1]) if np.array_equal(path, paths[-1])]
        circle = np.array(paths[same[-1] if same else -2 :])
        return int(np.sum(np.any(circle != circle[-1], axis=0)))


@dataclass(frozen=True, eq=False)
class Story:
    rows: Ints  # its sentences
    terms: Ints  # the corpus columns that its HMM knows
    units: Ints  # the passage or paragraph of each sentence
    clustering: Clustering  # of the units, by MKM
    training: Training
    theme_of_state: Ints  # themes are numbered through all stories, the largest of each first
    centre: Meanings  # the mean of its sentences' meanings

    @property
    def clusters(self) -> int:
        return int(self.clustering.labels.max()) + 1


@dataclass(frozen=True, eq=False)
class ThemeFit:
    stories: tuple[Story, ...]
    clustering: Clustering  # of the documents into stories, by MKM
    story_centroids: Floats
    theme: Ints  # of each sentence
    segment: Ints  # of each sentence: its stretch of one theme in one document
    space: Space  # where its meanings came from

    @property
    def count(self) -> int:
        return sum(len(story.theme_of_state) for story in self.stories)


class Turns(NamedTuple):
    """How the paper shares out the length."""

    groups: Ints  # of each sentence: its theme within its document
    claims: Floats  # each group's share


@dataclass(frozen=True, eq=False)
class HmmRun(MethodRun):
    fit: ThemeFit
    features: Floats
    choosing: Turns | Runs

    @property
    def headings(self) -> Ints:
        return self.fit.theme

    def goes_on(self, row: int) -> bool:
        return row > 0 and self.fit.segment[row] == self.fit.segment[row - 1]

    def parts(self, row: int) -> dict[str, float]:
        parts = weighted_parts(self.tuning.weights, self.features[row])
        if isinstance(self.choosing, Runs):
            parts["segment"] = float(self.choosing.gains[row])
        return parts
