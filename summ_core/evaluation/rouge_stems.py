"""Porter stems as ROUGE-1.5.5 makes them, which are not quite Porter's."""

import re
from functools import cache, lru_cache
from typing import Any

# Porter's step 4 removes one suffix at most. ROUGE tries three times in a row, so that
# "environmental" loses "al" and then "ment", and "agreement" falls through to lose "ent".
_STEP_4_ROUNDS = (
    re.compile(r"(al|[ae]nce|er|ic|[ai]ble|ant|ement|ou|ism|ate|iti|ous|ive|ize)$"),
    re.compile(r"ment$"),
    re.compile(r"(ent|(?<=[st])ion)$"),
)


@lru_cache(maxsize=2**16)
def rouge_stem(token: str) -> str:
    """The stem of a lower-case token. Short tokens and those of other alphabets stay whole."""
    if len(token) <= 3 or not token.isascii():
        return token
    return str(_stemmer().stem(token))


@cache
def _stemmer() -> Any:
    from nltk.stem.porter import PorterStemmer  # Late, because nltk takes seconds to import.

    stemmer = PorterStemmer(PorterStemmer.MARTIN_EXTENSIONS)
    stemmer._step4 = _step_4  # nltk has no public way to replace one step.
    return stemmer


def _step_4(word: str) -> str:
    for suffix in _STEP_4_ROUNDS:
        shorter = suffix.sub("", word)
        # Porter's measure m counts the vowel-consonant alternations that would remain.
        if _stemmer()._measure(shorter) > 1:
            word = shorter
    return word
