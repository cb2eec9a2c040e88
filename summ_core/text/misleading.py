"""Signs that mislead sentencex. It is shown a text of the same length without them."""

import re

from summ_core.text.abbreviations import BEFORE_NUMBERS

# It takes "me." for Maine and "ill." for Illinois.
_STOP_AFTER_SHORT_WORD = re.compile(
    r"\.(?:(?<= [a-z]{2}.)|(?<= [a-z]{3}.)|(?<= May.)|(?<= OK.))(?= +(?:[A-Z][a-z]|[AI] |I['’]))"
    + "".join(f"(?<! {word}.)" for word in [*sorted(BEFORE_NUMBERS), "etc", "viz"])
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
