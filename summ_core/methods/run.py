"""What every method is given, and what it hands back."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeVar, cast

import numpy as np

from summ_core.arrays import Floats
from summ_core.controls import SWITCHES
from summ_core.features.catalogue import FEATURES
from summ_core.features.query import Query
from summ_core.features.sentence import sentence_features
from summ_core.methods.selection import Selection
from summ_core.settings import Settings, is_on
from summ_core.text.corpus import Corpus

_Result = TypeVar("_Result")
_REMEMBERED = 32
_LARGE = 15_000  # sentences, from which one fit takes tens of megabytes


class Workspace:
    """A corpus with a bounded memory of the slow things computed from it."""

    def __init__(self, corpus: Corpus) -> None:
        self.corpus = corpus
        room = _REMEMBERED if len(corpus) < _LARGE else _REMEMBERED // 2
        self._slot: Callable[[Hashable], list[Any]] = lru_cache(room)(lambda _: [])
        self._latest: tuple[Hashable, Any] = (None, None)

    def remembered(self, key: Hashable, work: Callable[[], _Result]) -> _Result:
        """`work()`, computed once for the key, which must name all that it depends on."""
        slot = self._slot(key)
        if not slot:
            slot.append(work())
        return cast(_Result, slot[0])

    def latest(self, key: Hashable, work: Callable[[], _Result]) -> _Result:
        """As `remembered`, for what changes with every move of a slider: one result is kept."""
        known = self._latest
        if known[0] != key:
            known = self._latest = (key, work())
        return cast(_Result, known[1])

    def cached(self, work: Callable[..., _Result], *arguments: Hashable) -> _Result:
        """`work(corpus, *arguments)`, computed once."""
        return self.remembered((work, *arguments), lambda: work(self.corpus, *arguments))

    def features(self, names: Sequence[str], query: Query, **own: Floats) -> Floats:
        """Sentences × the named features; `own` are those that a method computes itself."""
        columns = self.cached(sentence_features) | query.features | own
        return np.array([columns[name] for name in names]).T


@dataclass(frozen=True, eq=False)
class Run:
    selection: Selection
    scores: Floats  # of every sentence, on its own
    settings: dict[str, Any]  # every value in force, automatic ones resolved
    notes: tuple[str, ...]
    idle: Mapping[str, str]  # the controls that cannot act in this run, each with the reason

    def parts(self, row: int) -> dict[str, float]:
        """Named amounts that add up to the sentence's score."""
        return {"score": float(self.scores[row])}


def weighted_parts(weights: Mapping[str, float], features: Floats) -> dict[str, float]:
    """The parts of a score that is weights · features."""
    return {name: w * float(x) for (name, w), x in zip(weights.items(), features, strict=True)}


def shared_settings(method: str, settings: Settings) -> dict[str, Any]:
    switches = [name for name, switch in SWITCHES.items() if method in switch.methods]
    return {
        "words": int(settings.words),
        "preset": settings.preset,
        "seed": int(settings.seed),
        "switches": {name: bool(is_on(name, settings)) for name in switches},
    }


def override(method: str, names: Sequence[str], weights: Floats, settings: Settings) -> Floats:
    """One weight a feature, with the user's in place of the trained ones."""
    pairs = zip(names, weights, strict=True)
    return np.array([settings.weights.get(f"{method}.{name}", w) for name, w in pairs], dtype=float)


def idle_weights(
    method: str, names: Sequence[str], features: Floats, query: Query
) -> dict[str, str]:
    """The weights of features that are the same for every sentence."""
    reasons = {}
    for name, spread in zip(names, np.ptp(features, axis=0), strict=True):
        if spread < 1e-9:
            unasked = FEATURES[name].needs_query and len(query.terms) == 0
            reasons[f"{method}.{name}"] = (
                "It needs a query that matches the documents."
                if unasked
                else "Every sentence in this set has the same value."
            )
    return reasons
