"""The choice for each stage of MKM + HMM. `paper.py` has the paper's, and `tuned.py` the others."""

from collections.abc import Callable
from dataclasses import dataclass

from summ_core.arrays import Floats, Ints, Sparse
from summ_core.blend import Meanings
from summ_core.features.catalogue import Family
from summ_core.mkm_hmm.emissions import Emission
from summ_core.mkm_hmm.hmm import Hmm
from summ_core.mkm_hmm.records import StoryText, Training
from summ_core.request import Request
from summ_core.selection.draft import Repeats
from summ_core.text.corpus import Corpus
from summ_core.weights import table_name


@dataclass(frozen=True, kw_only=True)
class ThemeRecipe:
    """§4: how a story's sentences get their themes."""

    with_meaning: bool  # if the match allows
    expected_stories: Callable[[Corpus], int]
    units: Callable[[Corpus, Ints, Meanings, int], tuple[Ints, int]]
    """From some rows, their meanings and the fewest units: their units, and themes expected."""
    train: Callable[[StoryText, Ints, "ThemeRecipe"], Training]
    recluster: Callable[[Sparse, Ints], Ints]
    emission: Emission
    smoothing: Callable[[Sparse, Ints], float]  # the count added to each term of each theme
    staying_count: float  # self-transitions added to each theme
    score_own: Callable[[Hmm, StoryText, Ints, float], Floats]
    """log B of the sentences that it was fitted to, given their labels and the share left out."""
    left_out: tuple[float, ...]  # that share in each pass; the last holds from then on
    damping: Callable[[Sparse, Ints], Floats]  # what each sentence's log B is divided by


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """§5: how the summary is drawn from the themes."""

    query_families: tuple[Family, ...]
    added_families: tuple[Family, ...]
    claims: Callable[[Corpus, Ints, Floats], tuple[Ints, Floats]]
    """From themes and salience: each sentence's group, and each group's claim on the words."""
    first_divisor: float  # of a claim, in sentences; the words that its group has had are added
    passing_gap: float  # a group whose best sentence is further behind the best passes its turn
    repeats: Callable[[Request], Repeats]
    clear_lead: float
    document_cost: float

    @property
    def families(self) -> tuple[Family, ...]:
        return (Family.FUNG, *self.query_families, *self.added_families)

    @property
    def table_name(self) -> str:
        """Of the trained weights that suit it."""
        query = "query" if self.query_families else "general"
        form = f"hmm.{query}.{'added' if self.added_families else 'paper'}"
        return table_name(form, Family.MEANING in self.families)
