"""sumy's summarizers on our sentences and stems, so that it needs no download."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence
from sumy.summarizers.kl import KLSummarizer
from sumy.summarizers.lex_rank import LexRankSummarizer
from sumy.summarizers.lsa import LsaSummarizer
from sumy.summarizers.luhn import LuhnSummarizer
from sumy.summarizers.sum_basic import SumBasicSummarizer
from sumy.summarizers.text_rank import TextRankSummarizer

from summ_core.arrays import Bools, Floats
from summ_core.methods.run import Workspace
from summ_core.methods.selection import select
from summ_core.settings import Settings
from summ_core.text.corpus import Corpus
from summ_core.text.terms import is_stop_word, stems_of, words_of

_RANKERS = {
    "LexRank": LexRankSummarizer,
    "TextRank": TextRankSummarizer,
    "LSA": LsaSummarizer,
    "Luhn": LuhnSummarizer,
    "SumBasic": SumBasicSummarizer,
}
NAMES = (*_RANKERS, "KL")
_STOP = "_"  # stands for any stop word: Luhn measures the gaps that they leave


class Tokenizer:
    def __init__(self, gaps: bool = False) -> None:
        self._gaps = gaps

    def to_words(self, text: str) -> list[str]:
        words = words_of(text)
        stems = (
            _STOP if is_stop_word(w) else s for w, s in zip(words, stems_of(words), strict=True)
        )
        return [stem for stem in stems if self._gaps or stem != _STOP]


def sentences_of(corpus: Corpus, gaps: bool = False) -> list[Any]:
    return [Sentence(text, Tokenizer(gaps)) for text in corpus.texts]


def ratings(corpus: Corpus, name: str) -> Floats:
    """sumy's rating of each sentence. It hands them to a function given as the count."""
    found = np.zeros(len(corpus))

    def record(infos: list[Any]) -> list[Any]:
        found[[info.order for info in infos]] = [info.rating for info in infos]
        return infos

    summarizer = _RANKERS[name]()
    summarizer.stop_words = [_STOP]
    summarizer(ObjectDocumentModel([Paragraph(sentences_of(corpus, name == "Luhn"))]), record)
    return found


def choose(work: Workspace, name: str, settings: Settings) -> list[int]:
    """sumy's order under our budget and filters."""
    if name == "KL":
        return work.cached(_by_divergence, settings.words)
    scores = work.cached(ratings, name)
    return select(work.corpus, settings, lambda *_: scores).rows


def _by_divergence(corpus: Corpus, words: int) -> list[int]:
    """sumy's own steps, stopped at the budget: left alone it ranks all, in cubic time."""
    peer, sentences = KLSummarizer(), sentences_of(corpus)
    frequencies = peer.compute_tf(sentences)

    def merit(chosen: Sequence[int], allowed: Bools) -> Floats:
        held = [word for row in chosen for word in sentences[row].words]
        merits = np.full(len(corpus), -np.inf)
        for row in np.flatnonzero(allowed):
            merits[row] = -peer._kl_divergence(
                peer._joint_freq(sentences[row].words, held), frequencies
            )
        return merits

    return select(corpus, Settings(words=words), merit).rows
