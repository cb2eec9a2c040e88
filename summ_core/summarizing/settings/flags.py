"""Settings as text, spelled the same way in command-line flags and in the app's address."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from summ_core.summarizing.settings.catalogue import SETTINGS
from summ_core.summarizing.settings.kinds import Flag


def flags() -> list[Flag[Any]]:
    return [setting for setting in SETTINGS.values() if isinstance(setting, Flag)]


def from_flags(texts: Mapping[str, Sequence[str]]) -> dict[str, Any]:
    """The value of each setting whose flag was given."""
    return {
        each.name: each.from_texts(texts[each.flag]) for each in flags() if texts.get(each.flag)
    }


def to_flags(values: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    for each in flags():
        if values.get(each.name) is not None:
            yield from ((each.flag, text) for text in each.to_texts(values[each.name]))
