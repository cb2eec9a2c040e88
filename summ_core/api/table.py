"""A table of documents by questions, as a program sees it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from summ_core.explaining.table.columns import Column, warnings_of
from summ_core.reading.document import Document
from summ_core.summarizing.settings.kinds import check_choice

if TYPE_CHECKING:
    from pandas import DataFrame


@dataclass(frozen=True)
class Table:
    documents: tuple[Document, ...]
    columns: tuple[Column, ...]
    """One for each query, in order. Each has a cell for each of the documents."""

    @property
    def queries(self) -> list[str]:
        return [column.query for column in self.columns]

    @property
    def warnings(self) -> list[str]:
        return warnings_of(self.columns)

    def to_frame(self, of: str = "text") -> "DataFrame":
        """Documents by queries: each cell's "text", whether it is "addressed", or its "fit"."""
        from pandas import DataFrame, Index

        check_choice("part of a cell", of, ("text", "addressed", "fit"))
        rows = zip(*(column.cells for column in self.columns), strict=True)
        names = Index([document.name for document in self.documents], name="document")
        return DataFrame([[getattr(cell, of) for cell in row] for row in rows], names, self.queries)

    def _repr_html_(self) -> str:
        from summ_core.api.notebook import html

        return html.table(self.documents, self.columns)

    def __repr__(self) -> str:
        return f"<Table of {len(self.documents):,} documents by {len(self.columns)} queries>"
