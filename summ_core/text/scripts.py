"""The letters of each script. Where no spaces part the words, characters stand in for them."""

import re

LOWER, UPPER = "a-zß-öø-ÿа-яё", "A-ZÀ-ÖØ-ÞА-ЯЁ"
HAN = "\u3005\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
HIRAGANA, KATAKANA = "\u3041-\u309f", "\u30a1-\u30fa\u30fc-\u30ff\uff66-\uff9f"
SOUTHEAST_ASIAN = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17d3"  # Thai, Lao, Burmese and Khmer

# These take long to compile and most texts never need them, so they stay strings until used.
UNSPACED = f"[{HAN}{HIRAGANA}{KATAKANA}{SOUTHEAST_ASIAN}]"
_UNSPACED = re.compile(UNSPACED)
_RUN = f"([{HAN}]+|[{HIRAGANA}]+|[{KATAKANA}]+|[{SOUTHEAST_ASIAN}]+)"
_WORD_OF_CHARACTERS = (
    f"[{HAN}{HIRAGANA}{KATAKANA}]{{1,2}}|[{SOUTHEAST_ASIAN}]{{1,5}}"
    f"|[^\\W{HAN}{HIRAGANA}{KATAKANA}{SOUTHEAST_ASIAN}]+"
)
_WRAP = f"(?<=[{HAN}{HIRAGANA}{KATAKANA}])\\s+(?=[{HAN}{HIRAGANA}{KATAKANA}])"
_JAPANESE_CONTENT = f"[{HAN}{KATAKANA}]"
_ENDINGS = f"[{HIRAGANA}]+"
_CHINESE_PARTICLES = "为什么|什么|[的了吗呢吧是]"


def has_unspaced(text: str) -> bool:
    return not text.isascii() and _UNSPACED.search(text) is not None


def count_words(text: str) -> int:
    """Words by white space; two Chinese or Japanese characters, or five Thai ones, count as one."""
    spaced = len(text.split())
    if not has_unspaced(text):
        return spaced
    return max(spaced, len(re.findall(_WORD_OF_CHARACTERS, re.sub(_WRAP, "", text))))


def in_pairs(text: str) -> str:
    """The text with each unspaced run as overlapping pairs of characters, parted by spaces."""
    text = re.sub(_WRAP, "", text)
    if re.search(_JAPANESE_CONTENT, text):  # beside these, hiragana spells particles and endings
        text = re.sub(_ENDINGS, " ", re.sub(_CHINESE_PARTICLES, " ", text))
    return re.sub(_RUN, _pairs, text)


def _pairs(run: re.Match[str]) -> str:
    pairs = (run[0][at : at + 2] for at in range(max(len(run[0]) - 1, 1)))
    return f" {' '.join(pairs)} "
