"""The languages of a set and of its question, which decide what models can serve."""

from collections import Counter

from summ_core.summarizing.workspace import Workspace, remembered
from summ_core.text.language import language_of_question

_MOSTLY = 0.8  # of the sentences; a stray foreign page should not cost the rest its models
_QUESTIONS = 64  # remembered, which is more than a table has


def is_english(work: Workspace, question: str = "") -> bool:
    """Whether the documents and the question both are."""
    return is_mostly_in(work, "en") and language_asked(work, question) == "en"


def is_mostly_in(work: Workspace, language: str) -> bool:
    return _sentences_in(work)[language] >= _MOSTLY * len(work.corpus)


def is_mixed(work: Workspace) -> bool:
    return not is_mostly_in(work, _usual(work))


@remembered(_QUESTIONS)
def language_asked(work: Workspace, question: str) -> str:
    return language_of_question(question, _usual(work), work.corpus.tokens.has)


def _usual(work: Workspace) -> str:
    return _sentences_in(work).most_common(1)[0][0]


@remembered()
def _sentences_in(work: Workspace) -> Counter[str]:
    counts = Counter[str]()
    for language, size in zip(work.corpus.languages, work.corpus.document_sizes, strict=True):
        counts[language] += int(size)
    return counts
