"""News of a wanted size, from a cluster file."""

import re
from collections import Counter
from itertools import count
from pathlib import Path

from results_page.data import clusters_in
from summ_core import Document
from summ_core.summarizing.workspace import workspace_of

QUERIES = (
    "How did governments respond to the coronavirus outbreak?",
    "Who won the election?",
    "What did the court decide?",
    "Which team won the final match?",
    "What happened during the protests?",
)
_WORD = re.compile(r"[A-Za-z]{5,}")


def news(path: Path, sentences: int) -> list[Document]:
    """Whole articles with at least this many sentences.

    If the file has too few, it is used again with its once-only words respelled,
    so that the vocabulary keeps growing as that of real text does.
    """
    corpus = workspace_of(clusters_in(path)[0].documents).corpus
    times = Counter(word for d in corpus.documents for word in _WORD.findall(d.text))
    found: list[Document] = []
    for copy in count():
        ending = "q" * copy

        def respell(word: re.Match[str], ending: str = ending) -> str:
            return word[0] + ending * (times[word[0]] == 1)

        for article, size in zip(corpus.documents, corpus.document_sizes, strict=True):
            found.append(Document(f"{copy}-{article.name}.txt", _WORD.sub(respell, article.text)))
            sentences -= size
            if sentences <= 0:
                return found
    raise AssertionError("count() never ends")


def as_one(documents: list[Document]) -> list[Document]:
    return [Document("all.txt", "\n\n".join(document.text for document in documents))]
