"""One spelling for English words that have several, so that each finds the others."""

import re
import unicodedata
from collections.abc import Sequence

# British to American. A rule may also catch "promise": it then changes every form alike.
_RULES = [
    (re.compile(pattern, re.MULTILINE), american)
    for pattern, american in (
        (
            r"is(?<=\w{3}[^aouvw\n]is)(?<!precis)(?=(?:e[drs]?|ers|ing|able|ation(?:s|al)?)(?:ly)?$)",
            "iz",
        ),
        (r"lys(?=(?:e[drs]?|ing)$)", "lyz"),
        (r"our(?<=\w{3}our)(?=(?:ed|er|ing|abl[ey]|ite|hood|al|ful|less|ly)?s?$)", "or"),
        (r"re(?<=\w\w[tb]re)(?=s?$)", "er"),
        (r"ence(?<=defence)|ence(?<=offence)|ence(?<=licence)", "ense"),
        (r"ogue(?<=\w{4}ogue)(?=s?$)", "og"),
        (r"mme(?<=gramme)(?=s?$)", "m"),
        (r"ae(?=m[aio]|diat|sth|olog)", "e"),
        (r"oe(?=strog|soph|dema|tus|tal)", "e"),
        (r"sulph", "sulf"),
        (r"sceptic", "skeptic"),
    )
]
_LATIN_ACCENT = re.compile("(?<=[a-z])[\u0300-\u036f]+")
_UNACCENTED = str.maketrans("ıłøđ", "ilod")  # letters that Unicode does not take apart


def folded(words: Sequence[str]) -> list[str]:
    """Lower-case words in American spelling, without accents."""
    bare = [word if word.isascii() else _without_accents(word) for word in words]
    lines = "\n".join(bare)  # one search of all words is far quicker than one of each
    for pattern, american in _RULES:
        lines = pattern.sub(american, lines)
    return lines.split("\n") if words else []


def _without_accents(word: str) -> str:
    apart = unicodedata.normalize("NFD", word).translate(_UNACCENTED)
    return unicodedata.normalize("NFC", _LATIN_ACCENT.sub("", apart))
