"""The speaker and the time with which a line of a transcript or a chat begins."""

import re
from typing import NamedTuple

from summ_core.reading.layout.speech import clock

CLOCK = r"\d{1,3}:\d{1,2}:\d{1,2}(?:[.,:]\d{1,3})?|\d{1,3}:\d\d(?:[.,]\d{1,3})?"
_DAY = (
    r"\d{1,4}[./-](?:\d\d?|[A-Za-z]{3})[./-]\d{1,4}|\d\d?/\d\d?|Today|Yesterday"
    r"|(?:[A-Z][a-z]{2,8} \d\d?,?|\d\d? [A-Z][a-z]{2,8}) \d{4}"
)
_DATE = rf"(?:{_DAY})(?:(?:,| at)?\s|T)"
_TIME = (
    rf"(?P<time>(?P<day>{_DATE})?(?P<clock>{CLOCK})Z?(?P<half>\s?[AaPp]\.?\s?[Mm]\b\.?)?+"
    rf"(?P<day_after>, (?:{_DAY}))?)(?:\s*(?:-->|[-–,])\s*(?:{CLOCK}))?"
)
_STAMP = rf"[\[(#]?{_TIME}(?:-\d#|[\])])?"
_TITLE = r"(?:(?:Mr|Mrs|Ms|Dr|Prof|MR|MRS|MS|DR)\. )?"
_NAME = rf"{_TITLE}[^\W\d][\w'’.-]*(?:,? [\w'’.-]+){{0,3}}?(?: \([^()]{{1,30}}\))?"
_SPEAKER = rf"(?:\[|\*\*)?(?P<name>{_NAME})(?:\]|\*\*)?"
_SAYS = rf"{_SPEAKER}\s?[:：](?:\*\*)?(?:\s+|$)"
_FORMS = (
    rf"{_STAMP}\s+From\s+(?P<chatter>.{{1,40}}?)(?:\s+[Tt]o\s+[^:]{{1,60}}?)?\s*:\s*",  # Zoom
    rf"{_STAMP}\s+<(?P<chatter>[^<>]{{1,30}})>\s*",  # IRC
    rf"(?=.{{0,15}}(?:{_DAY})){_STAMP}\s*[-–:]?\s+(?P<chatter>[^:]{{1,40}}):(?:\s+|$)",  # WhatsApp
    rf"{_STAMP}\s*[-–|]?\s*{_SAYS}",
    rf"{_STAMP}(?:\s*[-–|:]\s+|\s+|$)",
    rf"{_SPEAKER},?(?:\s*[-–—|•:])?\s*(?<!\d){_STAMP}(?::\s+|:?$)",  # Teams, Otter
    rf"{_SPEAKER}:?\s*(?=[\[(]){_STAMP}:?\s+",
    rf"(?:>> ?)?{_SAYS}",
)
# With no colon or bracket to mark the name, these count only if nearly every time has them.
_LOOSE_FORMS = (rf"{_STAMP}\s*[-–|]?\s+{_SPEAKER}(?:$|\s*[\t|]\s*)", rf"{_SPEAKER}\s+{_STAMP}\s+")
HINT = re.compile(r"(?m)^[^\n:：]{0,70}[:：]")


class Stamp(NamedTuple):
    speaker: str
    time: str
    rest: str
    is_message: bool


def speaker_of(line: str) -> tuple[str, str]:
    """The name before a colon, if there is one, and the rest of the line."""
    found = re.match(_SAYS, line)
    return (found["name"], line[found.end() :]) if found and _is_name(found["name"]) else ("", line)


def is_bare_name(line: str) -> bool:
    return re.fullmatch(_NAME, line) is not None and _is_name(line)


def stamps_in(lines: list[str]) -> dict[str, Stamp]:
    hinted = [line for line in lines if HINT.match(line)]
    stamps, loose = (
        {line: found for line in hinted if (found := _stamp(line, forms))}
        for forms in (_FORMS, _LOOSE_FORMS)
    )
    timed = [line for line, stamp in (stamps | loose).items() if stamp.time]
    unnamed = [line for line in loose if line not in stamps or not stamps[line].speaker]
    recur = len({stamp.speaker for stamp in loose.values()}) < len(loose)
    are_names = recur or not any(stamp.rest for stamp in loose.values())
    return stamps | loose if are_names and len(unnamed) > 0.8 * len(timed) else stamps


def _stamp(line: str, forms: tuple[str, ...]) -> Stamp | None:
    for found in filter(None, (re.match(form, line) for form in forms)):
        parts = found.groupdict()
        if parts.get("name") and not _is_name(parts["name"]):
            continue
        is_message = any(map(parts.get, ("chatter", "day", "day_after", "half")))
        time = parts.get("time") or ""
        if time and not is_message:
            time = _shortened(parts["clock"])
        speaker = (parts.get("name") or parts.get("chatter") or "").strip("~ \u202f")
        return Stamp(speaker, " ".join(time.split()), line[found.end() :], is_message)
    return None


def _is_name(text: str) -> bool:
    words = text.partition(" (")[0].split()
    return len(words) == 1 or not (words[0][0].islower() or words[-1][0].islower())


def _shortened(time: str) -> str:
    """ "00:01:19.500" as "1:19"."""
    numbers = [0, *map(int, re.split("[.,]", time)[0].split(":")[:3])]
    return clock(3600 * numbers[-3] + 60 * numbers[-2] + numbers[-1])
