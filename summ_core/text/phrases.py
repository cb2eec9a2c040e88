"""The noun phrases of some sentences, as far as they can be told without a tagger.

The cues are English. In other languages a phrase is any short run of content words.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from summ_core.text.scripts import has_unspaced
from summ_core.text.terms import is_stop_word, words_of

Phrase = tuple[str, ...]  # its words, as written

_LONGEST = 3  # words
_TOKEN = re.compile(r"[^\s,;:.!?()\[\]{}\"“”„«»—–/=<>|*…।]+|\S")
_PARTICIPLE_OR_ADVERB = re.compile(r"[a-z]{2,}(?:[^e]ed|[^bip]ly)")
_POSSESSIVE = re.compile("['’]s$")


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_ARTICLES = _words("the a an its their his her our your my")
_BEFORE_NOUNS = _ARTICLES | _words("of in on for with from by at each every no")
_BEFORE_VERBS = _words("to can could may might must will would not i you he she it we they who")
_AFTER_VERBS = _ARTICLES | _words("you him it us them me up out")
# Content words that name no subject: common verbs, numbers, times and the furniture of papers.
_FILLER = _words("""
saying told tell asked according including include includes like new make makes made making take
takes took taken give gives gave given go goes going went gone come comes came use uses using keep
keeps kept put see seen saw know known knew need needs want wants think thought found find show
shows shown began begin left held set become becomes became becoming look looks mean means please
enough two three four five six seven eight nine ten eleven twelve twenty hundred hundreds thousand
thousands million billion percent cent first second third last next half lot lots thing things way
ways kind sort part number example case time times fact day days week weeks month months year
years today yesterday tomorrow ago people person monday tuesday wednesday thursday friday saturday
sunday january february march april june july august september october november december dr et al
figure fig table section old back good best better big small large top past total different
various mm-hmm often away caught brought bought sold sent spent paid lost won ran fell rose broke
spoke stood died met led
definition lemma theorem proof
""")


def phrases_in(sentences: Sequence[str], languages: Sequence[str]) -> list[set[Phrase]]:
    """Each sentence's phrases. The more sentences, the better their verbs are known."""
    tokens = [[word.strip("'‘’-") for word in _TOKEN.findall(sentence)] for sentence in sentences]
    inside = {word for words in tokens for word in words[1:]}
    for words in tokens:  # an opening capital makes no name
        if words and words[0] not in inside and not is_name(words[:2]):
            words[0] = words[0].lower()
    verbs = _verbs(tokens)
    return [
        _unspaced_words(sentence, language)
        if has_unspaced(sentence)
        else {phrase for run in _runs(words, language, verbs) for phrase in _parts(run)}
        for sentence, words, language in zip(sentences, tokens, languages, strict=True)
    ]


def is_name(phrase: Sequence[str]) -> bool:
    return all(word[:1].isupper() for word in phrase)


def _verbs(sentences: Sequence[Sequence[str]]) -> set[str]:
    """The words that stand more often where a verb does than where a noun does."""
    votes: Counter[str] = Counter()
    for tokens in sentences:
        words = ["", *map(str.lower, tokens), ""]
        for before, word, after in zip(words, words[1:], words[2:], strict=False):
            if before in _BEFORE_NOUNS or after == "of":
                votes[word] -= 1
            elif before in _BEFORE_VERBS or after in _AFTER_VERBS:
                votes[word] += 1
    return {word for word, vote in votes.items() if vote > 0}


def _runs(words: Sequence[str], language: str, verbs: set[str]) -> Iterator[Phrase]:
    """Runs of content words. Those with a capital may be part of a name, as in "New York"."""

    def is_content(word: str) -> bool:
        plain = word.lower().replace("’", "'")
        is_symbol = len(word) < (
            2 if word.isupper() or not word.isascii() else 3
        )  # but "EU" is none
        if is_symbol or not word[0].isalpha() or is_stop_word(plain, language):
            return False
        if is_name([word]) or language != "en":
            return True
        return not (plain in verbs or plain in _FILLER or _PARTICIPLE_OR_ADVERB.fullmatch(plain))

    return (tuple(run) for content, run in groupby(words, is_content) if content)


def _parts(run: Phrase) -> Iterator[Phrase]:
    """A run's whole names, and its endings: the noun that heads a phrase comes last."""
    run = (*run[:-1], _POSSESSIVE.sub("", run[-1]))
    names = [tuple(words) for capital, words in groupby(run, lambda w: is_name([w])) if capital]
    starts = (at for at in range(len(run)) if at == 0 or not is_name(run[at - 1 : at + 1]))
    for phrase in (*names, *(run[start:] for start in starts)):
        if len(phrase) <= _LONGEST and not _FILLER.issuperset(map(str.lower, phrase)):
            yield phrase


def _unspaced_words(sentence: str, language: str) -> set[Phrase]:
    """A single character is mostly a particle, or a piece of a name that no dictionary has."""
    words = (word for word in words_of(sentence, language) if word[1:] and word[0].isalpha())
    return {(word,) for word in words if not is_stop_word(word, language)}
