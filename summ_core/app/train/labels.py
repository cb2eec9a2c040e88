"""A project's labels as a cluster file for `summlens train`."""

import json
from itertools import groupby

from summ_core.project.results import ProjectResults
from summ_core.text.corpus import Corpus


def labels_jsonl(results: ProjectResults) -> str:
    corpus, project = results.corpus, results.project
    cluster = {
        "id": "labels",
        "query": project.query,
        "documents": [
            {"id": document.name, "text": _prose(corpus, number)}
            for number, document in enumerate(corpus.documents)
        ],
        "labels": [
            {"document": place[0], "text": corpus.texts[corpus.row_at(*place)], "label": value}
            for place, value in project.labels.items()
        ],
    }
    return json.dumps(cluster, ensure_ascii=False) + "\n"


def _prose(corpus: Corpus, document: int) -> str:
    """Without the headings and tables, which a cluster file has no way to set aside."""
    paragraphs = groupby(corpus.rows_of(document), key=corpus.paragraph.__getitem__)
    return "\n\n".join(" ".join(corpus.texts[row] for row in rows) for _, rows in paragraphs)
