"""Features for the kind of answer that a question expects, whatever its words."""

import re
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from summ_core.arrays import Bools, Floats
from summ_core.features.catalogue import Family, query_feature
from summ_core.query.reading import Query
from summ_core.text import form
from summ_core.text.corpus import Corpus
from summ_core.text.terms import stems_of

_WITH_QUERY = (Family.SSLDA_ADDED, Family.HMM_QUERY)
_DIGIT, _CAPITAL = re.compile(r"\d"), re.compile(r" [A-Z]")


def _numbers(corpus: Corpus) -> list[bool]:
    return [_DIGIT.search(text) is not None for text in corpus.texts]


def _speech(corpus: Corpus) -> Bools:
    quoting = [form.has_quotation(text) for text in corpus.texts]
    return np.asarray(corpus.where(form.reports_speech, form.SPEECH_CUES) | quoting)


def _names(corpus: Corpus) -> list[float]:
    return [min(len(_CAPITAL.findall(text)) / 10, 1) for text in corpus.texts]


# How a question asks, and how far each sentence has what an answer to that has.
_ANSWER_TYPES: tuple[tuple[str, Callable[[Corpus], ArrayLike]], ...] = (
    (
        r"how (?:many|much|long|old|far|big|strong|high)|\bwhen\b|number"
        r"|what (?:year|percent|age|time|date)|wie viel|\bwann\b|welchem jahr|combien|cu[aá]nt",
        _numbers,
    ),
    (r"\b(?:say|said|react|respon|critic|feel|think|view|opinion|comment)", _speech),
    (r"\b(?:who|where|which)\b", _names),
)
# The encoder does not know that a lockdown is a "measure". These ask for a deed, a cause or harm.
_ANSWER_WORDS = (
    (
        r"\b(?:measures?|steps|actions?|respon(?:d|se)\w*|prepar\w+|done|precautions?|tackl\w+"
        r"|handled?|deal with|do about|do to|efforts?|rules|restrictions?)\b",
        "ban close cancel postpone suspend order impose declare evacuate evacuation deploy "
        "restrict restriction quarantine require mandatory launch arrest shut lockdown withdraw "
        "send sent rescue",
    ),
    (
        r"\b(?:why|caus\w+|reasons?|behind|blame\w*|led to|motiv\w+|explanations?)\b",
        "due cause reason cite blame trigger spark prompt attribute purpose motive stem fault",
    ),
    (
        r"\b(?:damage\w*|harm\w*|hurt|casualt\w+|victims?|toll|impacts?|affect\w*|injur\w+|kill\w*"
        r"|destr\w+|suffer\w*|consequences?|died?|lives)\b",
        "kill die died dead death injure injury wound destroy damage destruction lost missing "
        "hospital collapse outage homeless fatality",
    ),
)


@query_feature("Has what is asked for: a number, names, or what was said.", *_WITH_QUERY, prior=0.3)
def answer_type(corpus: Corpus, query: Query) -> Floats:
    fit = np.zeros(len(corpus))
    for asking, answering in _ANSWER_TYPES:
        if re.search(asking, query.text.lower()):
            fit = np.maximum(fit, answering(corpus))
    return fit


@query_feature(
    "Has a word for what is asked: a deed, a cause or harm.", *_WITH_QUERY, prior=0.6, firm=True
)
def answer_words(corpus: Corpus, query: Query) -> Bools:
    expected = (words for asking, words in _ANSWER_WORDS if re.search(asking, query.text.lower()))
    stems = stems_of(" ".join(expected).split())
    wanted = np.zeros(len(corpus.vocabulary))
    wanted[[corpus.vocabulary[stem] for stem in stems if stem in corpus.vocabulary]] = 1
    return np.asarray(corpus.counts @ wanted > 0)
