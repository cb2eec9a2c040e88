"""What one column shows, in the app or in a table of scores."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from summ_core.pipeline.catalogue import MODELS, method_named, with_usable_weights
from summ_core.summarizing.method import Author
from summ_core.summarizing.settings.catalogue import MATCH, PRESET, SETTINGS, SWITCHES, WEIGHTS
from summ_core.summarizing.settings.values import Settings
from summ_core.support.errors import SettingsError


class Outside(Author):
    """A summary that was written elsewhere. It cannot be run."""


OUTSIDE = Outside(
    "outside",
    "A summary from outside",
    "Each sentence is traced to its nearest sources. That finds sources, and checks no fact.",
    controls=(MATCH,),
    uses_query=False,
)


@dataclass(frozen=True)
class Side:
    """A method, by name. Where it has no preset or setting of its own, it follows the shared.

    A summary from outside is a side too, with a name and a text.
    """

    method: str
    preset: str = ""
    own: Mapping[str, Any] = field(default_factory=dict, hash=False)
    name: str = ""
    text: str = ""

    def __post_init__(self) -> None:
        if self.summarizer is OUTSIDE and not (self.name.strip() and self.text.strip()):
            raise SettingsError("A summary from outside needs a name and a text.")
        PRESET.checked(self.preset or PRESET.default)

    @classmethod
    def parse(cls, text: str) -> "Side":
        """From `method` or `method:preset`."""
        method, _, preset = text.partition(":")
        return cls(method, preset)

    @classmethod
    def outside(cls, name: str, text: str) -> "Side":
        return cls(OUTSIDE.name, name=name, text=text)

    def __str__(self) -> str:
        detail = self.name or self.preset
        return f"{self.method}:{detail}" if detail else self.method

    @property
    def summarizer(self) -> Author:
        return OUTSIDE if self.text else method_named(self.method)

    @property
    def title(self) -> str:
        label = self.name or self.summarizer.label
        remarks = [self.preset] if self.preset else []
        remarks += [
            f"own {name}" if isinstance(value, Mapping) else f"{name} {value}"
            for name, value in self.own.items()
            if self._feels(name, value)
        ]
        return f"{label} ({', '.join(remarks)})" if remarks else label

    def _feels(self, name: str, value: Any) -> bool:
        method = self.summarizer
        if self.text:
            return SETTINGS[name] in method.controls
        if name == WEIGHTS.name:
            return any(entry.startswith(method.weight_name("")) for entry in value)
        if name == SWITCHES.name:
            return any(switch.name in value for switch in method.all_switches)
        return method.feels(SETTINGS[name])

    def settings(self, shared: Settings) -> Settings:
        """Its own over the shared ones. A switch that the user set holds under either preset."""
        own = {
            name: {**shared.given.get(name, {}), **value} if isinstance(value, Mapping) else value
            for name, value in self.own.items()
        }
        return with_usable_weights(
            shared.changed(**own | {PRESET.name: self.preset or shared[PRESET]})
        )


DEFAULT_SIDES = tuple(Side(model.name) for model in MODELS)
