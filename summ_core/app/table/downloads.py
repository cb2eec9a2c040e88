"""The table as CSV, Markdown, HTML and JSON. The rows are in the documents' order, or as given."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol

from summ_core.app.table import grid
from summ_core.explaining.table.columns import Cell, Column, warnings_of
from summ_core.pipeline.quotation import Quotation
from summ_core.reading.document import Document
from summ_core.support.spreadsheet import to_csv
from summ_core.support.wording import markdown_text

Order = Iterable[int] | None


def as_csv(documents: Sequence[Document], columns: Sequence[Column], order: Order = None) -> str:
    """Three fields for each question: the passage, where it is, and whether it seems to answer."""

    def fields(cell: Cell) -> tuple[str, str, str]:
        said = "chosen by hand" if cell.chosen else "yes" if cell.addressed else "no"
        return cell.text, grid.place(cell), said

    endings = ("", " (place)", " (addressed)")
    header = [" ".join(column.query.split()) + ending for column in columns for ending in endings]
    rows = (
        [document.name, document.title, *(field for cell in cells for field in fields(cell))]
        for document, cells in _rows(documents, columns, order)
    )
    return to_csv(["document", "title", *header], rows)


def as_markdown(
    documents: Sequence[Document], columns: Sequence[Column], order: Order = None
) -> str:
    def cited(text: str, source: str) -> str:
        return markdown_text(text) + (f" *({markdown_text(source)})*" if source else "")

    def passage(cell: Cell) -> str:
        said = f"**{grid.remark(cell)}.** " if grid.remark(cell) else ""
        return said + cited(cell.text, grid.place(cell))

    def summary(column: Column) -> str:
        return " ".join(cited(*line) for line in grid.summary_lines(column))

    rows = [
        ["Document", *(markdown_text(column.query) for column in columns)],
        ["---"] * (len(columns) + 1),
        ["**In short, from all**", *map(summary, columns)],
        *(
            [markdown_text(document.title or document.name), *map(passage, cells)]
            for document, cells in _rows(documents, columns, order)
        ),
    ]
    notes = [f"> {markdown_text(note)}\n" for note in warnings_of(columns)]
    return "\n".join([f"# {grid.TITLE}\n", *notes, *(f"| {' | '.join(r)} |" for r in rows), ""])


def as_html(documents: Sequence[Document], columns: Sequence[Column], order: Order = None) -> str:
    return f"{grid.as_page(documents, columns, order)}\n"


def as_json(documents: Sequence[Document], columns: Sequence[Column]) -> dict[str, Any]:
    def quoted(sentence: Quotation) -> dict[str, Any]:
        known = {name: getattr(sentence, name) for name in ("page", "place", "lead_in")}
        exact = {"start": sentence.start, "end": sentence.end, "text": sentence.text}
        return exact | {name: value for name, value in known.items() if value}

    def listed(cell: Cell) -> dict[str, Any]:
        sentences = [*map(quoted, cell.sentences)]
        return {"addressed": cell.addressed, "chosen": cell.chosen, "sentences": sentences}

    return {
        "queries": [column.query for column in columns],
        "warnings": warnings_of(columns),
        "summaries": [[{"document": s.document, **quoted(s)} for s in c.summary] for c in columns],
        "documents": [
            {"document": document.name, "cells": [*map(listed, cells)]}
            for document, cells in _rows(documents, columns, None)
        ],
    }


class _Download(Protocol):
    def __call__(
        self, documents: Sequence[Document], columns: Sequence[Column], order: Order = None
    ) -> str: ...


DOWNLOADS: dict[str, _Download] = {".csv": as_csv, ".md": as_markdown, ".html": as_html}


def _rows(
    documents: Sequence[Document], columns: Sequence[Column], order: Order
) -> list[tuple[Document, list[Cell]]]:
    numbers = range(len(documents)) if order is None else order
    return [(documents[n], [column.cells[n] for column in columns]) for n in numbers]
