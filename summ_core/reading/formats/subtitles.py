"""Subtitles and captions: VTT, SRT, ASS and TTML, through pysubs2."""

import html
import re
import warnings
from collections import Counter
from collections.abc import Iterator
from typing import Any

import pysubs2

from summ_core.reading import limits
from summ_core.reading.document import Document
from summ_core.reading.layout.compose import compose
from summ_core.reading.layout.markup import TAG
from summ_core.reading.layout.speech import Cue, clock, spoken_blocks
from summ_core.reading.layout.stamps import speaker_of
from summ_core.reading.open_file import OpenFile
from summ_core.support.errors import InputError

# pysubs2 takes a VTT cue's identifier, and a note, for the words of the cue above.
_NOT_A_CUE = re.compile(r"(?m)^\n(?:(?:NOTE|STYLE|REGION)\b.*\n(?:.+\n)*|(?!.*-->).+\n(?=.*-->))")
# It also drops a last line such as "1974", as the next cue's number, unless there is another.
_TIMING = re.compile(r"(?m)^[\d:.,]+ *-->")
_TAG = re.compile(rf"{TAG}|<v[ .][^<>]*>|<[\d:]+[.,]\d+>")  # a voice or a time, too
_VOICE = re.compile(r"<v(?:\.[^\s>]+)*\s+([^>]+)>")
_LABELLED = re.compile(r"([^:]{1,60}): (.*)")
_NEW_VOICE = re.compile(r">>\s*|[-–—]\s*(?=[^\d\s])")

# It warns of the times within YouTube's lines. Cues that are really damaged are reported below.
warnings.filterwarnings("ignore", module="pysubs2")


def read_subtitles(opened: OpenFile) -> list[Document]:
    text = opened.one_text().lstrip()
    if text.startswith("WEBVTT"):
        text = _TIMING.sub(r"0\n\g<0>", _NOT_A_CUE.sub("\n", text + "\n"))
    if _TIMING.search(text):
        text += "\n\n0\n"
    try:
        events = pysubs2.SSAFile.from_string(text, keep_html_tags=True)
    except (pysubs2.Pysubs2Error, ValueError, KeyError, IndexError, SyntaxError) as error:
        raise InputError(f"{opened.name} is damaged: it holds no timed cues.") from error
    if damaged := sum("-->" in event.text for event in events):
        opened.problems.append(
            f"{opened.name} has cues with damaged times, read as words: {damaged}."
        )
    limits.check(opened.name, len(events), limits.SENTENCES, "sentences")
    return [compose(opened.name, spoken_blocks(_named(list(_lines(events)))))]


def _lines(events: Any) -> Iterator[Cue]:
    """Each line once: rolling captions show it again above the next."""
    shown: list[tuple[str, str]] = []
    for event in (event for event in events if not event.is_comment):
        voice, cues = event.name, []
        for line in event.plaintext.split("\n"):
            voice = (
                " ".join(html.unescape(found[1]).split())
                if (found := _VOICE.search(line))
                else voice
            )
            if words := html.unescape(_TAG.sub("", line)).strip():
                cues.append(Cue(voice, clock(event.start // 1000), words))
        lines = [(cue.speaker, cue.text) for cue in cues]
        again = max(n for n in range(len(lines) + 1) if n == 0 or lines[:n] == shown[-n:])
        yield from cues[again:]
        shown = lines or shown


def _named(cues: list[Cue]) -> list[Cue]:
    """The cues with "Ana: ", ">>" and a dialogue's dashes taken as changes of speaker."""
    for cue in cues:
        if mark := _NEW_VOICE.match(cue.text):
            cue.text, cue.new_turn = cue.text[mark.end() :], True
    labelled = [(cue, _LABELLED.match(cue.text)) for cue in cues]
    if len(cues) > 2 and all(
        found for _, found in labelled
    ):  # Zoom's are whatever its users called themselves
        return [Cue(found[1], cue.time, found[2]) for cue, found in labelled if found]
    counts = Counter(speaker_of(cue.text)[0] for cue in cues)
    are_named = counts[""] < 0.75 * len(cues)
    speaker = ""
    for cue in cues:
        name, rest = speaker_of(cue.text)
        if name and not cue.speaker and (are_named or name.isupper() or counts[name] > 1):
            speaker, cue.text = name, rest
        elif cue.new_turn:
            speaker = ""
        cue.speaker = cue.speaker or speaker
    return cues
