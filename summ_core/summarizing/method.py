"""What a summarizer declares, and what it hands back."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, TypeVar, cast

from summ_core.summarizing.features.catalogue import FEATURES, Family
from summ_core.summarizing.request import Request
from summ_core.summarizing.selection.record import Selection
from summ_core.summarizing.settings.catalogue import (
    KEEP,
    ORDER,
    PRESET,
    REJECT,
    TRAINED,
    WEIGHT_RANGE,
    WEIGHTS,
    WITHOUT,
    WORDS,
)
from summ_core.summarizing.settings.kinds import Setting
from summ_core.summarizing.settings.switches import FILTERS, Switch
from summ_core.summarizing.settings.values import Settings
from summ_core.summarizing.supervision.examples import Learner
from summ_core.support.arrays import Floats, Ints

QUERY = "query"  # its name among the idle controls
_FELT_BY_ALL: tuple[Setting[Any], ...] = (WORDS, PRESET, ORDER, TRAINED, KEEP, REJECT, WITHOUT)

_Value = TypeVar("_Value")


@dataclass(frozen=True, eq=False)
class Tuning:
    """How a method's own controls stand for one request."""

    resolved: Mapping[Setting[Any], Any] = field(default_factory=dict)  # were None, or lowered
    weights: Mapping[str, float] = field(default_factory=dict)  # by feature
    idle: Mapping[str, str] = field(default_factory=dict)  # those that cannot act, and why
    notes: tuple[str, ...] = ()  # what was lowered or ignored
    weight_range: float = WEIGHT_RANGE  # either side of 0, over which the weights act

    def __getitem__(self, setting: Setting[_Value | None]) -> _Value:
        return cast(_Value, self.resolved[setting])


@dataclass(frozen=True, eq=False)
class MethodRun:
    """What a method decided. Explanations and views read it, and run nothing again."""

    tuning: Tuning
    scores: Floats  # of every sentence, on its own
    selection: Selection

    def parts(self, row: int) -> dict[str, float]:
        """Named amounts that add up to the sentence's score."""
        return {"score": float(self.scores[row])}

    @property
    def headings(self) -> Ints | None:
        """Each sentence's topic or theme, if the summary is set out under those."""
        return None

    def goes_on(self, row: int) -> bool:
        """Whether a sentence makes one quotation with the one before, if both are chosen."""
        return False


@dataclass(frozen=True, eq=False)
class Sliders:
    """For a model whose features the user may weigh."""

    features: Callable[[Settings], tuple[str, ...]]
    tuning: Callable[[Request], Tuning]  # known without selecting a sentence


@dataclass(frozen=True, eq=False)
class Author:
    """Whatever a side's summary comes from, as far as its title and its controls go."""

    name: str
    label: str
    meaning: str
    _: KW_ONLY
    controls: tuple[Setting[Any], ...] = ()  # beside those that act on every method
    switches: tuple[Switch, ...] = ()  # likewise
    uses_query: bool = True
    sliders: Sliders | None = None

    @property
    def all_switches(self) -> tuple[Switch, ...]:
        return tuple(dict.fromkeys((*self.switches, FILTERS)))

    def weight_name(self, feature: str) -> str:
        return f"{self.name}.{feature}"

    def feels(self, setting: Setting[Any]) -> bool:
        return setting in _FELT_BY_ALL or setting in self.controls

    def felt(self, settings: Settings) -> Settings:
        """Only the settings that act on this method, which are all that it is given."""
        values = {each.name: settings[each] for each in (*_FELT_BY_ALL, *self.controls)}
        own = self.weight_name("")
        weights = {name: w for name, w in settings[WEIGHTS].items() if name.startswith(own)}
        return Settings(**values, weights=weights, switches=settings.states(self.all_switches))


@dataclass(frozen=True, eq=False)
class Method(Author):
    summarize: Callable[[Request], MethodRun]
    _: KW_ONLY
    learners: Callable[[Settings], Mapping[str, Learner]] | None = None
    """Given a preset and a seed, how to learn each of its tables of weights."""


def weighted_parts(weights: Mapping[str, float], features: Floats) -> dict[str, float]:
    """The parts of a score that is weights · features."""
    return {name: w * float(x) for (name, w), x in zip(weights.items(), features, strict=True)}


def weights_in_force(
    method: Method, settings: Settings, names: Sequence[str], trained: Floats
) -> dict[str, float]:
    """One weight a feature, with the user's in place of the trained ones."""
    pairs = zip(names, trained.tolist(), strict=True)
    return {name: settings[WEIGHTS].get(method.weight_name(name), w) for name, w in pairs}


def idle_weights(method: Method, request: Request, names: Sequence[str]) -> dict[str, str]:
    """The weights of features that are the same for every sentence."""
    reasons = {}
    for feature in (FEATURES[name] for name in names):
        column = feature.column(request)
        if column.max() - column.min() < 1e-9:
            by_words = not {Family.MEANING, Family.RERANKER} & {*feature.families}
            unasked = feature.needs_query and not (by_words and request.query.matched)
            reasons[method.weight_name(feature.name)] = (
                "It needs a query that matches the documents."
                if unasked
                else "Every sentence in this set has the same value."
            )
    return reasons
