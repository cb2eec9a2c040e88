"""Topics and themes in one shape: a group for each sentence, with words and a name."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from summ_core.mkm_hmm.records import ThemeFit
from summ_core.project.choices import Name
from summ_core.sslda.model import TopicFit
from summ_core.sslda.paper import FITS_REMEMBERED
from summ_core.summarizing.workspace import Workspace, remembered
from summ_core.support.arrays import Bools, Floats, Ints, rows_summed_by, shares
from summ_core.support.lazy import lazy
from summ_core.text.corpus import Corpus
from summ_core.text.labels import phrase_labels

TOPIC, THEME = "topic", "theme"
UNNAMED = "no subject"
RELEVANCE = 0.6  # Sievert and Shirley's λ for ranking words


class Word(NamedTuple):
    text: str
    here: float  # occurrences in the group
    overall: float


@dataclass(frozen=True, eq=False)
class Groups:
    kind: str  # "topic", "theme", or "cluster" for what MKM has found so far
    corpus: Corpus
    of: Ints  # each sentence's group
    term_counts: Floats  # groups × terms
    gists: tuple[str, ...] = ()  # each group's own phrases
    given: tuple[Name, ...] = ()

    def __len__(self) -> int:
        return len(self.term_counts)

    def mark(self, group: int) -> str:
        """Clusters get letters, since their numbers are not yet those of the themes."""
        return letter(group) if self.kind == "cluster" else str(group + 1)

    def title(self, group: int) -> str:
        return f"{self.kind.capitalize()} {self.mark(group)}"

    def name(self, group: int) -> str:
        """The user's name for it, or else its own phrases."""
        return self.given_name(group) or self.gists[group]

    def label(self, group: int) -> str:
        return f"{self.title(group)}: {self.name(group)}"

    def given_name(self, group: int) -> str:
        return " / ".join(name.text for name, held in self._named if held == group)

    def renamed(self, group: int, text: str) -> list[Name]:
        """The names of this kind, with this group's replaced."""
        others = [name for name, held in self._named if held != group]
        anchors = self.typical(group, 1) if text.strip() else []
        return others + [Name(self.kind, *self.corpus.place(row), text.strip()) for row in anchors]

    @lazy
    def _named(self) -> list[tuple[Name, int]]:
        own = (name for name in self.given if name.kind == self.kind)
        return [(n, int(self.of[self.corpus.row_at(n.document, n.offset)])) for n in own]

    @lazy
    def used(self) -> list[int]:
        """The groups that have a sentence."""
        return [int(group) for group in np.unique(self.of)]

    def share_of(self, rows: Sequence[int] | Ints | slice = slice(None)) -> Floats:
        """Each group's share of these sentences."""
        return shares(np.bincount(self.of[rows], minlength=len(self)))

    def documents(self, group: int) -> list[tuple[int, int]]:
        """The documents that hold its sentences, each with how many, the fullest first."""
        counts = Counter(self.corpus.document[self.of == group].tolist())
        return counts.most_common()

    def words(self, group: int, count: int, relevance: float = RELEVANCE) -> list[Word]:
        """Ranked by λ log p(w | group) + (1 − λ) log(p(w | group) / p(w)), as in LDAvis."""
        terms = np.flatnonzero((self.term_counts[group] > 0.5) & ~self._numbers)
        here, overall = self.term_counts[group, terms], self._overall[terms]
        order = np.lexsort((-here, np.round((1 - relevance) * np.log(overall) - np.log(here), 6)))
        return [Word(self.corpus.spellings[terms[i]], here[i], overall[i]) for i in order[:count]]

    @lazy
    def _numbers(self) -> Bools:
        return np.array([word.isdigit() for word in self.corpus.spellings], dtype=bool)

    @lazy
    def _overall(self) -> Floats:
        return np.asarray(self.term_counts.sum(axis=0))

    def typical(self, group: int, count: int) -> list[int]:
        """The sentences closest to the group's centroid."""
        rows = np.flatnonzero(self.of == group)
        closeness = self.corpus.centroid_cosines(self.of)[rows]
        return [int(row) for row in rows[np.argsort(-closeness, kind="stable")[:count]]]


def letter(number: int) -> str:
    """A to Z, then A2 to Z2, and so on."""
    return chr(ord("A") + number % 26) + (str(number // 26 + 1) if number >= 26 else "")


@remembered(FITS_REMEMBERED)
def topic_groups(work: Workspace, fit: TopicFit) -> Groups:
    counts = (work.corpus.counts.T @ fit.phi).T
    return _with_gists(Groups(TOPIC, work.corpus, fit.phi.argmax(axis=1), counts))


@remembered(FITS_REMEMBERED)
def theme_groups(work: Workspace, fit: ThemeFit) -> Groups:
    return labelled_groups(THEME, work.corpus, fit.theme, fit.count)


def labelled_groups(kind: str, corpus: Corpus, labels: Ints, count: int) -> Groups:
    return _with_gists(Groups(kind, corpus, labels, rows_summed_by(labels, corpus.counts, count)))


def _with_gists(groups: Groups) -> Groups:
    labels = phrase_labels(groups.corpus, groups.of, len(groups))
    unnamed = [UNNAMED if group in groups.used else "empty" for group in range(len(groups))]
    return replace(groups, gists=tuple(a or b for a, b in zip(labels, unnamed, strict=True)))
