"""The date that a source states, in ISO form, so that dates sort as strings."""

import re
from collections.abc import Sequence
from datetime import UTC, date, datetime
from functools import cache

_MONTHS = (  # in English, German, French, Spanish, Portuguese, Italian and Dutch
    "jan|jän|ene|gen",
    "feb|f[eé]v",
    "mar|mär|maa",
    "apr|avr|abr",
    "ma[iy]|mag|mei",
    "jun|juin|giu",
    "jul|juil|lug",
    "aug|ao[uû]|ago",
    "se[pt]",
    "o[ckut]t",
    "nov",
    "d[eéi][cz]",
)
_YEAR, _DAY = r"(?P<year>(?:1[6-9]|20)\d\d)", r"(?P<day>\d\d?)(?:st|nd|rd|th|er|\.)?"
_MONTH = rf"(?P<month>(?:{'|'.join(_MONTHS)})[^\W\d]{{0,7}})\.?"
_FULL_DATES = (
    rf"{_YEAR}[-/._年](?P<month>\d\d?)[-/._月](?P<day>\d\d?)",
    rf"{_YEAR}(?P<month>[01]\d)(?P<day>[0-3]\d)",
    rf"{_DAY}[ -](?:de |of )?\b{_MONTH},?[ -](?:de )?{_YEAR}",
    rf"\b{_MONTH} {_DAY},? {_YEAR}",
    rf"{_YEAR} {_MONTH} {_DAY}",
    rf"(?P<day>\d\d?)\.(?P<month>\d\d?)\.{_YEAR}",
    # 01/02/2024 is two different days, so it is read only where one number is over 12.
    rf"(?P<day>1[3-9]|[23]\d)/(?P<month>\d\d?)/{_YEAR}",
    rf"(?P<month>\d\d?)/(?P<day>1[3-9]|[23]\d)/{_YEAR}",
)
_PARTIAL_DATES = (
    rf"^{_YEAR}[-/](?P<month>\d\d?)/*$",
    rf"^{_YEAR} {_MONTH}",
    rf"^{_MONTH} {_YEAR}$",
    rf"^{_YEAR}(?:/*| .*)$",
)
_DAY_FIRST = rf"(?P<day>\d\d?)[-/](?P<month>\d\d?)[-/]{_YEAR}"
_MONTH_FIRST = rf"(?P<month>\d\d?)[-/](?P<day>\d\d?)[-/]{_YEAR}"
_FOUR_DIGITS = re.compile(r"[12]\d\d\d")
_DATELINE = 70  # characters: a place, an agency and a date
_HEAD_LINES = 4  # a title, a byline and the like may stand above the date


def iso_date(field: str) -> str:
    """The date in a field that is meant to hold one, to the day, the month or the year."""
    if re.fullmatch(r"1\d{9}(?:\d{3})?", field):  # seconds or milliseconds since 1970
        return datetime.fromtimestamp(int(field[:10]), UTC).date().isoformat()
    return _first(field.strip()[:_DATELINE], _FULL_DATES + _PARTIAL_DATES)


def iso_dates(column: Sequence[str]) -> list[str]:
    """The dates in a column, where one such as 25/03/2024 shows which day 01/02/2024 is."""
    day_first = {cell for cell in column if _first(cell, (_DAY_FIRST,))}
    month_first = {cell for cell in column if _first(cell, (_MONTH_FIRST,))}
    if day_first > month_first:  # it reads every date that the other order does, and more
        return [iso_date(cell) or _first(cell, (_DAY_FIRST,)) for cell in column]
    if month_first > day_first:
        return [iso_date(cell) or _first(cell, (_MONTH_FIRST,)) for cell in column]
    return [*map(iso_date, column)]


def stated_date(name: str, text: str) -> str:
    """The date in a dateline or on a line of its own above the text, or else in the file's name."""
    for line in re.findall(r"\S.*", text[:1000])[:_HEAD_LINES]:
        if not _FOUR_DIGITS.search(line, 0, _DATELINE + 3):
            continue
        dateline, *rest = re.split(r" (?:[–—-]|--) |—", line[: _DATELINE + 3], maxsplit=1)
        is_sentence = not rest and (len(line) > _DATELINE or line.rstrip().endswith("."))
        if not is_sentence and (found := _first(dateline, _FULL_DATES)):
            return found
    return _first(name.rpartition("/")[2], _FULL_DATES)


def _first(text: str, forms: tuple[str, ...]) -> str:
    if not _FOUR_DIGITS.search(text):  # which spares most texts the compiling of the forms
        return ""
    for form in forms:
        if found := _compiled(form).search(text):
            parts = found.groupdict()
            month, day = parts.get("month"), parts.get("day")
            try:
                whole = date(int(parts["year"]), _month(month or "1"), int(day or 1)).isoformat()
            except ValueError:
                continue
            return whole if day else whole[:7] if month else whole[:4]
    return ""


@cache
def _compiled(form: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\d){form}(?!\d)", re.IGNORECASE)


def _month(name: str) -> int:
    named = (n for n, starts in enumerate(_MONTHS, 1) if re.match(starts, name, re.IGNORECASE))
    return int(name) if name.isdigit() else next(named)
