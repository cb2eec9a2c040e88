"""The fictional document sets that ship with the app."""

import json
from dataclasses import dataclass
from functools import cache

from summ_core.reading.document import Document
from summ_core.reading.sources import read
from summ_core.support.locations import APP_FOLDER

SAMPLE_FOLDER = APP_FOLDER / "sample_data"
SAMPLE_NAMES = ("flood", "transit", "health")


@dataclass(frozen=True, eq=False)
class Sample:
    name: str
    title: str
    description: str
    documents: tuple[Document, ...]
    references: dict[str, list[str]]  # by query


@cache
def sample(name: str) -> Sample:
    about = json.loads((SAMPLE_FOLDER / f"{name}.json").read_text(encoding="utf-8"))
    references = {entry["query"]: entry["references"] for entry in about["queries"]}
    documents = tuple(read(SAMPLE_FOLDER / name))
    return Sample(name, about["title"], about["description"], documents, references)
