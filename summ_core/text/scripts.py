"""The letters of each script. Where no spaces part the words, a dictionary does."""

import re

LOWER, UPPER = "a-zß-öø-ÿа-яё", "A-ZÀ-ÖØ-ÞА-ЯЁ"
HAN = "\u3005\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
HIRAGANA, KATAKANA = "\u3041-\u309f", "\u30a1-\u30fa\u30fc-\u30ff\uff66-\uff9f"
SOUTHEAST_ASIAN = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17d3"  # Thai, Lao, Burmese and Khmer

# These take long to compile and most texts never need them, so they stay strings until used.
UNSPACED = f"[{HAN}{HIRAGANA}{KATAKANA}{SOUTHEAST_ASIAN}]"
_UNSPACED = re.compile(UNSPACED)
_WORD_OF_CHARACTERS = (
    f"[{HAN}{HIRAGANA}{KATAKANA}]{{1,2}}|[{SOUTHEAST_ASIAN}]{{1,5}}"
    f"|[^\\W{HAN}{HIRAGANA}{KATAKANA}{SOUTHEAST_ASIAN}]+"
)
_WRAP = f"(?<=[{HAN}{HIRAGANA}{KATAKANA}])\\s+(?=[{HAN}{HIRAGANA}{KATAKANA}])"
_JAPANESE_CONTENT = f"[{HAN}{KATAKANA}]"
_PARTICLES = "为什么|什么|[的了吗呢吧是]"


def has_unspaced(text: str) -> bool:
    return not text.isascii() and _UNSPACED.search(text) is not None


def count_words(text: str) -> int:
    """Words by white space; two Chinese or Japanese characters, or five Thai ones, count as one."""
    spaced = len(text.split())
    if not has_unspaced(text):
        return spaced
    return max(spaced, len(re.findall(_WORD_OF_CHARACTERS, re.sub(_WRAP, "", text))))


def in_words(text: str) -> str:
    """The text with spaces round each word of an unspaced script, by ICU's dictionaries.

    These scripts have no stop words here, so their commonest particles are dropped.
    """
    from icu4py.breakers import WordBreaker

    def parted(run: re.Match[str]) -> str:
        words = (word for word in WordBreaker(run[0], "und") if not re.fullmatch(particle, word))
        return f" {' '.join(words)} "

    # Beside these, hiragana spells particles and endings.
    particle = _PARTICLES + f"|[{HIRAGANA}]+" * bool(re.search(_JAPANESE_CONTENT, text))
    return re.sub(f"{UNSPACED}+", parted, re.sub(_WRAP, "", text))
