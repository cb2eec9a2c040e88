"""Everything that a user has chosen, as plain data."""

from dataclasses import dataclass, field, replace
from typing import Any

from summ_core.controls import NUMBERS, PRESETS
from summ_core.methods.registry import DEFAULT_METHODS, METHODS
from summ_core.reading.document import Document
from summ_core.reading.samples import sample
from summ_core.settings import Place, Settings, check_choice, features_of, is_on
from summ_core.summary import Quotation
from summ_core.weights import Weights

STEERING = ("keep", "reject", "without")
EVERY_CONTROL = "all"
_CONTROLS = (*NUMBERS, "preset", "emission", "weights", "switches")


@dataclass(frozen=True)
class Side:
    """One of the summaries on show. With no preset of its own it follows the shared one."""

    method: str
    preset: str = ""

    def __post_init__(self) -> None:
        check_choice("method", self.method, tuple(METHODS))
        check_choice("preset", self.preset or PRESETS[0], PRESETS)

    @classmethod
    def parse(cls, text: str) -> "Side":
        return cls(*text.split(":", 1))

    def __str__(self) -> str:
        return f"{self.method}:{self.preset}".rstrip(":")


@dataclass(frozen=True)
class Name:
    """A name for whichever topic or theme holds one typical sentence, so it outlives a refit."""

    kind: str
    document: str
    offset: int
    text: str


@dataclass(frozen=True)
class Snapshot:
    """A summary as it was."""

    side: Side
    sentences: tuple[Quotation, ...]
    settings: dict[str, Any]
    notes: tuple[str, ...]


@dataclass
class Project:
    documents: tuple[Document, ...] = ()
    query: str = ""
    values: dict[str, Any] = field(default_factory=dict)  # the fields of Settings that were set
    trained: Weights | None = None
    sides: tuple[Side, ...] = tuple(map(Side, DEFAULT_METHODS))
    names: list[Name] = field(default_factory=list)
    references: list[str] = field(default_factory=list)
    labels: dict[Place, int] = field(default_factory=dict)  # from −2 to +2
    sample: str = ""  # the name of the sample that the documents are, if they are one
    pinned: tuple[Snapshot, ...] = ()

    def settings(self, preset: str = "") -> Settings:
        """The values that apply under a preset. The others stay, for when it changes back."""
        values = {key: value for key, value in self.values.items() if key not in ("weights", "eta")}
        if preset and preset != values.get("preset", "tuned"):
            values |= {"preset": preset, "switches": {}}
        base = Settings(**values, trained=self.trained)
        known = {f"{m}.{name}" for m in DEFAULT_METHODS for name in features_of(m, base)}
        eta = {} if is_on("tied_eta", base) else self.values.get("eta", {})
        return replace(
            base,
            weights={k: v for k, v in self.values.get("weights", {}).items() if k in known},
            eta={name: column for name, column in eta.items() if f"sslda.{name}" in known},
        )

    def set(self, name: str, value: Any, entry: str = "") -> None:
        """Set a value, or one entry of a table such as the weights. None resets it."""
        if entry:
            table = {**self.values.get(name, {}), entry: value}
            value = {key: item for key, item in table.items() if item is not None} or None
        if value is None or value == []:
            self.values.pop(name, None)
        else:
            self.values[name] = value

    def reset(self, *names: str) -> None:
        for name in names:
            self.set(name, None)

    @property
    def changed_controls(self) -> list[str]:
        return [name for name in self.values if name not in STEERING]

    def edit(self, name: str, value: Any, entry: str = "") -> None:
        """`set` for a value that a user gave: a wrong one is refused, and changes nothing."""
        if name == EVERY_CONTROL:
            return self.reset(*self.changed_controls)
        check_choice("control", name, _CONTROLS)
        trial = replace(self, values=dict(self.values))
        trial.set(name, value, entry)
        trial.settings()
        return self.set(name, value, entry)

    def show_on(self, index: int, side: str) -> None:
        """Change one side, to a method or a method:preset."""
        self.sides = (*self.sides[:index], Side.parse(side), *self.sides[index + 1 :])

    def set_eta(self, shown: dict[str, list[float]], edited: dict[str, list[float]] | None) -> None:
        """Store the edited columns of η in place of their sliders. None resets every column."""
        for feature, column in shown.items():
            if edited is None or edited[feature] != column:
                self.set("eta", None if edited is None else edited[feature], feature)
                self.set("weights", None, f"sslda.{feature}")

    def toggle(self, name: str, item: Any) -> None:
        """Add an item to one of the `STEERING` lists, or take it off. Keep undoes reject."""
        present = item in self.values.get(name, [])
        for each in STEERING:
            self.set(each, [other for other in self.values.get(each, []) if other != item])
        if not present:
            self.set(name, [*self.values.get(name, []), item])

    def label(self, place: Place, value: int | None) -> None:
        """Label a sentence, or with None take its label off."""
        labels = {**self.labels, place: value}
        self.labels = {each: label for each, label in labels.items() if label is not None}

    def set_documents(self, documents: tuple[Document, ...]) -> None:
        """Change the documents, and forget whatever pointed into those that went or changed."""
        staying = {document.name for document in set(documents) & set(self.documents)}
        self.set("without", [name for name in self.values.get("without", []) if name in staying])
        for key in ("keep", "reject"):
            self.set(key, [place for place in self.values.get(key, []) if place[0] in staying])
        self.names = [name for name in self.names if name.document in staying]
        self.labels = {place: label for place, label in self.labels.items() if place[0] in staying}
        self.documents, self.sample = documents, ""
        if not staying:
            self.pinned = ()

    def open_sample(self, name: str) -> None:
        chosen = sample(name)
        self.set_documents(chosen.documents)
        self.sample, self.query, self.references = name, next(iter(chosen.references)), []

    @property
    def references_in_force(self) -> list[str]:
        """The user's references, or else the sample's own for this query."""
        if self.references or not self.sample:
            return self.references
        return sample(self.sample).references.get(self.query, [])
