"""What a sentence's outward form says about whether it can stand alone."""

import re

_QUESTION = re.compile(r"[?？]\W*$")
_FINISHED = re.compile(r"[.!?…。！？।؟][\s\"'”“’»«」)\]]*(?:\s*\[[\d, ]+\])*$")
_LEANS_BACK = re.compile(
    r"\W*(?:he|she|it|they|his|her|its|their|this|that|these|those|such"
    r"|but|and|or|so|yet|also|then|however|instead|otherwise|therefore|thus)\b",
    re.IGNORECASE,
)
_UNNAMED_SPEAKER = re.compile(r"\b(?:he|she|they) (?:said|says|added)(?:\W*$|[,.] [\"“])")


def is_question(text: str) -> bool:
    return _QUESTION.search(text[-12:]) is not None


def is_fragment(text: str) -> bool:
    """A heading, a list item, or a piece cut from a longer sentence."""
    return not _FINISHED.search(text[-40:]) or text.partition(" ")[0].islower()


def is_dangling(text: str) -> bool:
    """Opens with a pronoun or a connective, or quotes a "he" named in an earlier sentence."""
    quotes = " sa" in text or " added" in text  # far quicker than the search
    return bool(_LEANS_BACK.match(text) or (quotes and _UNNAMED_SPEAKER.search(text)))
