"""What one column shows, in the app or in a table of scores."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from summ_core.method import Method
from summ_core.methods import MODELS, method_named, with_usable_weights
from summ_core.settings.catalogue import PRESET
from summ_core.settings.values import Settings


@dataclass(frozen=True)
class Side:
    """A method, by name. Where it has no preset or setting of its own, it follows the shared."""

    method: str
    preset: str = ""
    own: Mapping[str, Any] = field(default_factory=dict, hash=False)

    def __post_init__(self) -> None:
        method_named(self.method)
        PRESET.checked(self.preset or PRESET.default)

    @classmethod
    def parse(cls, text: str) -> "Side":
        """From `method` or `method:preset`."""
        method, _, preset = text.partition(":")
        return cls(method, preset)

    def __str__(self) -> str:
        return f"{self.method}:{self.preset}" if self.preset else self.method

    @property
    def summarizer(self) -> Method:
        return method_named(self.method)

    @property
    def title(self) -> str:
        label = self.summarizer.label
        remarks = [self.preset] if self.preset else []
        remarks += [
            f"own {name}" if isinstance(value, Mapping) else f"{name} {value}"
            for name, value in self.own.items()
        ]
        return f"{label} ({', '.join(remarks)})" if remarks else label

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
