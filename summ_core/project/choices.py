"""Everything that a user has chosen, as plain data."""

from dataclasses import dataclass, field, replace
from typing import Any

from summ_core.methods import SSLDA, with_usable_weights
from summ_core.quotation import Quotation
from summ_core.reading.document import Document
from summ_core.reading.samples import sample
from summ_core.settings.catalogue import KEEP, REJECT, WITHOUT, Place
from summ_core.settings.flags import flags
from summ_core.settings.kinds import check_choice
from summ_core.settings.values import Settings
from summ_core.side import DEFAULT_SIDES, Side
from summ_core.weights import Weights

BY_HAND = (KEEP.name, REJECT.name, WITHOUT.name)  # what the user decided of single sentences
EVERY_CONTROL = "all"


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
    values: dict[str, Any] = field(default_factory=dict)  # the settings that were set, by name
    trained: Weights | None = None
    sides: tuple[Side, ...] = DEFAULT_SIDES
    names: list[Name] = field(default_factory=list)
    references: list[str] = field(default_factory=list)
    labels: dict[Place, int] = field(default_factory=dict)  # from −2 to +2
    sample: str = ""  # the name of the sample that the documents are, if they are one
    pinned: tuple[Snapshot, ...] = ()

    def settings(self, side: Side | None = None) -> Settings:
        """The values that apply to a side, or to all. Others stay, for when the preset returns."""
        stored = Settings(**self.values, trained=self.trained)
        return with_usable_weights(stored) if side is None else side.settings(stored)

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
        return [name for name in self.values if name not in BY_HAND]

    def edit(self, name: str, value: Any, entry: str = "") -> None:
        """`set` for a value that a user gave: a wrong one is refused, and changes nothing."""
        if name == EVERY_CONTROL:
            return self.reset(*self.changed_controls)
        check_choice("control", name, [each.name for each in flags() if each.name not in BY_HAND])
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
                self.set("weights", None, SSLDA.weight_name(feature))

    def toggle(self, name: str, item: Any) -> None:
        """Add an item to one of the `BY_HAND` lists, or take it off. Keep undoes reject."""
        present = item in self.values.get(name, [])
        for each in BY_HAND:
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
