"""The settings of one run, checked on creation."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from numbers import Integral, Real

from summ_core.controls import EMISSIONS, NUMBERS, PRESETS, SWITCHES, WEIGHT_LIMIT
from summ_core.errors import SettingsError
from summ_core.features import catalogue
from summ_core.weights import Weights

Place = tuple[str, int]
"""A sentence, by its document's name and an offset into it."""


@dataclass(frozen=True, kw_only=True)
class Settings:
    """None leaves a value to the preset, or to the size of the text."""

    words: int = 150
    preset: str = "tuned"
    topics: int | None = None
    th_sem: float | None = None
    themes: int | None = None
    stories: int | None = None
    emission: str | None = None
    seed: int = 0
    weights: Mapping[str, float] = field(default_factory=dict)
    """Overrides such as {"sslda.query_cosine": 2}."""
    eta: Mapping[str, Sequence[float]] = field(default_factory=dict)
    """Columns of an untied η: for a feature, a weight for each topic, nearest the query first."""
    switches: Mapping[str, bool] = field(default_factory=dict)
    """Departures turned on or off against the preset."""
    trained: Weights | None = None
    """Weights in place of the shipped ones."""
    keep: Sequence[Place] = ()
    """Sentences that go in first."""
    reject: Sequence[Place] = ()
    without: Sequence[str] = ()
    """Documents that are not quoted. They still inform the topics and themes."""

    def __post_init__(self) -> None:
        for number in NUMBERS.values():
            value = getattr(self, number.name)
            if value is not None or number.name in ("words", "seed"):
                _check_number(number.name, value, number.low, number.high, number.whole)
        check_choice("preset", self.preset, PRESETS)
        if self.emission is not None:
            check_choice("emission", self.emission, EMISSIONS)
        for name, state in self.switches.items():
            check_choice("switch", name, tuple(SWITCHES))
            check_choice(f"state of {name}", state, (True, False))
        for name, weight in self.weights.items():
            method, _, feature = str(name).partition(".")
            check_choice(f'method in weight "{name}"', method, ("sslda", "hmm"))
            check_choice(f"{method} feature", feature, features_of(method, self))
            _check_number(name, weight, -WEIGHT_LIMIT, WEIGHT_LIMIT, whole=False)
        if self.eta and is_on("tied_eta", self):
            raise SettingsError('eta needs the "paper" preset, or the switch tied_eta off.')
        for feature, column in self.eta.items():
            check_choice("sslda feature", feature, features_of("sslda", self))
            if len(column) == 0:
                raise SettingsError(f"eta of {feature} has no numbers.")
            for weight in column:
                _check_number(f"eta of {feature}", weight, -WEIGHT_LIMIT, WEIGHT_LIMIT, whole=False)
        for place in (*self.keep, *self.reject):
            if [type(part) for part in place] != [str, int]:
                raise SettingsError(
                    f"A sentence is a document's name and an offset, not {place!r}."
                )
        if self.trained is not None and not isinstance(self.trained, Weights):
            raise SettingsError("trained must be the result of load_weights().")


def is_on(switch: str, settings: Settings) -> bool:
    return settings.switches.get(switch, settings.preset == "tuned" or SWITCHES[switch].in_paper)


def features_of(method: str, settings: Settings) -> tuple[str, ...]:
    """The features that a method weighs under these settings."""
    added = is_on("added_features", settings)
    if method == "sslda":
        return catalogue.SSLDA_PAPER + catalogue.SSLDA_ADDED * added
    query = is_on("hmm_query", settings)
    return catalogue.HMM_PAPER + catalogue.HMM_QUERY * query + catalogue.HMM_ADDED * added


def form_of(method: str, settings: Settings) -> str:
    """The name of the trained table that these settings call for."""
    if method == "sslda":
        shape = "tied" if is_on("tied_eta", settings) else "ranked"
    else:
        shape = "query" if is_on("hmm_query", settings) else "general"
    return f"{method}.{shape}.{'added' if is_on('added_features', settings) else 'paper'}"


def check_choice(what: str, value: object, choices: Sequence[object]) -> None:
    if value not in choices:
        raise SettingsError(f'Unknown {what}: "{value}". Use {", ".join(map(str, choices))}.')


def _check_number(name: str, value: object, low: float, high: float, whole: bool) -> None:
    if not (isinstance(value, Real) and low <= float(value) <= high) or (
        whole and not isinstance(value, Integral)
    ):
        kind = "a whole number" if whole else "a number"
        raise SettingsError(f"{name} must be {kind} from {low:.0f} to {high:.0f}, not {value!r}.")
