"""Other libraries at the same work."""

from collections.abc import Sequence
from importlib import import_module

import numpy as np
from hmmlearn.hmm import CategoricalHMM
from nltk.tokenize import NLTKWordTokenizer, PunktSentenceTokenizer
from sklearn.decomposition import LatentDirichletAllocation
from sumy.nlp.stemmers import Stemmer
from sumy.parsers.plaintext import PlaintextParser
from sumy.utils import get_stop_words

from summ_core import Document
from summ_core.mkm_hmm.hmm import Hmm
from summ_core.support.arrays import Floats, Ints, Sparse

# Edmundson's method needs word lists from the user, and "random" does not summarize.
SUMY = {
    name: getattr(import_module(f"sumy.summarizers.{module}"), f"{name}Summarizer")
    for name, module in {
        "LexRank": "lex_rank",
        "Luhn": "luhn",
        "SumBasic": "sum_basic",
        "Lsa": "lsa",
        "TextRank": "text_rank",
        "Reduction": "reduction",
        "KL": "kl",
    }.items()
}


class _Tokenizer:
    """sumy's own steps, but with Punkt untrained, which needs no download."""

    language = "english"
    to_sentences = PunktSentenceTokenizer().tokenize

    def to_words(self, sentence: str) -> tuple[str, ...]:
        return tuple(word for word in NLTKWordTokenizer().tokenize(sentence) if word[0].isalpha())


def sumy_summary(name: str, documents: Sequence[Document]) -> object:
    text = "\n\n".join(document.text for document in documents)
    summarizer = SUMY[name](Stemmer("english"))
    summarizer.stop_words = get_stop_words("english")
    return summarizer(PlaintextParser.from_string(text, _Tokenizer()).document, 6)


def sklearn_lda(counts: Sparse, topics: int, sweeps: int) -> object:
    return LatentDirichletAllocation(topics, max_iter=sweeps, random_state=0).fit(counts)


def hmmlearn_viterbi(model: Hmm, log_emissions: Floats, lengths: Ints) -> Ints:
    """Its decoder alone: both sides are handed the same log emissions."""
    peer = CategoricalHMM(len(model.initial), implementation="log")
    peer.startprob_, peer.transmat_ = model.initial, model.transitions
    peer._compute_log_likelihood = lambda rows: rows
    parts = np.split(log_emissions, np.cumsum(lengths)[:-1])
    return np.concatenate([peer._decode_viterbi(part)[1] for part in parts])
