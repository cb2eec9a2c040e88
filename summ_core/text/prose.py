"""The part of a document that may be quoted, and what the user should know about the rest."""

from collections.abc import Iterator, Sequence

from summ_core.reading.document import Aside, Document, Span, blanked
from summ_core.reading.layout.reasons import LIST_ITEM, MARKER, UNSAID
from summ_core.reading.layout.wraps import LINE, split_paragraphs
from summ_core.text.language import detect, language_within
from summ_core.text.sentences import split_sentences


def asides_in_force(documents: Sequence[Document]) -> list[tuple[Aside, ...]]:
    """What stays out of each document's sentences. Lacking prose, they get what there is."""
    asides = [own_asides(document) for document in documents]
    if any(blanked(d.text, out).strip() for d, out in zip(documents, asides, strict=True)):
        return asides
    return [
        tuple(aside for aside in d.set_aside if aside[2] in (MARKER, *UNSAID)) for d in documents
    ]


def own_asides(document: Document) -> tuple[Aside, ...]:
    """What was set aside, less what the user took back and the items of what is mostly a list."""
    listed = [LIST_ITEM] if is_mostly_list(document) else []
    return _without(document.set_aside, *listed, *document.included)


def is_mostly_list(document: Document) -> bool:
    """Whether it says more in list items than in paragraphs, as slides and minutes do."""
    text, markers = document.text, (end for _, end, why in document.set_aside if why == MARKER)
    listed = sum(len(item[0]) for end in markers if (item := LINE.match(text, end)))
    if not listed:
        return False
    others = sum(end - start for start, end, _ in _without(document.set_aside, LIST_ITEM))
    return listed > (len(text) - others) / 2


def has_prose(document: Document) -> bool:
    return bool(blanked(document.text, own_asides(document)).strip())


def paragraphs_of(
    document: Document, asides: Sequence[Aside], language: str
) -> Iterator[Sequence[Span]]:
    """The sentences of each paragraph."""
    if document.spans is not None:
        return ([span] for span in document.spans)
    text = blanked(document.text, asides)
    if language == "other":  # it has no stems here, but may have its own abbreviations
        language = detect(document) or "en"
    return (
        split_sentences(text, (start, end), language_within(text[start:end], language))
        for start, end in split_paragraphs(text)
    )


def _without(asides: tuple[Aside, ...], *reasons: str) -> tuple[Aside, ...]:
    return tuple(aside for aside in asides if aside[2] not in reasons)
