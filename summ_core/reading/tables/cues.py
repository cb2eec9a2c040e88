"""A transcript that is saved as a table, with a row for every few seconds of speech."""

from collections.abc import Sequence
from itertools import pairwise
from math import isfinite

from summ_core.reading.document import Document
from summ_core.reading.layout.compose import compose
from summ_core.reading.layout.markup import shown_title, without_entities
from summ_core.reading.layout.speech import Cue, clock, spoken_blocks
from summ_core.reading.layout.wraps import is_finished
from summ_core.reading.tables.columns import is_text_name
from summ_core.reading.tables.table import DataTable


def timed_speech(
    name: str, table: DataTable, columns: Sequence[str], title: str, dates: Sequence[str]
) -> list[Document]:
    """The rows as one transcript, if each begins as the last ends and sentences run across them."""
    column, *others = columns
    # The rows of a timeline adjoin too, but stand under a name such as "event".
    if others or table.hidden or not is_text_name(column):
        return []
    named = {each.casefold(): each for each in table.columns}
    try:
        starts = [*map(float, table.cells(named["start"]))]
        lengths = [*map(float, table.cells(named.get("end") or named["duration"]))]
    except (KeyError, ValueError):
        return []
    if "end" in named:
        lengths = [end - start for start, end in zip(starts, lengths, strict=True)]
    steps = zip(pairwise(starts), lengths, strict=False)
    adjoining = sum(0 <= later - start < 2 * length for (start, later), length in steps)
    texts = [without_entities(cell).strip() for cell in table.cells(column)]
    runs_on = any(not is_finished(text) and after[:1].islower() for text, after in pairwise(texts))
    is_one_talk = starts == sorted(starts)
    if not (is_one_talk and runs_on and adjoining > (len(texts) - 1) / 2):
        return []
    speakers = table.cells(named["speaker"]) if "speaker" in named else [""] * len(texts)
    # Whole numbers may be seconds, milliseconds or characters, so such a row is cited by number.
    are_seconds = all(map(isfinite, starts)) and not all(map(float.is_integer, starts))
    times = [clock(int(at)) if are_seconds else f"row {n}" for n, at in enumerate(starts, start=1)]
    heading = shown_title(table.cells(title)[0]) if title else ""
    return [compose(name, spoken_blocks([*map(Cue, speakers, times, texts)]), heading, dates[0])]
