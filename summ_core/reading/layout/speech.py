"""Cues to paragraphs. Who spoke, and when, is cited and never quoted."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from summ_core.reading.layout.blocks import Block, size_of, tidy
from summ_core.reading.layout.reasons import NOTICE, PROSE, SPEAKER
from summ_core.reading.layout.wraps import is_cut_short, is_finished

_PARAGRAPH = 120  # words, after which a monologue breaks at its next full stop
_UNSTOPPED = 20  # words, after which speech with no full stops breaks at its next cue
_INTERJECTION = 4  # words
_OPENING = re.compile(r"(?:The|This|There|They|We|It|Our|You|Please)\b")
_SOUND = r"\[[^\[\]]{1,40}\]|\([^().]{1,30}\)|[♪♫][^♪♫]*[♪♫]?"
_NOT_WORDS = (  # between a cue's sentences
    rf"^(?:{_SOUND})(?: (?=[^a-z])|$)|(?<=[.!?]) (?:{_SOUND})(?=$| [A-Z])"
    r"| ?(?:<This message was edited>|\(edited\))$"
)
_NOT_SAID = (  # what a chat program writes in a member's name
    r"(?i)<[^<>]{1,80}>|\w+(?: \w+)? (?:omitted|weggelassen|omitid[oa]|absente?)|null"
    r"|.{1,80} document omitted|\*\*\* .*|joined #\S+|\d+ repl(?:y|ies)|last reply .*|\(edited\)"
    r"|.{1,40} (?:created (?:this )?group|joined using|changed (?:the subject|this group))\b.*"
    r"|(?-i:(?:[A-Z]\w+ ){1,2}(?:added|removed) (?:you|[A-Z]\w+(?: [A-Z]\w+)?))|(?:\d+[hms] ?){2,}"
    r"|(?:this message was|you) deleted(?: this message)?\.?|diese nachricht wurde gelöscht\.?"
    r"|se eliminó este mensaje\.?|ce message a été supprimé\.?|missed \w+ call.*"
    r"|\S+ \(file attached\)|.{0,40}end-to-end encrypt.*|.{0,60}ende-zu-ende-verschlüsselt.*"
    r"|.{1,40} (?:started|stopped) transcription|reacted to .* with .{1,4}"
    r"|replying to \".*\"|transcribed by \S+|\w+day, [\w ,]{5,16} \d{4}"
)


@dataclass
class Cue:
    """A stretch of speech, or a message."""

    speaker: str
    time: str
    text: str
    new_turn: bool = False  # even if the speaker is the same, or has no name
    by_program: bool = False


def clock(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours}:{minutes:02}:{seconds % 60:02}" if hours else f"{minutes}:{seconds % 60:02}"


def is_not_said(text: str) -> bool:
    return re.fullmatch(_NOT_SAID, text) is not None


def spoken_blocks(cues: Sequence[Cue]) -> Iterator[Block]:
    """For each turn its speaker and time, set aside, and then its cues joined."""
    cues = _uninterrupted([cue for cue in cues if cue.text.strip()])
    stopped = (
        sum(bool(re.search(r"[.!?。！？](?!\w)|。", cue.text)) for cue in cues) > len(cues) / 10
    )
    # Cues that were cut from running speech often begin in lower case; whole remarks do not.
    running = any(not cue.text.lstrip()[0].isupper() or cue.text.isupper() for cue in cues)
    if stopped:
        _part_jottings(cues)
    turn: list[Cue] = []
    sounds: list[Block] = []
    words = 0
    for cue in cues:
        text = " ".join(tidy(cue.text).split())
        sounds += [Block(sound, NOTICE) for sound in re.findall(_NOT_WORDS, text)]
        text = re.sub(_NOT_WORDS, "", text)
        if cue.by_program or is_not_said(text):
            sounds.append(Block(text, NOTICE))
        elif text:
            if turn and _breaks(turn, cue, words, stopped, running):
                yield from [*_turn(turn), *sounds]
                turn, sounds, words = [], [], 0
            turn.append(Cue(cue.speaker, cue.time, text))
            words += size_of(text)
    yield from [*_turn(turn), *sounds]


def _uninterrupted(cues: list[Cue]) -> list[Cue]:
    """The cues with a listener's "Mm-hmm" moved past the sentence that it falls in."""
    for at in range(1, len(cues) - 1):
        before, cue, after = cues[at - 1 : at + 2]
        resumes = before.speaker == after.speaker != cue.speaker and not after.new_turn
        is_cut = not is_finished(before.text.strip()) and after.text.lstrip()[0].islower()
        if resumes and is_cut and size_of(cue.text) <= _INTERJECTION:
            cues[at : at + 2] = after, cue
    return cues


def _part_jottings(cues: list[Cue]) -> None:
    """What one person writes with no capital and no full stop is messages, not running speech."""
    for speaker, (first, *rest) in groupby(cues, lambda cue: cue.speaker):
        if speaker and rest and first.text.lstrip()[0].islower() and not is_finished(rest[-1].text):
            for cue in rest:
                cue.new_turn = True


def _breaks(turn: list[Cue], cue: Cue, words: int, stopped: bool, running: bool) -> bool:
    last, opening = turn[-1], cue.text.lstrip()
    if cue.new_turn or cue.speaker != last.speaker:
        return True
    if not stopped:
        return not running or words >= _UNSTOPPED
    if is_finished(last.text):
        return words >= _PARAGRAPH
    is_jotted = bool(cue.speaker) and not turn[1:] and last.text[0].islower()
    starts_anew = _OPENING.match(opening) or (is_jotted and opening[0].isupper())
    return bool(starts_anew) and last.text[-1].isalnum() and not is_cut_short(last.text)


def _turn(cues: list[Cue]) -> Iterator[Block]:
    text, places = "", []
    for cue in cues:
        if text.endswith(("...", "…")) and cue.text.startswith(("...", "…")):  # a subtitle runs on
            text, cue.text = text.rstrip(".… "), cue.text.lstrip(".… ")
        if text and not "\u2e80" <= min(text[-1], cue.text[:1]) <= "\u9fff":
            text += " "
        places.append((len(text), ", ".join(filter(None, (cue.speaker, cue.time)))))
        text += cue.text
    if places:
        yield Block(places[0][1], SPEAKER)
        yield Block(text, PROSE, tuple(places))
