"""Signs that mislead sentencex. It is shown a text of the same length without them."""

import re

# It takes "me." for Maine and "ill." for Illinois. Of its abbreviations, these are words or units.
_STOP_AFTER_SHORT_WORD = re.compile(
    r"\.(?:(?<= (?:me|mm|mo|ok|OK).)|(?<= (?:arc|ark|ill|may|May|ore).))"
    r"(?= +(?:[A-Z][a-z]|[AI] |I['’]))"
)
# It takes the sign in "p < 0.05" for a bracket, which the next ")" closes.
_LESS_THAN = re.compile(r"<(?<!<<)(?![<A-Za-z])")
# It begins the item of a list within "F(1, 24)" and "the hull and (2) the pier".
_SPACE_BEFORE_LABEL = re.compile(r" (?=\(?\w{1,4}\))(?<=[,=a-z] )")


def plainer(text: str, language: str) -> str:
    if language == "en":
        text = _STOP_AFTER_SHORT_WORD.sub("!", text)
    if ")" in text:
        text = _SPACE_BEFORE_LABEL.sub("\N{NO-BREAK SPACE}", text)
    return _LESS_THAN.sub("=", text)
