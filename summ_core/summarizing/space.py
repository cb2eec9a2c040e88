"""Where sentences are compared: by their words (tf-idf), or by their meaning (the encoder)."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from summ_core.meaning import multilingual
from summ_core.meaning.encoder import Encoder
from summ_core.meaning.model import default_encoder, default_reranker, encoder_problem, problem_with
from summ_core.meaning.reranker import Reranker
from summ_core.meaning.vectors import Vectors, count_unencoded, vectors_of
from summ_core.summarizing.languages import is_english, is_mixed, is_mostly_in, language_asked
from summ_core.summarizing.settings.catalogue import BY_MEANING, BY_WORDS, MATCH, PRESET, RERANK
from summ_core.summarizing.settings.values import Settings
from summ_core.summarizing.workspace import Workspace, remembered
from summ_core.support.arrays import Floats, RecentRows, Sparse, membership
from summ_core.support.lazy import lazy
from summ_core.text.corpus import Corpus

_FOREIGN = "The {} is not English, which is all that the default encoder knows."
_NOT_YET_RERANKED = "Ranked without the reranker for now: the summaries change once it is done."
_PRIOR_SENTENCES = 5  # a short document borrows the set's subject, and a tiny set has little
_NEARLY_ONE = 0.99  # only the same words are a repeat outright
_SAME_WORDS = 1 - 1e-5  # a tf-idf cosine of 1, rounding aside
_SAME_DOCUMENT = 0.8  # a writer seldom says a thing twice, and often goes on about it
_MULTILINGUAL_SCALE = 0.9  # as many pairs pass 0.56 by that encoder as pass 0.5 by the default
_FAINT = 0.1  # of its words, as against its meaning, where words would group by language
_LEAST_DISTANCE = 0.1  # from the centre; any nearer, the direction is mostly rounding


@dataclass(frozen=True, eq=False)
class WordSpace:
    corpus: Corpus
    match = BY_WORDS
    meanings = None
    mixed = False
    repeat_limit = 0.35  # of `repetition`; a fact told again in another order has about this much

    def repetition(self, row: int) -> Floats:
        """How far each sentence says what this one does, up to 1."""
        return self.corpus.cosines(row)

    @property
    def words(self) -> Sparse:
        """The tf-idf vectors, as far as they should count when sentences are first grouped."""
        return self.corpus.vectors


@dataclass(frozen=True, eq=False)
class MeaningSpace:
    corpus: Corpus
    encoder: Encoder
    meanings: Vectors  # sentences × dimensions, rows of length 1
    multilingual: bool = False  # made by that encoder
    mixed: bool = False  # and of sentences in several languages
    _recent: RecentRows = field(default_factory=RecentRows, init=False)
    match = BY_MEANING
    repeat_limit = 0.5  # a paraphrase has more, and another fact of the same story less

    def repetition(self, row: int) -> Floats:
        """The cosine once each sentence's subject, the centre of its document, is taken away.

        The plain cosine of any two sentences on one disease is as high as that of a paraphrase.
        """
        return self._recent.get(row, self._repetition)

    def _repetition(self, row: int) -> Floats:
        document, (centres, lengths) = self.corpus.document, self._subjects
        own = self.meanings[row] - centres[document[row]]
        cosines = (self.cosines(own) - (centres @ own)[document]) / lengths / lengths[row]
        cosines[document == document[row]] *= _SAME_DOCUMENT
        cosines *= _MULTILINGUAL_SCALE if self.multilingual else 1
        same_words = self.corpus.cosines(row) > _SAME_WORDS
        return np.where(same_words, 1, np.minimum(cosines, _NEARLY_ONE))

    def cosines(self, vector: Vectors) -> Floats:
        return np.asarray(self.meanings @ vector, dtype=np.float64)

    @property
    def words(self) -> Sparse:
        return self.corpus.vectors * _FAINT if self.mixed else self.corpus.vectors

    @lazy
    def centre(self) -> Vectors:
        """The mean vector: what the whole set is about."""
        return np.asarray(self.meanings.mean(axis=0))

    @lazy
    def _subjects(self) -> tuple[Vectors, Floats]:
        """Each document's centre, and each sentence's distance from its own document's."""
        corpus = self.corpus
        members = membership(corpus.document, len(corpus.documents)).astype(np.float32)
        of_set = self.centre * len(corpus) / (len(corpus) + 2 * _PRIOR_SENTENCES)
        centres = members @ self.meanings  # then in place: each can be as large as all the vectors
        centres += _PRIOR_SENTENCES * of_set
        centres /= corpus.document_sizes[:, None] + _PRIOR_SENTENCES
        apart = centres[corpus.document]
        apart -= self.meanings
        lengths = np.sqrt(np.vecdot(apart, apart))
        return centres, np.maximum(lengths, _LEAST_DISTANCE, dtype=np.float64)


Space = WordSpace | MeaningSpace
"""A workspace has one of each at most, so a space can key a memo."""


class Match(NamedTuple):
    name: str
    notes: tuple[str, ...] = ()  # why it is not what the user would expect
    reranks: bool = False


def match_of(work: Workspace, settings: Settings, question: str = "") -> Match:
    """The match in force. It encodes nothing."""
    match = _words_or_meaning(work, settings)
    if match.name == BY_WORDS:
        return match
    english = is_english(work, question)
    if is_english(work) and not english and work.encoder is None and multilingual.problem():
        match = Match(BY_MEANING, (f"{_FOREIGN.format('question')} {multilingual.problem()}",))
    if settings[RERANK] is False or (work.reranker is None and not english):
        return match
    if work.reranker is None and (problem := problem_with(default_reranker)):
        return Match(BY_MEANING, (*match.notes, f"Ranked without the reranker. {problem}"))
    if question == work.awaited:
        return Match(BY_MEANING, (*match.notes, _NOT_YET_RERANKED))
    return match._replace(reranks=True)


def _words_or_meaning(work: Workspace, settings: Settings) -> Match:
    asked = settings[MATCH]
    if asked == BY_WORDS:
        return Match(BY_WORDS)
    if settings[PRESET] == "paper":
        return Match(BY_WORDS, ("The paper preset always matches by words.",) if asked else ())
    if work.standby:
        return Match(BY_WORDS, (work.standby,))
    if work.encoder is not None or is_multilingual(work):
        return Match(BY_MEANING)
    if not is_english(work):
        lacking = f"{_FOREIGN.format('text')} {multilingual.problem()}"
        if not asked:
            return Match(BY_WORDS, (f"Matched by words. {lacking}",))
        default_encoder()  # its error says how to get it
        return Match(BY_MEANING, (lacking,))
    if work.remembers(_meaning_space):
        return Match(BY_MEANING)
    if asked:
        default_encoder()
    if problem := encoder_problem():
        return Match(BY_WORDS, (f"Matched by words. {problem}",))
    return Match(BY_MEANING)


def models_allowed(settings: Settings) -> int:
    """0 by words, 1 with the encoder and 2 with the reranker too, as far as the settings tell.

    After `with_match`, they are the models in use.
    """
    if settings[MATCH] == BY_WORDS or settings[PRESET] == "paper":
        return 0
    return 1 if settings[RERANK] is False else 2


def with_match(work: Workspace, settings: Settings, question: str = "") -> Settings:
    """For the key of a memo: an automatic match changes when a model arrives."""
    match = match_of(work, settings, question)
    return settings.changed(match=match.name, rerank=match.reranks)


def space_of(work: Workspace, settings: Settings, question: str = "") -> Space:
    """The documents' own or, given a question, one that knows its language too.

    By meaning, the first call encodes what the cache lacks, and tells `work.progress`.
    """
    if _words_or_meaning(work, settings).name == BY_WORDS:
        return _word_space(work)
    return _multilingual_space(work) if is_multilingual(work, question) else _meaning_space(work)


def crosses_languages(work: Workspace, settings: Settings, question: str) -> bool:
    """Whether it is matched by meaning with text in another language, where words help little."""
    return (
        _words_or_meaning(work, settings).name == BY_MEANING
        and is_multilingual(work, question)
        and not is_mostly_in(work, language_asked(work, question))
    )


def encode(work: Workspace, questions: Iterable[str] = ()) -> None:
    """Make the spaces of meanings ready, whatever the match is for now."""
    for space in _spaces_for(work, questions):
        space(work)


def unencoded(work: Workspace, settings: Settings, questions: Iterable[str] = ()) -> int:
    """How many sentences `space_of` would have to encode first."""
    if _words_or_meaning(work, settings).name == BY_WORDS:
        return 0
    missing = (space for space in _spaces_for(work, questions) if not work.remembers(space))
    encoders = (
        _encoder_of(work) if space is _meaning_space else multilingual.encoder()
        for space in missing
    )
    return sum(count_unencoded(encoder, work.corpus.texts) for encoder in encoders)


def _spaces_for(work: Workspace, questions: Iterable[str]) -> set[Callable[[Workspace], Space]]:
    needs = (is_multilingual(work, question) for question in ("", *questions))
    return {_multilingual_space if need else _meaning_space for need in needs}


def is_multilingual(work: Workspace, question: str = "") -> bool:
    return work.encoder is None and not is_english(work, question) and not multilingual.problem()


@remembered()
def _word_space(work: Workspace) -> WordSpace:
    return WordSpace(work.corpus)


@remembered()
def _meaning_space(work: Workspace) -> MeaningSpace:
    encoder = _encoder_of(work)
    return MeaningSpace(work.corpus, encoder, vectors_of(encoder, work.corpus.texts, work.progress))


@remembered()
def _multilingual_space(work: Workspace) -> MeaningSpace:
    corpus, encoder = work.corpus, multilingual.encoder()
    vectors = vectors_of(encoder, corpus.texts, work.progress)
    return MeaningSpace(corpus, encoder, vectors, multilingual=True, mixed=is_mixed(work))


SPACES = (_word_space, _meaning_space, _multilingual_space)
"""The stages that no feature bears on. A large set's vectors may be nowhere else."""


def reranker_of(work: Workspace) -> Reranker:
    return default_reranker() if work.reranker is None else work.reranker


def _encoder_of(work: Workspace) -> Encoder:
    return default_encoder() if work.encoder is None else work.encoder
