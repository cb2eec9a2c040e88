"""What one column shows, in the app or in a table of scores."""

from dataclasses import dataclass

from summ_core.method import Method
from summ_core.methods import MODELS, method_named, with_usable_weights
from summ_core.settings.catalogue import PRESET
from summ_core.settings.values import Settings


@dataclass(frozen=True)
class Side:
    """A method, by name. With no preset of its own it follows the shared one."""

    method: str
    preset: str = ""

    def __post_init__(self) -> None:
        method_named(self.method)
        PRESET.checked(self.preset or PRESET.default)

    @classmethod
    def parse(cls, text: str) -> "Side":
        """From `method` or `method:preset`."""
        return cls(*text.split(":", 1))

    def __str__(self) -> str:
        return f"{self.method}:{self.preset}" if self.preset else self.method

    @property
    def summarizer(self) -> Method:
        return method_named(self.method)

    @property
    def title(self) -> str:
        label = self.summarizer.label
        return f"{label} ({self.preset})" if self.preset else label

    def settings(self, shared: Settings) -> Settings:
        """The shared settings under its preset. A switch that the user set holds under either."""
        return with_usable_weights(shared.changed(preset=self.preset or shared[PRESET]))


DEFAULT_SIDES = tuple(Side(model.name) for model in MODELS)
