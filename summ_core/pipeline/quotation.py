"""A sentence as it is quoted: an exact slice of a document."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from summ_core.reading.document import page_at, place_at
from summ_core.summarizing.settings.catalogue import Place
from summ_core.text.corpus import Corpus
from summ_core.text.scripts import count_words


@dataclass(frozen=True)
class Quotation:
    """`text` is exactly the slice `start:end` of the named document's text."""

    document: str
    start: int
    end: int
    text: str
    score: float
    page: int | None = None
    """The page on which it begins, from 1, if the source has pages."""
    place: str = ""
    """Where a reader finds it, if not by `page`: "p. xii", "slide 3" or "Ana Reyes, 0:12"."""
    title: str = field(default="", compare=False)
    """Its document's title, if it has one."""
    lead_in: str = field(default="", compare=False)
    """If it is in a list, the words that govern it there, such as "Visitors must not:"."""


def quote(corpus: Corpus, row: int, score: float) -> Quotation:
    start, end = corpus.spans[row].tolist()
    source = corpus.documents[corpus.document[row]]
    page, place = page_at(source, start), place_at(source, start)
    text, lead_in = corpus.texts[row], corpus.lead_ins.get(row, "")
    return Quotation(
        source.name, start, end, text, float(score), page, place, source.title, lead_in
    )


def citation(sentence: Quotation) -> str:
    """The document's title, or else its name, and where in it."""
    return ", ".join(filter(None, [sentence.title or sentence.document, where_in_it(sentence)]))


def where_in_it(sentence: Quotation) -> str:
    return sentence.place or ("" if sentence.page is None else f"p. {sentence.page}")


def citations(sentences: Sequence[Quotation]) -> str:
    """Documents that share a title, as copies of one story do, are told apart by their names."""
    titles = Counter(sentence.title for sentence in sentences)
    return "; ".join(
        citation(s if titles[s.title] == 1 else replace(s, title="")) for s in sentences
    )


def place_of(sentence: Quotation | Place) -> Place:
    return (sentence.document, sentence.start) if isinstance(sentence, Quotation) else sentence


def slice_of(sentence: Quotation) -> tuple[str, int, int]:
    """With its end, since a saved quotation may begin where a longer or shorter one does now."""
    return sentence.document, sentence.start, sentence.end


def as_lines(sentences: Sequence[Quotation]) -> str:
    """A line for each. An item of a list has its lead-in before it, or on the line above."""
    lines = [""]
    for sentence in sentences:
        lead_in = "" if sentence.lead_in == lines[-1] else sentence.lead_in
        lines.append(" ".join(f"{lead_in} {sentence.text}".split()))
    return "\n".join(lines[1:])


def as_passage(sentences: Sequence[Quotation]) -> list[Quotation]:
    """Sentences that are printed as one quotation say a lead-in once, as their source does."""
    shown = list(sentences[:1])
    for last, sentence in pairwise(sentences):
        is_said = sentence.lead_in in (last.lead_in, as_lines([last]))
        shown.append(replace(sentence, lead_in="") if is_said else sentence)
    return shown


def words_in(sentences: Sequence[Quotation]) -> int:
    return sum(map(count_words, as_lines(sentences).splitlines()))
