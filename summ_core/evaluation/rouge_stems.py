"""Stems as ROUGE-1.5.5 makes them. Its step 4 is not Porter's (1980), so no library has them."""

import re
from functools import lru_cache


def _endings(pairs: str) -> dict[str, str]:
    return dict(pair.split(">") for pair in pairs.split())


_STEP_2 = _endings(
    """ational>ate tional>tion enci>ence anci>ance izer>ize bli>ble alli>al entli>ent eli>e
    ousli>ous ization>ize ation>ate ator>ate alism>al iveness>ive fulness>ful ousness>ous
    aliti>al iviti>ive biliti>ble logi>log"""
)
_STEP_3 = _endings("icate>ic ative> alize>al iciti>ic ical>ic ful> ness>")
# Porter's step 4 removes one suffix at most. ROUGE tries three times in a row, so that
# "environmental" loses "al" and then "ment", and "agreement" falls through to lose "ent".
_STEP_4 = (
    r"(al|[ae]nce|er|ic|[ai]ble|ant|ement|ou|ism|ate|iti|ous|ive|ize)$",
    r"ment$",
    r"(ent|(?<=[st])ion)$",
)


@lru_cache(maxsize=2**16)
def rouge_stem(token: str) -> str:
    """The stem of a lower-case token. Short tokens and those of other alphabets stay whole."""
    if len(token) <= 3 or not token.isascii():
        return token
    word = _without_inflection(token)
    for endings in (_STEP_2, _STEP_3):
        ending = max(filter(word.endswith, endings), key=len, default="")
        if ending and _measure(stem := word.removesuffix(ending)) > 0:
            word = stem + endings[ending]
    for suffix in _STEP_4:
        if _measure(stem := re.sub(suffix, "", word)) > 1:
            word = stem
    if word.endswith("e") and _measure(word[:-1]) > 0 and not _is_short(word[:-1]):
        word = word[:-1]
    return word[:-1] if word.endswith("ll") and _measure(word) > 1 else word


def _without_inflection(word: str) -> str:
    """Step 1: plurals, -ed and -ing."""
    word = re.sub(r"(?<=ss)es$|(?<=i)es$|(?<!s)s$", "", word)
    stem = re.sub(r"(ed|ing)$", "", word)
    if word.endswith("eed"):
        word = word[:-1] if _measure(word[:-3]) > 0 else word
    elif stem != word and "v" in _form(stem):
        if re.search(r"([^lsz])\1$", stem) and _form(stem).endswith("c"):
            word = stem[:-1]
        else:
            word = stem + "e" * (stem.endswith(("at", "bl", "iz")) or _is_short(stem))
    return word[:-1] + "i" if word.endswith("y") and "v" in _form(word[:-1]) else word


def _form(word: str) -> str:
    """A "v" for each vowel and a "c" for each consonant. After a consonant, y is a vowel."""
    form = ""
    for letter in word:
        form += "v" if letter in "aeiou" or (letter == "y" and form.endswith("c")) else "c"
    return form


def _measure(word: str) -> int:
    """Porter's m."""
    return _form(word).count("vc")


def _is_short(word: str) -> bool:
    """One syllable that ends as "hop" does."""
    return _measure(word) == 1 and _form(word).endswith("cvc") and word[-1] not in "wxy"
