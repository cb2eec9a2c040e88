"""The share of a question's key facts that a summary quotes."""

from collections.abc import Iterable, Sequence
from functools import cache
from statistics import fmean

import numpy as np

from summ_core.reading.clusters import Fact, Stretch
from summ_core.reading.document import Document
from summ_core.support.arrays import Bools

KEY_FACTS = "Key facts"
_ENOUGH = 0.6  # of a place's letters: whoever marked it may have split sentences otherwise


def facts_held(
    quotes: Iterable[str], documents: Sequence[Document], facts: Sequence[Fact]
) -> float:
    """A fact is held if one of its places is quoted. A paraphrase earns nothing."""
    texts = {document.name: document.text for document in documents}
    wanted = {letters for letters in map(_letters, quotes) if letters}

    @cache
    def quoted_letters(name: str) -> Bools:
        source = _letters(texts[name])
        quoted = np.zeros(len(source), dtype=bool)
        for quote in wanted:
            if (at := source.find(quote)) >= 0:
                quoted[at : at + len(quote)] = True
        return quoted

    def is_quoted(place: Stretch) -> bool:
        first, last = (len(_letters(texts[place.document][:at])) for at in (place.start, place.end))
        return bool(
            quoted_letters(place.document)[first:last].sum() >= _ENOUGH * max(last - first, 1)
        )

    return fmean(any(map(is_quoted, fact.places)) for fact in facts)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))
