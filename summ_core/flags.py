"""Settings as text, spelled the same way in command-line flags and in the app's address."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from summ_core import controls
from summ_core.errors import SettingsError


@dataclass(frozen=True)
class Flag:
    name: str
    field: str  # of Settings
    form: str
    meaning: str
    parse: Callable[[str], Any]
    show: Callable[[Any], str] = str
    gather: Callable[[list[Any]], Any] | None = None  # for a flag that may be repeated


def _entry(parse: Callable[[str], Any]) -> Callable[[str], tuple[str, Any]]:
    return lambda text: (text.partition("=")[0], parse(text.partition("=")[2]))


def parse_place(text: str) -> tuple[str, int]:
    name, _, offset = text.rpartition(":")
    return name, int(offset)


def show_place(place: tuple[str, int]) -> str:
    return f"{place[0]}:{place[1]}"


_PLACE = "DOCUMENT:OFFSET"
FLAGS = (
    *(
        Flag(
            n.name.replace("_", "-"),
            n.name,
            "N" if n.whole else "X",
            n.meaning,
            int if n.whole else float,
        )
        for n in controls.NUMBERS.values()
    ),
    Flag("preset", "preset", "|".join(controls.PRESETS), controls.PRESET_MEANING, str),
    Flag("emission", "emission", "|".join(controls.EMISSIONS), controls.EMISSION_MEANING, str),
    Flag(
        "weight",
        "weights",
        "METHOD.FEATURE=X",
        "Set a feature's weight.",
        _entry(float),
        lambda entry: f"{entry[0]}={entry[1]}",
        dict,
    ),
    Flag(
        "eta",
        "eta",
        "FEATURE=X,X,...",
        "Set a column of η, the topic nearest the query first (paper).",
        _entry(lambda text: [float(value) for value in text.split(",")]),
        lambda entry: f"{entry[0]}={','.join(map(str, entry[1]))}",
        dict,
    ),
    Flag(
        "switch",
        "switches",
        "NAME=on|off",
        f"Switch one of: {', '.join(controls.SWITCHES)}.",
        _entry(lambda text: bool(("off", "on").index(text))),
        lambda entry: f"{entry[0]}={'on' if entry[1] else 'off'}",
        dict,
    ),
    Flag("keep", "keep", _PLACE, "Put this sentence in first.", parse_place, show_place, list),
    Flag("reject", "reject", _PLACE, "Never choose this sentence.", parse_place, show_place, list),
    Flag("without", "without", "DOCUMENT", "Quote nothing from this document.", str, str, list),
)


def from_flags(given: Mapping[str, Sequence[str]]) -> dict[str, Any]:
    """Fields of Settings from the texts given for each flag."""
    values = {}
    for flag in FLAGS:
        if parsed := [_parse(flag, text) for text in given.get(flag.name) or ()]:
            values[flag.field] = flag.gather(parsed) if flag.gather else parsed[-1]
    return values


def to_flags(values: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    for flag in FLAGS:
        if (value := values.get(flag.field)) is not None:
            items = value.items() if flag.gather is dict else value if flag.gather else [value]
            yield from ((flag.name, flag.show(item)) for item in items)


def _parse(flag: Flag, text: str) -> Any:
    try:
        return flag.parse(text)
    except ValueError:
        form = {"N": "a whole number", "X": "a number"}.get(flag.form, flag.form)
        raise SettingsError(f'--{flag.name} takes {form}, not "{text}".') from None
