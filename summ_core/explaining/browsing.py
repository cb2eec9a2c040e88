"""Finding a phrase in the documents."""

import unicodedata

from summ_core.text.corpus import Corpus


def rows_with(corpus: Corpus, phrase: str) -> list[int]:
    """The sentences that hold a phrase, capitals, accents and white space aside."""
    wanted = _plain(phrase)
    return [row for row, text in enumerate(corpus.texts) if wanted and wanted in _plain(text)]


def _plain(text: str) -> str:
    text = " ".join(text.casefold().split())
    if text.isascii():
        return text
    spelled_out = unicodedata.normalize("NFKD", text.replace("’", "'"))
    return "".join(char for char in spelled_out if not unicodedata.combining(char))
