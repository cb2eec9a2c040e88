"""Where sentencex errs: the stops at which it should not cut, and those that it passes over."""

import re
from collections.abc import Iterator
from functools import cache

from summ_core.reading.layout.markers import says_something
from summ_core.reading.layout.wraps import BULLETS, EMOJI
from summ_core.text import abbreviations
from summ_core.text.scripts import LOWER, UPPER
from summ_core.text.stop_words import STOP_WORDS

_CLOSERS = "[\"'”’“»«)\\]]*"
_OPENERS = "\"'“‘«„¿¡(["
_EMOJI = rf"(?:[{EMOJI}][\ufe0f\u200d]*)"
_BRACKETED_MARK = (
    r"\[(?:[\d,;–\- ]+|[A-Za-z]{1,2}|\^[\w-]+|[^\W\d]+ ?\d+|[^\W\d_][^\[\].,\d]{2,30})\]"
)
_RAISED_MARK = r"(?:[⁰¹²³⁴-⁹⁽*†‡][⁰¹²³⁴-⁹⁻⁾,–*†‡§-]*|\^\d[\d,]*| [⁰¹²³⁴-⁹]+(?!\S))"
_BARE_MARK = r"\(?\d{1,3}(?:[,–-] ?\d{1,3})*\)?"

# What follows a stop and still belongs to its sentence.
_TRAILER = re.compile(
    rf"(?:{_BRACKETED_MARK}(?:\s?:\s?(?:pp?\. ?)?\d+(?:[–-]\d+)?)?"
    rf"|{_RAISED_MARK}|\(\d[\d,–-]{{0,9}}\)|[)\ufe0f]"
    rf"|\s*(?:\[[\d,;–\- ]+\]|{_EMOJI}|https?://\S+|[:;]-?[()DP](?!\S))"
    r"|(?:\s+[#@]\w+)+(?=\s*$|\s+https?:))+"
)
# sentencex needs no help between a whole word and a capital, after a quotation or inside a word.
_DOUBTFUL_STOP = re.compile(
    r"\.(?!(?:(?<=[a-z]{5}.)|(?<= [a-z]{4}.)) [A-Z]|[\"”]?$|[\"”] |[a-z.,])"
)
_STOP_BEFORE_MARK = re.compile(rf"[.!?]{_CLOSERS}(?=[\[⁰¹²³⁴-⁹⁽*†‡^])")
GLUED = re.compile(  # "…ends.Next begins…"
    rf"[.!?](?<=[{LOWER}0-9)%]{{2}}.)[\"”]?(?=[{UPPER}][{LOWER}]+\b[ ,'’]|[AI] |L['’])"
)
_NUMBERED = re.compile(  # "…winter.2,3 Mites…", in which the numbers were once raised
    rf"[.!?](?:(?<=[^\W\d]{{2}}.)|(?<=[)%”\"].)|(?<=\b[12]\d{{3}}.))[\"”’)]?{_BARE_MARK}(?=\s)"
)
_BEFORE_CITED_SUBJECT = re.compile(r"\.(?<=[a-z]{3}\.)(?= \[[\d, ]+\] [a-z])")  # "…rose. [3] shows"
_BRACKETED_SENTENCE = re.compile(r"[.!?][\"”’]?[)\]](?=\s)")
_HAS_EMOJI = re.compile(
    f"[:;{EMOJI}](?:(?<![:;])|//|-?[()])"
)  # or a link; far quicker than the next
_AFTER_EMOJI = re.compile(rf"(?:{_EMOJI}|https?://\S+|[:;]-?[()])(?=\s)")
_SHORT_WORD = re.compile(
    r"\.(?:(?<=[\s.°/\d][A-Za-z]\.)|(?<=\s(?:no|Co|St)\.)|(?<=\s(?:Inc|Ltd|etc)\.)|(?<=\sCorp\.))(?=\s)"
)
_TWO_LETTERS = re.compile(r"\b[A-Z],? (?:and|or) [A-Z]\.$")  # "A and B."
_BEFORE_SUBJECT = re.compile(r"\.(?= [A-Z][a-z]+ [a-z])")
_GOES_ON = re.compile(
    r"\s{0,3}[,;:](?!-?[()DP])|[-–ºª]"  # no sentence begins with these
    r"|(?<=\.)[A-Z]\.|(?<=\.['’])s\b|(?<=\])(?:\)|\s*\.)"  # "Ph.D.", "Def.'s", "[3])"
    r"|(?i:(?<=\b[ap]\.m\.)\s+"
    r"(?:(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day\b|Eastern|Central|Pacific))"
    r"|(?<=\b[ap]\.m\.)\s+(?:\(?[A-Z]{1,4}T\b|\(?UTC|[a-z])|(?<=\bet al\.)\s+[(\[\da-z]"
    r"|(?<=」)\s*[とっ]|(?<=[!?][\"”])\s+[A-Z]\w+ (?:asked|said|cried|shouted|replied)\b[.,]"
)
_TIME_ZONE = re.compile(r"(?<=\b[ap]\.m\.)\s+\(?(?:[A-Z]\w+ ){1,4}[Tt]ime\b")
_NUMBER_OF_A_PART = re.compile(r"\s*(?:[§¶]|\d+(?:[,.;)](?!\d)|d\b|\())")  # "Sch. 2,", "So. 2d"
_NEXT_WORDS = re.compile(rf"\s*[{re.escape(_OPENERS)}]*([^\W_]+)(\S*)\s*(\S*)")
PLAIN_END = re.compile(
    r"(?:(?<=[a-z]{6}\.)|(?<= [a-z]{5}\.)) [A-Z]"
)  # too long for an abbreviation
_DOTTED = re.compile(r"(?:[^\W\d]{1,2}\.-?)+[^\W\d]{1,3}")
_ROMAN = re.compile(r"[IVX]{1,5}")
_LOOK_BACK = 40  # characters, which hold the two words before a stop


def missed_ends(text: str, language: str) -> Iterator[int]:
    """The offsets after stops that end a sentence, though sentencex may not think so."""
    # A search for one character is several times as quick as one for any of three.
    for stop in _DOUBTFUL_STOP.finditer(text.replace("!", ".").replace("?", ".")):
        if end := _end_at(text, stop.start(), language):
            yield end
    if (":" in text or ";" in text or not text.isascii()) and _HAS_EMOJI.search(text):
        for found in _AFTER_EMOJI.finditer(text):
            clause = re.split("[.!?]", text[max(found.start() - _LOOK_BACK, 0) : found.start()])[-1]
            is_marker = found.start() == 0 and says_something(found[0])
            if not is_marker and len(clause.split()) != 1 and _opens_sentence(text, found.end()):
                yield found.end()


def _end_at(text: str, stop: int, language: str) -> int:
    """Where the sentence with a stop at this offset ends, or 0 if sentencex is to judge."""
    if found := GLUED.match(text, stop) or _BEFORE_CITED_SUBJECT.match(text, stop):
        return found.end()
    if found := _STOP_BEFORE_MARK.match(text, stop):
        end = past_trailer(text, found.end())
        if end > found.end() and _opens_sentence(text, end):
            return end
    if (found := _NUMBERED.match(text, stop)) and _opens_sentence(text, found.end()):
        is_abbreviation = _words_before(text, stop + 1)[1].lower() in abbreviations.BEFORE_NUMBERS
        return 0 if is_abbreviation else found.end()
    if (found := _BRACKETED_SENTENCE.match(text, stop)) and _opens_sentence(text, found.end()):
        return found.end() if _is_set_apart(text, found.end()) else 0
    if language != "en":
        return 0
    if _SHORT_WORD.match(text, stop):
        return stop + 1 if _short_word_ends(text, stop + 1) else 0
    if _BEFORE_SUBJECT.match(text, stop):
        town, word = _words_before(text, stop + 1)
        return stop + 1 if word in abbreviations.STATES and town.endswith(",") else 0
    return 0


def past_trailer(text: str, stop: int) -> int:
    """The offset after the citation marks, emoji, links and hashtags that follow a stop."""
    found = _TRAILER.match(text, stop)
    if not found:
        return stop
    # In "It rose. [12] shows why" the mark is the next sentence's subject.
    is_subject = (
        found[0][0] == " " and found[0][-1] == "]" and _next_word(text, found.end()).islower()
    )
    return stop if is_subject else found.end()


def is_false_end(text: str, cut: int, language: str) -> bool:
    """Whether the sentence goes on after `cut`, which has no white space before it."""
    if _GOES_ON.match(text, cut):
        return True
    following, start = _next_word(text, cut), text[cut : cut + _LOOK_BACK].lstrip()[:1]
    if text[cut - 1] != ".":
        is_year = text[cut - 5 : cut - 1].isdigit()  # "Ltd. [1990] 1 W.L.R. 12"
        goes_on = following.islower() or (is_year and following.isdigit())
        is_unstopped = text[cut - 1] == ":" or text[cut - 1].isalpha()  # before a bullet
        return (text[cut - 1] == "]" and goes_on) or (is_unstopped and start in tuple(BULLETS))
    before, word = _words_before(text, cut)
    if not _never_ending(language).isdisjoint((word, before + word)):  # "z. B." is "z.B."
        return not (word == "St" and before.istitle() and _is_function_word(following, language))
    if _is_function_word(following, language) and following[0].isupper():
        return language == "de" and word.isdigit() and before.lower() in abbreviations.DE_ARTICLES
    if _TIME_ZONE.match(text, cut):
        return True
    if word.isdigit() or _ROMAN.fullmatch(word):
        if language in abbreviations.DOTTED_ORDINALS and _is_ordinal(word, following, language):
            return before not in abbreviations.DE_NUMBERED or not following[:1].isupper()
        if word.isdigit():
            return False
    is_short = len(word) == 1 or _DOTTED.fullmatch(word) is not None
    if following[:1].isdigit() or start in ("§", "¶"):
        is_listed = word.lower() in abbreviations.BEFORE_NUMBERS or word in abbreviations.LEGAL
        is_part = len(word) <= 5 and word.istitle() and _NUMBER_OF_A_PART.match(text, cut)
        return is_short or is_listed or bool(is_part) or _may_be_cut_short(word, 3, language)
    if following.islower():
        is_cased = not text[max(cut - 400, 0) : cut].islower()
        is_listed = word.lower() in abbreviations.NOT_WORDS or word in abbreviations.LEGAL
        return is_short or is_listed or (is_cased and _may_be_cut_short(word, 4, language))
    if is_short and "-" in word:  # "J.-P. Morel"
        return True
    is_cited = len(following) == 1 or following.lower() in abbreviations.BEFORE_NUMBERS
    leads_on = is_cited and text[cut : cut + _LOOK_BACK].lstrip()[len(following) :].startswith(".")
    is_law = word in abbreviations.LEGAL or (word in abbreviations.STATES and before[-1:] != ",")
    return is_law or (leads_on and (is_short or word.lower() in abbreviations.BEFORE_NUMBERS))


def _may_be_cut_short(word: str, longest: int, language: str) -> bool:
    """Other languages have too many abbreviations to list, and nearly all are short."""
    if language == "en":
        return word.isalpha() and not word.isupper() and set(word.lower()).isdisjoint("aeiouy")
    return len(word) <= longest and word not in STOP_WORDS.get(language, ())


def _is_ordinal(number: str, following: str, language: str) -> bool:
    if not following[:1].isupper():
        return len(number) <= 3 or following.islower()
    return len(number.strip("IVX")) <= 3 and language in abbreviations.ORDINALS_BEFORE_CAPITALS


def _short_word_ends(text: str, stop: int) -> bool:
    """ "…plan B. Nobody came" and "…in the U.S. Buyers left", but not "Alan B. Crewe"."""
    found = _NEXT_WORDS.match(text, stop)
    if not found or not found[1][0].isupper() or found[2].startswith("."):
        return False
    (before, word), (following, _, third) = _words_before(text, stop), found.groups()
    if word in ("no", "x", "y", "z") or _is_function_word(following, "en"):
        return not before.istitle() or len(word) > 1 or before.lower() in abbreviations.LETTERED
    if len(word) == 1 or word[0] == "°" or word[0].isdigit() or "/" in word:
        is_label = before.lower() in abbreviations.LETTERED or before[-1:].isdigit()
        return is_label or len(word) > 1 or bool(_TWO_LETTERS.search(text, max(stop - 10, 0), stop))
    is_name = following in abbreviations.INSTITUTIONS or following.isupper() or third[:1].isupper()
    so_far = text[max(stop - 80, 0) : stop].rpartition(". ")[2]
    if is_name or not third or len(so_far.split(maxsplit=4)) < 4:
        return False
    if word in ("U.S", "U.K", "U.S.A", "U.N", "E.U", "U.A.E", "U.S.S.R"):
        return before == "the"
    return word in ("D.C", "L.A", "N.Y", "etc", "Inc", "Ltd", "Corp", "Co")


def _is_set_apart(text: str, end: int) -> bool:
    """Whether the bracket that closes at `end` opened after a stop, as a sentence of its own."""
    opening = text.rfind("(" if text[end - 1] == ")" else "[", max(end - 1000, 0), end)
    before = text[max(opening - 6, 0) : opening].rstrip(' "”’)]')
    return opening >= 0 and before[-1:] in ".!?" and _opens_sentence(text, opening)


def _words_before(text: str, stop: int) -> tuple[str, str]:
    """The two words before a full stop, the last without its bracket or elided article."""
    words = ["", "", *text[max(stop - _LOOK_BACK, 0) : stop - 1].split()]
    return words[-2], words[-1].replace("’", "'").rpartition("'")[2].lstrip(_OPENERS)


def _next_word(text: str, at: int) -> str:
    found = _NEXT_WORDS.match(text, at, at + _LOOK_BACK)
    return found[1] if found else ""


def _opens_sentence(text: str, at: int) -> bool:
    return _next_word(text, at)[:1].isupper()


def _is_function_word(word: str, language: str) -> bool:
    """One that no name begins with, so that its capital can only mark a new sentence."""
    word = word.lower()
    is_known = word in STOP_WORDS.get(language, ()) or word in abbreviations.OPENERS
    return is_known and len(word) > 1 and word not in ("no", "may", "will")


@cache
def _never_ending(language: str) -> frozenset[str]:
    titles = f"{abbreviations.TITLES} {abbreviations.NEVER_LAST.get(language, '')}"
    return frozenset(titles.split())
