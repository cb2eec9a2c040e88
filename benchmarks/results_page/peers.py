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

from summ_core.pipeline.running import request_for
from summ_core.summarizing.request import Request
from summ_core.summarizing.selection.greedy import fixed, select
from summ_core.summarizing.settings.values import Settings
from summ_core.summarizing.workspace import Workspace, remembered
from summ_core.support.arrays import Bools, Floats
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


def choose(request: Request, name: str) -> list[int]:
    """sumy's order under our budget and filters."""
    if name == "KL":
        return _by_divergence(request.work, request.settings)
    return select(request, fixed(_ratings(request.work, name))).rows


@remembered(len(_RANKERS))
def _ratings(work: Workspace, name: str) -> Floats:
    return ratings(work.corpus, name)


@remembered()
def _by_divergence(work: Workspace, settings: Settings) -> list[int]:
    """sumy's own steps, stopped at the budget: left alone it ranks all, in cubic time."""
    corpus = work.corpus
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

    return select(request_for(work, "", settings), merit).rows
