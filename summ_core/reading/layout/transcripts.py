"""Transcripts and chats, told by the speakers and times that begin their lines."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from summ_core.reading.layout.blocks import Block
from summ_core.reading.layout.reasons import NOTICE, PROSE
from summ_core.reading.layout.speech import Cue, is_not_said, spoken_blocks
from summ_core.reading.layout.stamps import CLOCK, HINT, Stamp, is_bare_name, stamps_in
from summ_core.reading.layout.wraps import is_finished, split_paragraphs

_FEWEST_TURNS = 3
_LONGEST_TURN = 30  # lines, on average; times that are rarer than this are not a transcript's


def transcript_of(blocks: Sequence[Block]) -> list[Block]:
    """The blocks as turns of speech, or none if they are not a transcript."""
    if sum(block.text.count(":") + block.text.count("：") for block in blocks) < 2:
        return []
    blocks = [*map(_with_a_time_a_line, blocks)]
    plain = [block.text for block in blocks if block.reason in ("", PROSE)]
    if not _may_be_turns([hint for text in plain for hint in HINT.findall(text)]):
        return []
    lines = [line.strip() for text in plain for line in text.split("\n")]
    stamps = stamps_in(lines)
    timed = [stamps[line] for line in lines if line in stamps and stamps[line].time]
    named = Counter(stamps[line].speaker for line in lines if line in stamps)
    if not (_is_timed(lines, stamps, timed) or _is_dialogue(lines, stamps, named)):
        return []
    # Among stamps that name their speakers, "Note: …" is only something that was said.
    if sum(bool(stamp.speaker) for stamp in timed) > len(timed) / 2:
        stamps = {line: stamp for line, stamp in stamps.items() if stamp.time}
    return list(_blocks(blocks, stamps, _bare_names(lines, stamps)))


def _with_a_time_a_line(block: Block) -> Block:
    """Some programs put "[0:03]" within a paragraph, or "(0:03)" within one that begins so."""
    if block.reason or not re.search(r":\d\d(?:[\])]|-\d#)", block.text):
        return block

    def broken(line: re.Match[str]) -> str:
        opening = "[(#" if line[1] else "[#"
        mark = rf"[{re.escape(opening)}](?:{CLOCK})(?:[\])]|-\d#)"
        return (line[1] or "") + re.sub(rf" (?={mark})", "\n", line[2])

    return Block(re.sub(rf"(?m)^(.{{0,40}}?[\[(](?:{CLOCK})[\])])?(.*)", broken, block.text))


def _may_be_turns(hints: list[str]) -> bool:
    return len(set(hints)) < len(hints) or sum(hint[-2:-1].isdigit() for hint in hints) > 1


def _is_timed(lines: list[str], stamps: dict[str, Stamp], timed: list[Stamp]) -> bool:
    filled = [line for line in lines if line]
    if len(timed) < max(2, len(filled) / _LONGEST_TURN):
        return False
    turns = Counter(stamp.speaker for stamp in timed)
    heads = sum(not s.rest or bool(s.speaker and turns[s.speaker] > 1) for s in timed)
    if heads > len(timed) / 2:
        return True
    # A timetable within a report begins its lines with times too, but fills little of it.
    stamped = sum(len(line) for line in filled if line in stamps)
    return stamped > sum(map(len, filled)) / 2


def _is_dialogue(lines: list[str], stamps: dict[str, Stamp], named: Counter[str]) -> bool:
    """Whether a few speakers take turns, and begin most of the paragraphs."""
    if named.keys() & {"From", "Subject", "Von", "Betreff", "Objet", "Asunto"}:
        return False
    turns = sum(count for name, count in named.items() if name and count > 1)
    above = ["", *lines]
    starts = [n for n, line in enumerate(lines) if line and (not above[n] or is_finished(above[n]))]
    is_shared = len(named) > 1 and _FEWEST_TURNS <= named.total() <= 2 * turns
    return is_shared and sum(lines[n] in stamps for n in starts) >= len(starts) * 0.4


def _bare_names(lines: list[str], stamps: dict[str, Stamp]) -> set[str]:
    """Names that stand on a line of their own, always beside a line that is only a time."""
    filled = ["", *filter(None, lines), ""]
    bare = {line for line, stamp in stamps.items() if not stamp.speaker and not stamp.rest}
    times = sum(line in bare for line in filled)
    for step in (-1, 1):
        beside = [filled[n + step] for n, line in enumerate(filled) if line in bare]
        names = [n for n in beside if is_bare_name(n) and not is_finished(n)]
        if len(names) > 0.8 * times and not any(name.islower() for name in names[:1]):
            return set(names)
    return set()


def _blocks(blocks: Sequence[Block], stamps: dict[str, Stamp], names: set[str]) -> Iterator[Block]:
    """The runs of turns, with the blocks that stand above and between them."""
    has_speakers = any(stamp.speaker for stamp in stamps.values())
    for is_plain, run in groupby(blocks, key=lambda block: block.reason in ("", PROSE)):
        if not is_plain:
            yield from run
            continue
        lines = [line.strip() for block in run for line in [*block.text.split("\n"), ""]]
        first = next((n for n, line in enumerate(lines) if line in stamps or line in names), None)
        above = "\n".join(lines[:first])
        for start, end in split_paragraphs(above):
            yield Block(above[start:end], NOTICE if is_not_said(above[start:end]) else "")
        if first is not None:
            yield from spoken_blocks(_cues(lines[first:], stamps, names, has_speakers))


def _cues(
    lines: list[str], stamps: dict[str, Stamp], names: set[str], has_speakers: bool
) -> list[Cue]:
    cues, speaker = [Cue("", "", "")], ""
    for line in filter(None, lines):
        last = cues[-1]
        if line in names:
            speaker = line
            last.speaker = last.speaker if last.text else speaker
        elif stamp := stamps.get(line):
            speaker = stamp.speaker or speaker
            time = stamp.time or ("" if last.text else last.time)
            by_program = stamp.is_message and has_speakers and not stamp.speaker  # "Ana added Tom"
            cues.append(Cue(speaker, time, stamp.rest, stamp.is_message, by_program))
        elif not last.text and _spells_out(line, last.time):
            continue
        elif last.text and (is_not_said(line) or (last.new_turn and line[0].isupper())):
            cues.append(Cue(speaker, last.time, line, new_turn=True))
        else:
            last.text += f" {line}"
    return cues


def _spells_out(line: str, time: str) -> bool:
    """Copied from YouTube, "1:02" is followed by "1 minute, 2 seconds"."""
    numbers = [number.lstrip("0") for number in time.split(":") if number.strip("0")] or ["0"]
    return re.fullmatch(", ".join(rf"{re.escape(n)} \w+" for n in numbers), line) is not None
