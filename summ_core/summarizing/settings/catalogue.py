"""Every setting, declared once. Flags, links, controls, checks and JSON are made from this."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from summ_core.summarizing.settings.kinds import (
    ByName,
    Choice,
    Number,
    Repeated,
    Setting,
    check_choice,
    checked_number,
)
from summ_core.summarizing.settings.switches import ALL_SWITCHES
from summ_core.summarizing.weights import Weights
from summ_core.support.errors import SettingsError

WEIGHT_RANGE = 5.0  # of a slider, either side of 0
WEIGHT_LIMIT = 100.0  # of a flag or a cell of η

Place = tuple[str, int]
"""A sentence, by its document's name and an offset into it."""

SETTINGS: dict[str, Setting[Any]] = {}
_Declared = TypeVar("_Declared", bound=Setting[Any])


def declare(setting: _Declared) -> _Declared:
    SETTINGS[setting.name] = setting
    return setting


def parse_place(text: str) -> Place:
    name, _, offset = text.rpartition(":")
    return name, int(offset)


def show_place(place: Place) -> str:
    return f"{place[0]}:{place[1]}"


def _checked_place(place: Any) -> Place:
    if not isinstance(place, tuple | list) or [type(part) for part in place] != [str, int]:
        raise SettingsError(f"A sentence is a document's name and an offset, not {place!r}.")
    return place[0], place[1]


def _checked_weight(name: str, weight: Any) -> float:
    return checked_number(name, weight, -WEIGHT_LIMIT, WEIGHT_LIMIT)


def _checked_column(feature: str, column: Any) -> list[float]:
    if len(column) == 0:
        raise SettingsError(f"eta of {feature} has no numbers.")
    return [_checked_weight(f"eta of {feature}", weight) for weight in column]


def _checked_state(name: str, state: Any) -> bool:
    check_choice("switch", name, tuple(ALL_SWITCHES))
    check_choice(f"state of {name}", state, (True, False))
    return bool(state)


class _Trained(Setting[Weights | None]):
    def checked(self, value: Any) -> Weights:
        if not isinstance(value, Weights):
            raise SettingsError("trained must be the result of load_weights().")
        return value


class _YesOrNo(Setting[bool | None]):
    def checked(self, value: Any) -> bool:
        check_choice(f"value of {self.name}", value, (True, False))
        return bool(value)


def _places(name: str, meaning: str) -> Repeated[Sequence[Place]]:
    return Repeated(
        name,
        name.capitalize(),
        meaning,
        default=(),
        singular=name,
        spelling="DOCUMENT:OFFSET",
        check=_checked_place,
        parse=parse_place,
        show=show_place,
    )


WORDS = declare(
    Number[int](
        "words",
        "Length",
        "The most words that a summary may have.",
        default=150,
        low=1,
        high=1_000_000,
        slider=(10, 500),
    )
)
TOPICS = declare(
    Number[int | None](
        "topics",
        "Topics (K)",
        "How many topics S-sLDA divides the sentences into.",
        default=None,
        low=2,
        high=200,
        slider=(2, 100),
        refits=True,
    )
)
TH_SEM = declare(
    Number[float | None](
        "th_sem",
        "How alike two sentences may be (Th_sem)",
        "S-sLDA skips a sentence that is more like a chosen one than this.",
        default=None,
        low=0,
        high=1,
        whole=False,
        slider=(0, 1),
    )
)
THEMES = declare(
    Number[int | None](
        "themes",
        "Themes",
        "How many themes the HMM has in each story.",
        default=None,
        low=1,
        high=200,
        slider=(1, 20),
        refits=True,
    )
)
STORIES = declare(
    Number[int | None](
        "stories",
        "Stories",
        "How many groups the documents are sorted into first.",
        default=None,
        low=1,
        high=200,
        slider=(1, 20),
        refits=True,
    )
)
SEED = declare(
    Number[int](
        "seed",
        "Seed",
        "Picks the sentences that S-sLDA's topics grow from. The summary often stays the same.",
        default=0,
        low=0,
        high=2**32 - 1,
    )
)
PRESET = declare(
    Choice[str](
        "preset",
        "Preset",
        "“paper” is as printed, but for the repairs that it needs to run. “tuned” departs further.",
        default="tuned",
        options=("tuned", "paper"),
    )
)
BY_MEANING, BY_WORDS = "meaning", "words"
MATCH = declare(
    Choice[str | None](
        "match",
        "Match",
        "“words” looks for the question's own words. “meaning” also finds paraphrases.",
        default=None,
        options=(BY_MEANING, BY_WORDS),
    )
)
RERANK = declare(
    _YesOrNo("rerank", "Rerank", "Whether a match by meaning also asks the reranker.", None)
)
BY_TIME = "time"
ORDER = declare(
    Choice[str](
        "order",
        "Order",
        "“best” puts the best sentence, with its group, first. “time” puts the oldest first.",
        default="best",
        options=("best", BY_TIME),
    )
)
EMISSION = declare(
    Choice[str | None](
        "emission",
        "Emission",
        "How a theme scores a sentence: by word shares, or by counts of each word.",
        default=None,
        options=("unigram", "poisson"),
    )
)
WEIGHTS = declare(
    ByName[Mapping[str, float]](
        "weights",
        "Weights",
        "Set a feature's weight.",
        default={},
        singular="weight",
        spelling="METHOD.FEATURE=X",
        check=_checked_weight,
        parse=float,
    )
)
ETA = declare(
    ByName[Mapping[str, Sequence[float]]](
        "eta",
        "η",
        "Set a column of η, the topic nearest the query first (paper).",
        default={},
        singular="eta",
        spelling="FEATURE=X,X,...",
        check=_checked_column,
        parse=lambda text: [float(weight) for weight in text.split(",")],
        show=lambda column: ",".join(map(str, column)),
    )
)
SWITCHES = declare(
    ByName[Mapping[str, bool]](
        "switches",
        "Departures from the papers",
        f"Switch one of: {', '.join(ALL_SWITCHES)}.",
        default={},
        singular="switch",
        spelling="NAME=on|off",
        check=_checked_state,
        parse=lambda text: ("off", "on").index(text) == 1,
        show=lambda state: "on" if state else "off",
    )
)
TRAINED = declare(_Trained("trained", "Trained weights", "Weights in place of the shipped.", None))
KEEP = declare(_places("keep", "Put this sentence in first."))
REJECT = declare(_places("reject", "Never choose this sentence."))
WITHOUT = declare(
    Repeated[Sequence[str]](
        "without",
        "Without",
        "Quote nothing from this document.",  # it still informs the topics and themes
        default=(),
        singular="without",
        spelling="DOCUMENT",
        check=str,
        parse=str,
    )
)
