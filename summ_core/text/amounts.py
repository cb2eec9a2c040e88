"""The numbers and dates that a sentence states, each the same however it is written."""

import re
from typing import NamedTuple

from summ_core.reading.document import Span

_UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
_UNITS += " fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_VALUES = {word: value for value, word in enumerate(_UNITS.split())}
_VALUES |= {word: 10 * tens for tens, word in enumerate(_TENS.split(), start=2)}
_VALUES |= {word: value for value, word in enumerate(_ORDINALS.split(), start=1)} | {"twice": 2}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1e3, "million": 1e6, "billion": 1e9}
_SCALES |= {"trillion": 1e12, "bn": 1e9}
_MONEY_SCALES = {"k": 1e3, "m": 1e6, "b": 1e9}
_MONTHS = "January February March April May June July August September October November December"
_WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"

_NUMBER = re.compile(
    r"(?P<bound>[<>≤≥±]=? ?)?(?:(?<![\w.,%)])(?<!\d )(?P<minus>[-−–]|minus )|(?<![A-Za-z\d.,]))"
    r"(?P<currency>[$€£¥₹] ?)?(?P<root>√)?"
    r"(?P<digits>(?:\d+|(?=\.\d))(?:[.,:]\d+|[\u202f\xa0]\d{3}\b)*"
    rf"|\b(?:{'|'.join(_VALUES)})(?:[- ](?:{'|'.join(_UNITS.split()[1:10])}))?\b"
    rf"|\ba(?= (?:{'|'.join(_SCALES)})\b))"
    r"(?P<power>⁻?[⁰¹²³⁴-⁹]+|[¼-¾])?(?:(?:st|nd|rd|th)\b)?"
    rf"(?:[- ]?(?P<scale>{'|'.join(_SCALES)}|(?(currency)[kmb]|bn))\b)?"
    r"(?P<percent> ?%| per ?cent\b)?",
    re.IGNORECASE,
)
_DATE = re.compile(
    rf"\b(?:(?P<weekday>{_WEEKDAYS.replace(' ', '|')})"
    rf"|(?!^May [a-zI])(?:{_MONTHS.replace(' ', '|')})"
    rf"|(?:{'|'.join(month[:3] for month in _MONTHS.split())}|Sept)(?=\.? \d))\b"
)
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:[,\u202f\xa0]\d{3})+(?:\.\d+)?")
_BOUND_IN_WORDS = re.compile(
    r"(?i)\b(?:(more than|over|above|at least)|less than|fewer than|under|below|at most|up to) $"
)
_BOUNDS = {"≤": "<", "≥": ">"}


class Amount(NamedTuple):
    """`kind` is "number", "year", "month" or "weekday". The unit is a currency or "%"."""

    span: Span
    value: str
    kind: str
    unit: str = ""
    bound: str = ""  # "<", ">" or "±"
    has_sign: bool = False  # whether the bound is written as one
    is_idiom: bool = False  # "one of them" and "at first" count nothing

    def agrees_with(self, other: "Amount") -> bool:
        """Whether they are the same. One may leave out a unit, or the words of a bound."""
        pairs = ((self.unit, other.unit), (self.bound, other.bound))
        clashes = any(own and theirs and own != theirs for own, theirs in pairs)
        loses_sign = (self.has_sign or other.has_sign) and self.bound != other.bound
        return self.value == other.value and not (clashes or loses_sign)


def amounts_in(text: str) -> list[Amount]:
    dates = (
        Amount(found.span(), found[0][:3], "weekday" if found["weekday"] else "month")
        for found in _DATE.finditer(text)
    )
    return sorted([*map(_number, _NUMBER.finditer(text)), *dates])


def _number(found: re.Match[str]) -> Amount:
    sign, digits = (found["bound"] or "")[:1], found["digits"].lower()
    bound = _BOUNDS.get(sign, sign)
    if words := _BOUND_IN_WORDS.search(found.string, max(found.start() - 12, 0), found.start()):
        bound = ">" if words[1] else "<"
    unit = (found["currency"] or "")[:1] or ("%" if found["percent"] else "")
    is_year = re.fullmatch(r"1[5-9]\d\d|20\d\d", found[0])
    is_idiom = found[0].lower() in ("one", "first", "second")
    value = ("-" if found["minus"] else "") + (found["root"] or "")
    value += _value(digits, (found["scale"] or "").lower()) + (found["power"] or "")
    # A currency is no part of what is shown as the number, unless a sign stands before it.
    start = found.start() if sign or found["minus"] or found["root"] else found.start("digits")
    kind = "year" if is_year else "number"
    return Amount((start, found.end()), value, kind, unit, bound, bool(sign), is_idiom)


def _value(digits: str, scale: str) -> str:
    """The same for "2,300" and "2300", "twelve" and "12", or "1.2 bn" and "1,200 million"."""
    if digits[0].isalpha():
        digits = str(sum(_VALUES.get(word, 1) for word in re.split("[- ]", digits)))
    elif _THOUSANDS.fullmatch(digits):
        digits = re.sub(r"[,\s]", "", digits)
    digits = digits.removesuffix(":00")
    if not re.fullmatch(r"\d*[.,]?\d+", digits):  # a time, a date or a version
        return digits
    return f"{float(digits.replace(',', '.')) * (_SCALES | _MONEY_SCALES).get(scale, 1):.15g}"
