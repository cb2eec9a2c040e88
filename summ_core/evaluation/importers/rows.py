"""The rows of a cluster file: how their text is tidied and how they are written."""

import gzip
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from summ_core.support.storage import write_whole

Row = dict[str, Any]


def one_line(text: str) -> str:
    return " ".join(text.split())


def document_row(name: str, paragraphs: Iterable[str], title: str = "") -> Row:
    """A document with each paragraph on one line and a blank line between them."""
    text = "\n\n".join(filter(None, map(one_line, paragraphs)))
    return {"id": name, "title": one_line(title), "text": text}


def cluster_row(name: str, query: str, documents: list[Row], references: Iterable[str]) -> Row:
    return {
        "id": name,
        "query": one_line(query),
        "documents": documents,
        "references": [one_line(reference) for reference in references],
    }


def json_lines(rows: Iterable[Row]) -> str:
    """Pure ASCII, so that it survives any terminal or pipe."""
    return "".join(json.dumps(row) + "\n" for row in rows)


def write_rows(rows: Iterable[Row], path: Path) -> None:
    """Write the whole file or leave the old one, gzipped if the name ends in .gz."""
    data = json_lines(rows).encode()
    if path.suffix == ".gz":
        data = gzip.compress(data, compresslevel=6, mtime=0)  # No date: each run is the same.
    write_whole(path, data)
