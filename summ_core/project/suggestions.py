"""Questions to begin with, made from the topics of a user's own documents."""

import numpy as np

from summ_core.project.groups import UNNAMED, Groups

_MOST = 4


def suggested_questions(topics: Groups) -> list[str]:
    """One for each of the largest topics. In another language, it is the bare phrase."""
    largest = np.argsort(-topics.share_of(), kind="stable").tolist()
    labels = (topics.gists[k] for k in largest if k in topics.used and topics.gists[k] != UNNAMED)
    # A label's longest phrase says most.
    phrases = (max(label.split(", "), key=lambda text: len(text.split())) for label in labels)
    form = "Tell me about {}" if set(topics.corpus.languages) == {"en"} else "{}"
    return [form.format(phrase) for phrase in dict.fromkeys(phrases)][:_MOST]
