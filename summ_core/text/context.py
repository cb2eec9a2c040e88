"""What a reader needs beside a sentence that cannot be understood alone."""

from summ_core.reading.layout.reasons import HEADING
from summ_core.text.corpus import Corpus

_FARTHEST = 3  # sentences back


def antecedent(corpus: Corpus, row: int) -> int | None:
    """The nearest earlier sentence of its document that stands alone, if this one does not."""
    if not corpus.dangling[row]:
        return None
    earlier = range(row - 1, row - 1 - min(_FARTHEST, corpus.position[row]), -1)
    return next((other for other in earlier if not corpus.dangling[other]), row - 1)


def heading_over(corpus: Corpus, row: int) -> str:
    """The heading of a sentence's section. The document's title is none, as it is cited."""
    document, start = corpus.documents[corpus.document[row]], corpus.spans[row, 0]
    above = [(a, b) for a, b, reason in document.set_aside if reason == HEADING and b <= start]
    heading = " ".join(document.text[slice(*above[-1])].split()).lstrip("# ") if above else ""
    return "" if heading == document.title else heading
