"""The settings of one run, checked on creation."""

from collections.abc import Hashable, Iterable, Mapping
from typing import Any, cast

from summ_core.summarizing.settings.catalogue import PRESET, SETTINGS, SWITCHES
from summ_core.summarizing.settings.kinds import Setting, Value, check_choice
from summ_core.summarizing.settings.switches import Switch


class Settings:
    """Made by name and read by declaration: `Settings(words=60)[WORDS]`. It never changes."""

    def __init__(self, **values: Any) -> None:
        checked = {name: _checked(name, value) for name, value in values.items()}
        self.given: Mapping[str, Any] = {
            name: value for name, value in checked.items() if value != SETTINGS[name].default
        }

    def __getitem__(self, setting: Setting[Value]) -> Value:
        return cast(Value, self.given.get(setting.name, setting.default))

    def is_on(self, switch: Switch) -> bool:
        return self[SWITCHES].get(switch.name, self[PRESET] == "tuned" or switch.in_paper)

    def states(self, switches: Iterable[Switch]) -> dict[str, bool]:
        return {switch.name: self.is_on(switch) for switch in switches}

    def choices(self, departures: Mapping[Switch, Mapping[str, Any]]) -> dict[str, Any]:
        """The changes to a paper's recipe that the switches call for."""
        departing = (each for each in departures if self.is_on(each) != each.in_paper)
        return {stage: choice for each in departing for stage, choice in departures[each].items()}

    def changed(self, **values: Any) -> "Settings":
        return Settings(**{**self.given, **values})

    def without(self, *settings: Setting[Any]) -> "Settings":
        """With these back at their defaults."""
        return self.changed(**{setting.name: setting.default for setting in settings})

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Settings) and self.given == other.given

    def __hash__(self) -> int:
        plain = (item for item in self.given.items() if isinstance(item[1], Hashable))
        return hash(frozenset(plain))

    def __repr__(self) -> str:
        return f"Settings({', '.join(f'{name}={value!r}' for name, value in self.given.items())})"


def _checked(name: str, value: Any) -> Any:
    check_choice("setting", name, tuple(SETTINGS))
    setting = SETTINGS[name]
    return None if value is None and setting.default is None else setting.checked(value)
