"""Scripts that put no spaces between words, in which characters must stand in for them."""

import re

HAN = "\u3005\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
HIRAGANA, KATAKANA = "\u3041-\u309f", "\u30a1-\u30fa\u30fc-\u30ff\uff66-\uff9f"
SOUTHEAST_ASIAN = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17d3"  # Thai, Lao, Burmese and Khmer
UNSPACED = re.compile(f"[{HAN}{HIRAGANA}{KATAKANA}{SOUTHEAST_ASIAN}]")

_RUN = re.compile(f"([{HAN}]+|[{HIRAGANA}]+|[{KATAKANA}]+|[{SOUTHEAST_ASIAN}]+)")
_WORD_OF_CHARACTERS = re.compile(
    f"[{HAN}{HIRAGANA}{KATAKANA}]{{1,2}}|[{SOUTHEAST_ASIAN}]{{1,5}}"
    f"|[^\\W{HAN}{HIRAGANA}{KATAKANA}{SOUTHEAST_ASIAN}]+"
)
_WRAP = re.compile(f"(?<=[{HAN}{HIRAGANA}{KATAKANA}])\\s+(?=[{HAN}{HIRAGANA}{KATAKANA}])")
_JAPANESE_CONTENT = re.compile(f"[{HAN}{KATAKANA}]")
_ENDINGS = re.compile(f"[{HIRAGANA}]+")
_CHINESE_PARTICLES = re.compile("为什么|什么|[的了吗呢吧是]")


def count_words(text: str) -> int:
    """Words by white space; two Chinese or Japanese characters, or five Thai ones, count as one."""
    spaced = len(text.split())
    if text.isascii() or not UNSPACED.search(text):
        return spaced
    return max(spaced, len(_WORD_OF_CHARACTERS.findall(_WRAP.sub("", text))))


def in_pairs(text: str) -> str:
    """The text with each unspaced run as overlapping pairs of characters, parted by spaces."""
    text = _WRAP.sub("", text)
    if _JAPANESE_CONTENT.search(text):  # beside these, hiragana spells particles and endings
        text = _ENDINGS.sub(" ", _CHINESE_PARTICLES.sub(" ", text))
    return _RUN.sub(_pairs, text)


def _pairs(run: re.Match[str]) -> str:
    pairs = (run[0][at : at + 2] for at in range(max(len(run[0]) - 1, 1)))
    return f" {' '.join(pairs)} "
