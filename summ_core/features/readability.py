"""Features for what makes a sentence a poor quotation, whatever it is about."""

import numpy as np

from summ_core.arrays import Bools, Floats
from summ_core.features.catalogue import Family, sentence_feature
from summ_core.text import form
from summ_core.text.corpus import Corpus

_BOTH = (Family.ADDED, Family.ADDED)
_BRIEF = 15  # words; to be shorter still is no merit, for such a sentence seldom says much
_LOG_WORDS_RANGE = 4  # the log of 55 words


@sentence_feature("Says I, me or my.", *_BOTH)
def first_person(corpus: Corpus) -> Bools:
    return corpus.where(form.is_first_person, form.FIRST_PERSON_CUES)


@sentence_feature("Is a question.", *_BOTH)
def question(corpus: Corpus) -> list[bool]:
    return [form.is_question(text) for text in corpus.texts]


@sentence_feature("Is a heading, or lacks a beginning or an end.", *_BOTH)
def fragment(corpus: Corpus) -> Bools:
    return corpus.fragment


@sentence_feature("Leans on the sentence before: He…, But…, she said.", *_BOTH)
def dangling(corpus: Corpus) -> Bools:
    return corpus.dangling


@sentence_feature("Leaves unsaid what it means: the measure, this approach.", *_BOTH)
def unexplained(corpus: Corpus) -> Bools:
    vague = np.array([form.refers_back(text) for text in corpus.texts])
    return np.asarray(vague & (corpus.position > 0))


@sentence_feature("Points elsewhere: In this section we report…", *_BOTH)
def signpost(corpus: Corpus) -> Bools:
    return corpus.where(form.is_signpost, form.SIGNPOST_CUES)


@sentence_feature("Defines a symbol, or is full of them.", *_BOTH)
def notation(corpus: Corpus) -> Bools:
    defining = corpus.where(form.defines_symbol, form.DEFINING_CUES)
    return np.asarray(defining | form.are_symbolic(corpus.texts))


@sentence_feature("Uses up much of the length: the log of its words.", *_BOTH)
def word_cost(corpus: Corpus) -> Floats:
    return np.asarray(np.log(np.maximum(corpus.lengths, _BRIEF)) / _LOG_WORDS_RANGE)


# Labels say which sentences are good, not which are worth their words. So after training, a
# sentence's odds are divided by this power of its length, which cross-validation chose.
PER_WORD = {word_cost.name: -0.7 * _LOG_WORDS_RANGE}
