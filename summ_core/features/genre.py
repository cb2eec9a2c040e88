"""What kind of document a sentence is in, from 0 to 1. Some features count in one kind only."""

import numpy as np

from summ_core.arrays import Floats
from summ_core.text.corpus import Corpus

_LONG_DOCUMENT = 100  # sentences; a document of this size counts as half long
_PERSONAL = 0.25  # of a narrative's sentences speak of I, you, he or she; of a paper's, 0.01


def longness(corpus: Corpus) -> Floats:
    sizes = corpus.document_sizes**2
    return np.asarray((sizes / (sizes + _LONG_DOCUMENT**2))[corpus.document])


def narrative(corpus: Corpus) -> Floats:
    """Long, and about people: a transcript or a story.

    An article puts its facts first, and a narrative dwells on them. What recurs in a long paper
    is only its jargon.
    """
    return longness(corpus) * np.minimum(corpus.personal_share / _PERSONAL, 1)[corpus.document]
