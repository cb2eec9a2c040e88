"""The corpus: every sentence as one row number, shared by all arrays."""

import re
import unicodedata
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass, field
from itertools import count, pairwise

import numpy as np
from scipy import sparse

from summ_core.reading import limits
from summ_core.reading.document import Document, place_at
from summ_core.reading.layout.reasons import HEADING
from summ_core.reading.layout.wraps import is_finished
from summ_core.support.arrays import (
    Bools,
    Floats,
    Ints,
    RecentRows,
    Sparse,
    column_sums,
    divide,
    entries_of,
    kept_apart,
    membership,
    rank_in_run,
    row_sums,
    sum_by,
    unit_rows,
    with_entries,
)
from summ_core.support.errors import SettingsError
from summ_core.support.lazy import lazy
from summ_core.text.form import (
    SIGNPOST_CUES,
    is_dangling,
    is_fragment,
    is_question,
    is_signpost,
    refers_back,
)
from summ_core.text.language import languages_of
from summ_core.text.lead_ins import lead_ins_of, lead_ins_within
from summ_core.text.prose import asides_in_force, paragraphs_of
from summ_core.text.scripts import count_words
from summ_core.text.terms import is_stop_word, stems_of, words_of
from summ_core.text.tokens import STOP, Tokens, tokens_of

LONG_DOCUMENT = 100  # sentences: about five pages


@dataclass(frozen=True, eq=False)
class Corpus:
    documents: tuple[Document, ...]
    languages: tuple[str, ...]  # of each document
    document: Ints  # of each sentence; rows run through the documents in order
    paragraph: Ints  # of each sentence, numbered through the whole corpus
    spans: Ints  # sentences × (start, end) in the document's text
    texts: tuple[str, ...]  # each sentence's slice
    lead_ins: dict[int, str]  # by row: what governs an item of a list, and is quoted with it
    lengths: Ints  # words, as the budget counts them: with the lead-in
    tokens: Tokens
    vocabulary: dict[str, int]  # stem → column
    spellings: tuple[str, ...]  # the commonest word behind each stem
    counts: Sparse  # sentences × stems, stop words left out
    bigrams: Sparse  # sentences × adjacent pairs of words, 1 where present
    pair_codes: Ints  # of each column of `bigrams`: first word × words + second word
    stop_stems: dict[str, int]  # the numbers of stop words in those codes
    _recent: RecentRows = field(default_factory=RecentRows, init=False)

    def __len__(self) -> int:
        return len(self.texts)

    @lazy
    def main_language(self) -> str:
        return Counter(self.languages).most_common(1)[0][0]

    @lazy
    def position(self) -> Ints:
        """Each sentence's place in its document, from 0."""
        return rank_in_run(self.document)

    @lazy
    def document_sizes(self) -> Ints:
        return np.bincount(self.document, minlength=len(self.documents))

    @lazy
    def fitted_document(self) -> Ints:
        """Each sentence's document, counting only those that have sentences, as a fit does."""
        return np.unique(self.document, return_inverse=True)[1]

    @lazy
    def document_counts(self) -> Sparse:
        """Documents × stems."""
        return (membership(self.document, len(self.documents)) @ self.counts).sorted_indices()

    @lazy
    def document_vectors(self) -> Sparse:
        """Rows of length 1, of log counts × the idf over documents."""
        counts = self.document_counts
        idf = np.log((len(self.documents) + 1) / np.bincount(counts.indices)[counts.indices])
        return unit_rows(with_entries(counts, np.log1p(counts.data) * idf))

    @lazy
    def term_totals(self) -> Floats:
        """How many stems each sentence has."""
        return row_sums(self.counts)

    @lazy
    def dangling(self) -> Bools:
        """Whether each sentence leans on the one before."""
        leaning = [is_dangling(text) or refers_back(text) for text in self.texts]
        return np.asarray((self.position > 0) & np.array(leaning, dtype=bool))

    @lazy
    def fragment(self) -> Bools:
        """Whether each sentence is a heading, or lacks a beginning or an end."""
        return np.array([is_fragment(text) for text in self.texts], dtype=bool)

    @lazy
    def asking(self) -> Bools:
        """Whether each sentence is a question."""
        return np.array([is_question(text) for text in self.texts], dtype=bool)

    @lazy
    def states_nothing(self) -> Bools:
        """Whether each sentence is a fragment, a question, or a pointer to another part."""
        return np.asarray(self.fragment | self.asking | self.where(is_signpost, SIGNPOST_CUES))

    @lazy
    def lead(self) -> Ints:
        """The row of the first sentence of each sentence's document, a headline passed over."""
        first = np.arange(len(self)) - self.position
        has_headline = self.fragment[first] & (self.document_sizes[self.document] > 1)
        return np.where(has_headline, first + 1, first)

    @lazy
    def place_from_lead(self) -> Ints:
        """1 for a document's headline and its lead, 2 for the next sentence, and so on."""
        return np.asarray(np.maximum(np.arange(len(self)) - self.lead, 0) + 1)

    @lazy
    def idf(self) -> Floats:
        """log((N + 1) / df) over sentences; the 1 keeps a term that is everywhere above 0."""
        frequency = np.bincount(self.counts.indices, minlength=len(self.vocabulary))
        return np.log(divide(len(self) + 1, frequency))

    @lazy
    def tfidf(self) -> Sparse:
        return with_entries(self.counts, self.counts.data * self.idf[self.counts.indices])

    @lazy
    def vectors(self) -> Sparse:
        """Tf-idf rows of length 1."""
        return unit_rows(self.tfidf)

    def where(self, test: Callable[[str], bool], cues: Set[str]) -> Bools:
        """Whether each sentence has one of the cue words, which is quick to tell, and passes."""
        passes, rows = np.zeros(len(self), dtype=bool), self.tokens.holding(cues).tolist()
        passes[rows] = [test(self.texts[row]) for row in rows]
        return passes

    def number_of(self, name: str) -> int:
        """The number of the document with this name."""
        names = [document.name for document in self.documents]
        if name not in names:  # an accent may be stored apart from its letter, on either side
            name, *names = (unicodedata.normalize("NFC", each) for each in (name, *names))
        if name not in names:
            raise SettingsError(f'There is no document named "{name}".')
        return names.index(name)

    def row_at(self, name: str, offset: int) -> int:
        """The sentence of the named document at this offset, or the next one."""
        rows = np.flatnonzero((self.document == self.number_of(name)) & (self.spans[:, 1] > offset))
        if len(rows) == 0 or offset < 0:
            raise SettingsError(f'"{name}" has no sentence at offset {offset}.')
        return int(rows[0])

    def rows_in(self, name: str, start: int, end: int) -> list[int]:
        """The sentences that a slice of the named document touches."""
        touched = (self.spans[:, 0] < end) & (self.spans[:, 1] > start)
        return np.flatnonzero(touched & (self.document == self.number_of(name))).tolist()

    def place(self, row: int) -> tuple[str, int]:
        """The name of a sentence's document and the offset at which it starts."""
        return self.documents[self.document[row]].name, int(self.spans[row, 0])

    def statement(self, row: int) -> str:
        """A sentence with what governs it."""
        return f"{self.lead_ins.get(row, '').rstrip(':')} {self.texts[row]}".lstrip()

    def reads_on(self, last: int | None, row: int) -> bool:
        """Whether two sentences can be printed as one quotation, under one citation."""
        if last != row - 1:
            return False
        if self.paragraph[last] == self.paragraph[row]:
            return True
        document = self.documents[self.document[row]]
        first, second = self.spans[[last, row], 0].tolist()
        if any(why == HEADING and first < at < second for at, _, why in document.set_aside):
            return False
        places = {place_at(document, first), place_at(document, second)}
        has_stop = is_finished(self.texts[last]) or self.texts[last].endswith((":", ";", ","))
        return has_stop and (len(places) == 1 or bool(document.page_starts))  # one slide or turn

    def rows_of(self, document: int) -> range:
        first, last = np.searchsorted(self.document, [document, document + 1])
        return range(first, last)

    def stems_in(self, text: str) -> dict[str, str]:
        """A query's words but for stop words, each with its stem in the documents' language.

        If they have several, it is the one that accounts for most of the query's words.
        """

        def read_as(language: str) -> tuple[int, dict[str, str]]:
            words = [word for word in words_of(text, language) if not is_stop_word(word, language)]
            stems = dict(zip(words, stems_of(words, language), strict=True))
            return sum(stem not in self.vocabulary for stem in stems.values()), stems

        commonest_first = (language for language, _ in Counter(self.languages).most_common())
        return min(map(read_as, commonest_first), key=lambda reading: reading[0])[1]

    def pairs_in(self, text: str) -> Ints:
        """The columns of `bigrams` for a query's adjacent words."""
        tokens = tokens_of([text], [self.main_language])
        columns = [self.vocabulary.get(stem, self.stop_stems.get(stem)) for stem in tokens.stems]
        pairs = pairwise(columns[number] for number in tokens.numbers)
        width = len(self.vocabulary) + len(self.stop_stems)
        codes = [a * width + b for a, b in pairs if a is not None and b is not None]
        return np.flatnonzero(np.isin(self.pair_codes, codes))

    def cosines(self, row: int) -> Floats:
        """The tf-idf cosine of every sentence with one."""
        return self._recent.get(row, self._cosines)

    def _cosines(self, row: int) -> Floats:
        vectors, holders = self.vectors, self._vectors_by_term
        own = slice(*vectors.indptr[row : row + 2])
        entries, sizes = entries_of(holders, vectors.indices[own])
        products = np.repeat(vectors.data[own], sizes) * holders.data[entries]
        return sum_by(holders.indices[entries], products, len(self))

    def centroid_cosines(self, groups: Ints) -> Floats:
        """Each sentence's tf-idf cosine with the mean of its group's sentences."""
        apart = kept_apart(self.vectors, groups)  # a dense groups × stems table can be gigabytes
        products = apart @ column_sums(apart)
        return divide(products, np.sqrt(sum_by(groups, products))[groups])

    @lazy
    def _vectors_by_term(self) -> Sparse:
        """An inverted index: a sentence shares a term with few others."""
        return self.vectors.tocsc()

    def counts_in(self, vocabulary: dict[str, int]) -> Sparse:
        """The counts in another corpus's columns; stems that it lacks are dropped."""
        columns = np.array([vocabulary.get(stem, -1) for stem in self.vocabulary], dtype=np.int64)
        known = np.flatnonzero(columns >= 0)
        return self.counts[:, known] @ membership(columns[known], len(vocabulary)).T


def reading_order(document: Document) -> tuple[list[str], str, str]:
    """Sort key: by name, with 2 before 10, so that the order of upload changes nothing."""
    parts = re.split(r"([0-9]+)", document.name.casefold())
    return [p.zfill(20) if p.isdigit() else p for p in parts], document.name, document.text


def build_corpus(documents: Sequence[Document]) -> Corpus:
    languages = languages_of(documents)
    rows = _sentence_rows(documents, languages)
    table = np.array(rows, dtype=np.int64).reshape(-1, 4)
    texts = tuple(documents[d].text[start:end] for d, _, start, end in rows)
    lead_ins = lead_ins_of(documents, languages, table[:, 0], table[:, 2])
    lead_ins |= lead_ins_within(texts, table[:, 1])
    led_in = (f"{lead_ins.get(row, '')} {text}" for row, text in enumerate(texts))

    tokens = tokens_of(texts, [languages[d] for d in table[:, 0].tolist()])
    token_rows = np.repeat(np.arange(len(texts)), np.diff(tokens.ends, prepend=0))

    # Content stems take the first columns; stop words follow and are seen by bigrams only.
    stems = sorted(set(tokens.stems))
    width, columns = bisect_left(stems, STOP), dict(zip(stems, count(), strict=False))
    word_columns = np.fromiter(map(columns.__getitem__, tokens.stems), np.int64)
    terms = word_columns[tokens.numbers]
    stop_stems = {stem: columns.pop(stem) for stem in stems[width:]}

    content = terms < width
    bigrams, pair_codes = _bigrams(token_rows, terms, len(texts), len(stems))
    return Corpus(
        documents=tuple(documents),
        languages=languages,
        document=table[:, 0],
        paragraph=table[:, 1],
        spans=table[:, 2:],
        texts=texts,
        lead_ins=lead_ins,
        lengths=np.array([count_words(text) for text in led_in], dtype=np.int64),
        tokens=tokens,
        vocabulary=columns,
        spellings=tokens.commonest_words(word_columns)[:width],
        counts=_count(token_rows[content], terms[content], (len(texts), width)),
        bigrams=bigrams,
        pair_codes=pair_codes,
        stop_stems=stop_stems,
    )


def _sentence_rows(
    documents: Sequence[Document], languages: Sequence[str]
) -> list[tuple[int, int, int, int]]:
    """The document, paragraph, start and end of each sentence."""
    found = map(paragraphs_of, documents, asides_in_force(documents), languages)
    paragraphs = ((d, spans) for d, each in enumerate(found) for spans in each)
    rows: list[tuple[int, int, int, int]] = []
    for paragraph, (document, spans) in enumerate(paragraphs):
        rows += [(document, paragraph, start, end) for start, end in spans]
        limits.check("The set of documents", len(rows), limits.SENTENCES, "sentences")
    return rows


def _count(rows: Ints, columns: Ints, shape: tuple[int, int]) -> Sparse:
    cells, times = np.unique(rows * shape[1] + columns, return_counts=True)
    starts = cells.searchsorted(np.arange(shape[0] + 1) * shape[1])
    return sparse.csr_array((times.astype(float), cells % max(shape[1], 1), starts), shape)


def _bigrams(rows: Ints, terms: Ints, sentences: int, width: int) -> tuple[Sparse, Ints]:
    same_sentence = rows[1:] == rows[:-1]
    pairs = (terms[:-1] * width + terms[1:])[same_sentence]
    distinct, columns = np.unique(pairs, return_inverse=True)
    held = _count(rows[1:][same_sentence], columns, (sentences, len(distinct)))
    held.data[:] = 1
    return held, distinct
