"""How much each whole document has to do with the query."""

import numpy as np

from summ_core.support.arrays import Floats, Ints, divide, row_sums, scale_to_one
from summ_core.text.corpus import Corpus

_SATURATION, _LENGTH_SHARE = 3.0, 0.75  # BM25's k1 and b
_OWN_SHARE = 0.3  # of a document's cosine with itself, in the feedback


def document_match(corpus: Corpus, terms: Ints) -> Floats:
    """From 0 to 1: half BM25, and half likeness to the documents that BM25 ranks best.

    The second half finds a document that is about the same thing in other words, and tells it
    from one that only shares "find" or "cause" with the query.
    """
    if len(terms) == 0:
        return np.ones(len(corpus.documents))
    match, vectors = scale_to_one(_bm25(corpus, terms)), corpus.document_vectors
    best = match**4
    likeness = np.maximum(vectors @ (best @ vectors) - (1 - _OWN_SHARE) * best, 0)
    return scale_to_one(match + scale_to_one(likeness))


def _bm25(corpus: Corpus, terms: Ints) -> Floats:
    """Okapi BM25. A term counts more if its documents repeat it, as they do their subject."""
    lengths = row_sums(corpus.document_counts)
    frequency = corpus.document_counts[:, terms].toarray()
    holders = (frequency > 0).sum(axis=0)
    idf = np.log(1 + (len(lengths) - holders + 0.5) / (holders + 0.5))
    burstiness = np.log1p(frequency.sum(axis=0) / holders)
    damping = _SATURATION * (1 - _LENGTH_SHARE + _LENGTH_SHARE * divide(lengths, lengths.mean()))
    return np.asarray((frequency / (frequency + damping[:, None])) @ (idf * burstiness))
