"""The nearest source sentences of each sentence of a summary. It checks no fact."""

import re
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from functools import partial

import numpy as np

from summ_core.explaining.tracing.mentions import keys_in, unsupported
from summ_core.meaning.vectors import vectors_of
from summ_core.reading import limits
from summ_core.reading.document import Document, Span, text_without
from summ_core.reading.layout.reasons import UNSAID
from summ_core.summarizing.space import MeaningSpace, Space
from summ_core.summarizing.workspace import Workspace, remembered
from summ_core.support.arrays import Bools, Floats, divide, unit
from summ_core.support.errors import InputError
from summ_core.text.amounts import amounts_in
from summ_core.text.corpus import Corpus, build_corpus
from summ_core.text.differences import Difference, differences
from summ_core.text.negation import content_stems

CAVEAT = (
    "Tracing finds where a sentence may come from. It does not check facts, "
    "so a sentence with no mark may still be wrong."
)
MOST_SENTENCES = 500  # of a summary; each is compared with every source sentence
_MOST_SOURCES = 3  # a writer seldom fuses more
_CANDIDATES = 10  # of the nearest sentences, among which those are found
_BEHIND_BEST = 0.6  # a further source has at least this share of the nearest one's likeness
_NEAR_BY_MEANING, _NEAR_BY_WORDS = 0.38, 0.23  # 99% of MEDIQA's training abstracts' sentences pass
_FUSED = 0.6  # of that is near enough, if the documents have most of the sentence's words
_KNOWN = 0.6  # of its words are most
_CLOSE = 0.7  # of its words, in one source that then says otherwise the same
_SAID = 0.5  # a likeness from which a sentence is said, though another like it is the source
_SHORTEST_COPY = 4  # words; shorter runs match by chance

_WORD = re.compile(r"\w+")
_ITEM_OR_HEADING = re.compile(r"(?m)^[ \t]*(?:[-*•–]|\d{1,2}[.)]|#{1,6})[ \t]+")


@dataclass(frozen=True)
class Source:
    """`text` is exactly the slice `start:end` of the named document's text."""

    document: str
    start: int
    end: int
    text: str
    likeness: float
    """From 0 to 1: the mean of likeness in meaning and in wording, or wording alone."""


@dataclass(frozen=True)
class TracedSentence:
    text: str
    sources: tuple[Source, ...]
    """The nearest first."""
    has_near_source: bool
    copied: tuple[Span, ...]
    """The slices of `text` that a source has word for word."""
    _lacking: tuple[Span, ...] = field(repr=False)
    _differences: tuple[Difference, ...] = field(default=(), repr=False)

    @property
    def unsupported(self) -> tuple[str, ...]:
        """Its names and numbers that its sources lack; and its words, if they lack half."""
        return tuple(self.text[start:end] for start, end in self._lacking)

    @property
    def differs(self) -> str:
        """How it differs from a source that otherwise says the same, or "" if none is found to."""
        return "; ".join(dict.fromkeys(map(_in_words, self._differences)))

    @property
    def is_marked(self) -> bool:
        """Whether there is any reason to doubt it. With none, it may still be wrong."""
        return bool(self._lacking or self._differences or not self.has_near_source)


def _in_words(difference: Difference) -> str:
    _, own, other = difference
    if own and other:
        return f"{own}, where the source has {other}"
    return own or f"it lacks the source's {other}"


@dataclass(frozen=True, eq=False)
class Trace:
    sentences: tuple[TracedSentence, ...]
    source_rows: tuple[tuple[int, ...], ...]  # of each sentence's sources
    likeness: Floats  # of every sentence of the documents, to the summary's nearest
    said: Bools  # whether the summary says what each of them says


@remembered(4)  # one for each side, by words and by meaning
def trace_summary(work: Workspace, summary: str, space: Space) -> Trace:
    corpus = work.corpus
    written = _as_corpus(summary, corpus.main_language)
    likeness, near = _wording(corpus, written), _NEAR_BY_WORDS
    if isinstance(space, MeaningSpace):
        meaning = vectors_of(space.encoder, written.texts) @ space.meanings.T
        likeness, near = (likeness + meaning.clip(0, 1)) / 2, _NEAR_BY_MEANING
    rows = tuple(map(partial(_sources, corpus), written.texts, likeness))
    sentences = tuple(
        _traced(work, text, {row: float(likeness[number, row]) for row in rows[number]}, near)
        for number, text in enumerate(written.texts)
    )
    agreeing = [n for n, each in enumerate(sentences) if each.has_near_source and not each.differs]
    said = likeness[agreeing].max(axis=0, initial=0) >= _SAID
    said[[row for number in agreeing for row in rows[number]]] = True
    return Trace(sentences, rows, likeness.max(axis=0), said)


def _as_corpus(summary: str, language: str) -> Corpus:
    """Nothing is set aside: a list's items and a heading are part of what a summary says."""
    text = _ITEM_OR_HEADING.sub("\n", "\n".join(summary.splitlines())).replace("**", "")
    written = build_corpus([Document("summary", text, language=language)])
    if not any(written.lengths):
        raise InputError("The summary is empty.")
    limits.check("The summary", len(written), MOST_SENTENCES, "sentences")
    return replace(written, texts=tuple(" ".join(text.split()) for text in written.texts))


def _wording(corpus: Corpus, written: Corpus) -> Floats:
    """Summary × source sentences: the mean of the tf-idf cosine and of the share that is found.

    The cosine alone would miss a long source from which a few words were taken.
    """
    known = written.counts_in(corpus.vocabulary).toarray()
    weighted, rarest = known * corpus.idf, np.log(len(corpus) + 1)
    unknown = written.term_totals - known.sum(axis=1)  # terms that no document has are the rarest
    with_unknown = np.column_stack([weighted, np.sqrt(unknown) * rarest])
    cosine = corpus.vectors @ unit(with_unknown)[:, :-1].T
    found = divide(corpus.counts.sign() @ weighted.T, weighted.sum(axis=1) + unknown * rarest)
    return np.asarray(np.minimum((cosine + found).T / 2, 1))


def _sources(corpus: Corpus, text: str, likeness: Floats) -> tuple[int, ...]:
    """The nearest sentence, and those behind it that account for more of the text."""
    best = np.argsort(-likeness, kind="stable")[:_CANDIDATES]
    close = best[(likeness[best] > 0) & (likeness[best] >= _BEHIND_BEST * likeness[best[0]])]
    if not len(close):
        return ()
    language, said = corpus.main_language, {row: corpus.statement(row) for row in close.tolist()}
    shared = {row: _stems(text, language) & _stems(said[row], language) for row in said}
    # Where the documents say both "safe" and "not safe", the source is the one that agrees.
    rivals = (row for row in said if shared[row] >= shared[close[0]])
    rows = [next((r for r in rivals if not differences(text, said[r], language)), int(close[0]))]
    wanted = (_stems(text, language) | _values(text)) - shared[rows[0]] - _values(said[rows[0]])
    for row in said:
        if len(rows) < _MOST_SOURCES and (more := wanted & (shared[row] | _values(said[row]))):
            rows, wanted = [*rows, row], wanted - more
    return tuple(rows)


def _traced(work: Workspace, text: str, likeness: dict[int, float], near: float) -> TracedSentence:
    corpus, language = work.corpus, work.corpus.main_language
    sources = tuple(
        Source(*corpus.place(row), int(corpus.spans[row, 1]), corpus.texts[row], round(value, 4))
        for row, value in likeness.items()
    )
    said, stems = [corpus.statement(row) for row in likeness], _stems(text, language)
    documents = {int(corpus.document[row]) for row in likeness}
    around = frozenset[str]().union(*(_document_keys(work, number) for number in documents))
    is_close = bool(said) and len(stems & _stems(said[0], language)) >= _CLOSE * len(stems)
    is_fused = len(stems & around) >= _KNOWN * len(stems)
    return TracedSentence(
        text,
        sources,
        max(likeness.values(), default=0) >= near * (_FUSED if is_fused else 1),
        copied_spans(text, said),
        tuple(unsupported(text, said, around, language)),
        tuple(differences(text, said[0], language) if is_close else ()),
    )


def _stems(text: str, language: str) -> set[str]:
    return set(content_stems(text, language))


def _values(text: str) -> set[str]:
    return {amount.value for amount in amounts_in(text)}


@remembered(32)
def _document_keys(work: Workspace, number: int) -> frozenset[str]:
    document = work.corpus.documents[number]
    return keys_in(f"{document.title} {text_without(document, UNSAID)}", work.corpus.main_language)


def copied_spans(text: str, others: list[str]) -> tuple[Span, ...]:
    """The runs of a text's words that one of the others has too, capitals and stops aside."""
    words = list(_WORD.finditer(text))
    own, copied = [word[0].casefold() for word in words], np.zeros(len(words) + 2, dtype=bool)
    for other in others:
        matcher = SequenceMatcher(None, own, _WORD.findall(other.casefold()), autojunk=False)
        for first, _, size in matcher.get_matching_blocks():
            if size >= min(_SHORTEST_COPY, len(words)):
                copied[first + 1 : first + size + 1] = True
    edges = np.flatnonzero(np.diff(copied)).reshape(-1, 2)
    return tuple((words[first].start(), words[last - 1].end()) for first, last in edges.tolist())
