"""What a notebook shows for a summary, an explanation and an analysis."""

from collections.abc import Sequence

from markupsafe import Markup

from summ_core.app.html import parts
from summ_core.app.html.summaries import counted
from summ_core.app.html.templating import joined
from summ_core.app.table import grid
from summ_core.explaining.sentence import Explanation
from summ_core.explaining.table.columns import Column
from summ_core.pipeline.quotation import Quotation, words_in
from summ_core.reading.document import Document
from summ_core.reading.languages import LANGUAGES
from summ_core.text.corpus import Corpus

_MOST_DOCUMENTS = 20  # listed


def summary(label: str, query: str, sentences: Sequence[Quotation], notes: Sequence[str]) -> str:
    heading = parts.paragraph(query or "General summary", "asked")
    facts = parts.quiet(f"{label} · {counted(words_in(sentences), 'word')}")
    return _styled(heading, facts, parts.notes(notes), *map(parts.quote, sentences))


def explanation(found: Explanation) -> str:
    largest = max(map(abs, found.parts.values())) or 1
    rows = [
        [name, parts.signed_gauge(amount / largest, f"{amount:+.3f}")]
        for name, amount in sorted(found.parts.items(), key=lambda part: -abs(part[1]))
    ]
    return _styled(
        parts.quote(found.sentence, tags=[found.verdict]),
        parts.paragraph(found.reason, "lead"),
        parts.quote(found.rival, tags=["its rival"]) if found.rival else Markup(),
        parts.table(["Score", f"= {found.sentence.score:.3f}"], rows, widths=(35, 65)),
    )


def analysis(corpus: Corpus) -> str:
    documents = corpus.documents
    rows = [
        [document.name, f"{size:,}", LANGUAGES[language]]
        for document, size, language in zip(
            documents[:_MOST_DOCUMENTS], corpus.document_sizes, corpus.languages, strict=False
        )
    ]
    size = f"{counted(len(documents), 'document')}, {counted(len(corpus), 'sentence')}."
    rest = parts.quiet(f"The first {len(rows)} are shown.") if documents[len(rows) :] else Markup()
    return _styled(
        parts.paragraph(size), parts.table(["Document", "Sentences", "Language"], rows), rest
    )


def table(documents: Sequence[Document], columns: Sequence[Column]) -> str:
    return _styled(grid.style(), grid.standing_alone(documents, columns))


def _styled(*fragments: Markup) -> str:
    """The two classes keep Jupyter from reading $…$ in a quotation as mathematics."""
    plain = Markup('<div class="tex2jax_ignore mathjax_ignore">{}</div>')
    return str(parts.style() + plain.format(parts.scope(joined(fragments))))
