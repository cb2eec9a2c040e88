"""The kinds of setting. Each knows how to check a value, and how to spell it as a flag."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any, Generic, TypeVar

from summ_core.support.errors import SettingsError

Value = TypeVar("Value")


@dataclass(frozen=True, eq=False)
class Setting(Generic[Value]):
    name: str
    label: str
    meaning: str
    default: Value
    """None leaves the value to the method, which goes by the preset or the size of the text."""

    def checked(self, value: Any) -> Any:
        """The value as it is stored, or a `SettingsError` that says what is wrong with it."""
        raise NotImplementedError


@dataclass(frozen=True, eq=False)
class Flag(Setting[Value]):
    """A setting that can be given as text, on the command line or in the app's address."""

    @property
    def flag(self) -> str:
        return self.name.replace("_", "-")

    @property
    def form(self) -> str:
        """How the help shows its text."""
        raise NotImplementedError

    def from_texts(self, texts: Sequence[str]) -> Any:
        """The value of a flag that was given once or more."""
        raise NotImplementedError

    def to_texts(self, value: Any) -> list[str]:
        return [str(value)]

    def _parsed(self, parse: Callable[[str], Any], text: str, wanted: str) -> Any:
        try:
            return parse(text)
        except ValueError:
            raise SettingsError(f'--{self.flag} takes {wanted}, not "{text}".') from None


@dataclass(frozen=True, eq=False, kw_only=True)
class Number(Flag[Value]):
    low: float
    high: float
    whole: bool = True
    slider: tuple[float, float] | None = None  # its span; a box beside it takes any allowed value
    refits: bool = False  # so its slider acts when let go, and not as it moves

    @property
    def form(self) -> str:
        return "N" if self.whole else "X"

    def checked(self, value: Any) -> float:
        return checked_number(self.name, value, self.low, self.high, self.whole)

    def from_texts(self, texts: Sequence[str]) -> Any:
        parse, wanted = (int, "a whole number") if self.whole else (float, "a number")
        return [self._parsed(parse, text, wanted) for text in texts][-1]


@dataclass(frozen=True, eq=False, kw_only=True)
class Choice(Flag[Value]):
    options: tuple[str, ...]

    @property
    def form(self) -> str:
        return "|".join(self.options)

    def checked(self, value: Any) -> Any:
        check_choice(self.name, value, self.options)
        return value

    def from_texts(self, texts: Sequence[str]) -> str:
        return texts[-1]


@dataclass(frozen=True, eq=False, kw_only=True)
class Repeated(Flag[Value]):
    """A list, given as one flag for each item."""

    singular: str  # the flag's name
    spelling: str
    check: Callable[..., Any]
    parse: Callable[[str], Any]
    show: Callable[[Any], str] = str

    @property
    def flag(self) -> str:
        return self.singular

    @property
    def form(self) -> str:
        return self.spelling

    def checked(self, value: Any) -> Any:
        return tuple(map(self.check, value))

    def from_texts(self, texts: Sequence[str]) -> Any:
        return [self._parsed(self.parse, text, self.form) for text in texts]

    def to_texts(self, value: Any) -> list[str]:
        return [*map(self.show, value)]


@dataclass(frozen=True, eq=False, kw_only=True)
class ByName(Repeated[Value]):
    """A dict, given as one flag of KEY=VALUE for each entry. `check` gets the key and value."""

    def checked(self, value: Any) -> Any:
        if not isinstance(value, Mapping):
            raise SettingsError(f"{self.name} must be a dict, not {type(value).__name__}.")
        return {key: self.check(key, item) for key, item in value.items()}

    def from_texts(self, texts: Sequence[str]) -> Any:
        def entry(text: str) -> tuple[str, Any]:
            key, _, item = text.partition("=")
            return key, self.parse(item)

        return dict(self._parsed(entry, text, self.form) for text in texts)

    def to_texts(self, value: Any) -> list[str]:
        return [f"{key}={self.show(item)}" for key, item in value.items()]


def check_choice(what: str, value: object, choices: Sequence[object]) -> None:
    if value not in choices:
        raise SettingsError(f'Unknown {what}: "{value}". Use {", ".join(map(str, choices))}.')


def checked_number(name: str, value: Any, low: float, high: float, whole: bool = False) -> float:
    is_number = isinstance(value, Integral if whole else Real)
    if not (is_number and low <= value <= high):
        kind = "a whole number" if whole else "a number"
        raise SettingsError(f"{name} must be {kind} from {low:.0f} to {high:.0f}, not {value!r}.")
    return int(value) if whole else float(value)
