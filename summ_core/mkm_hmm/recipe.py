"""The choice for each stage of MKM + HMM. `paper.py` has the paper's, and `tuned.py` the others."""

from collections.abc import Callable
from dataclasses import dataclass

from summ_core.mkm_hmm.emissions import Emission
from summ_core.mkm_hmm.hmm import Hmm
from summ_core.mkm_hmm.records import HmmRun, StoryText, ThemeFit, Training
from summ_core.summarizing.blend import Meanings
from summ_core.summarizing.features.catalogue import Family, table_for
from summ_core.summarizing.method import Tuning
from summ_core.summarizing.request import Request
from summ_core.summarizing.selection.draft import Repeats
from summ_core.support.arrays import Floats, Ints, Sparse
from summ_core.text.corpus import Corpus


@dataclass(frozen=True, kw_only=True)
class ThemeRecipe:
    """§4: how a story's sentences get their themes."""

    expected_stories: Callable[[Corpus, Sparse, Meanings], int]
    """From the documents' vectors of words, and the sentences' meanings."""
    terms: Callable[[Sparse, Ints], Ints]  # from a story's counts and lengths: those that it uses
    without_subjects: bool  # whether each document's own mean meaning is taken away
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

    families: tuple[Family, ...]  # of its features
    extract: Callable[[Request, "Recipe", Tuning, ThemeFit], HmmRun]
    repeats: Callable[[Request], Repeats]

    @property
    def has_query(self) -> bool:
        return Family.ADDED in self.families

    @property
    def table_name(self) -> str:
        """Of the trained weights that suit it."""
        form = "hmm.query.added" if self.has_query else "hmm.general.paper"
        return table_for(form, self.families)
