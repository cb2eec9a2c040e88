"""QMSum's Committee domain: specific queries on parliamentary transcripts."""

import re
import zlib
from typing import Any

from summ_core.evaluation.importers.rows import Row, cluster_row, document_row, one_line
from summ_core.evaluation.importers.source import CorpusFiles, convert_json_lines

_PUBLISHED_SPLITS = {"train": "train", "dev": "val", "test": "test"}
_SPACE_BEFORE_PUNCTUATION = re.compile(r" (?=[,.?!;:])")

# The JSON Lines files leave out the meetings' names, so each is known by its transcript's CRC-32.
_MEETING_NAMES = {
    "850f30f9": "covid_0",
    "135899b8": "covid_1",
    "d5fb2428": "covid_2",
    "99e38a4b": "covid_3",
    "ff331437": "covid_4",
    "64a20ac4": "covid_5",
    "a0d899d4": "covid_6",
    "e89198e3": "covid_7",
    "801881d7": "covid_8",
    "c14d10e1": "covid_9",
    "69cf8b3e": "covid_10",
    "337f63ab": "education_0",
    "e76c61ec": "education_1",
    "33426ab5": "education_2",
    "9ea1a319": "education_3",
    "070ef6d7": "education_4",
    "8c48222e": "education_5",
    "22ae3abe": "education_6",
    "b2b18346": "education_7",
    "650c27ef": "education_8",
    "ece7095d": "education_9",
    "97686492": "education_10",
    "31a848e5": "education_11",
    "ad35a436": "education_12",
    "e50bf34f": "education_13",
    "c84f5fee": "education_14",
    "5cf3ed0b": "education_15",
    "46f7fd5e": "education_16",
    "4fe8f5e4": "education_17",
    "df815e55": "education_18",
    "0ef1dad5": "education_19",
    "48d75006": "education_20",
    "b8294f6b": "education_21",
    "7d46872d": "education_22",
    "cb36cd91": "education_23",
    "b838f994": "education_24",
}


def import_qmsum(source: CorpusFiles, split: str) -> list[Row]:
    path = source.find(f"Committee/jsonl/{_PUBLISHED_SPLITS[split]}.jsonl")
    return sorted(convert_json_lines(path, _meeting_rows), key=lambda row: row["meeting_id"])


def _meeting_rows(meeting: Any) -> list[Row]:
    """A row for each query. A paragraph is a speaker's turn, without the speaker's name."""
    turns = [turn["content"] for turn in meeting["meeting_transcripts"]]
    name = _meeting_name(turns)
    spoken = {number: text for number, turn in enumerate(turns) if (text := _tidy(turn))}
    document = document_row(name, spoken.values())
    return [
        cluster_row(f"{name}-s{number}", query["query"], [document], [query["answer"]])
        | {"meeting_id": name, "relevant_paragraphs": _relevant_paragraphs(query, list(spoken))}
        for number, query in enumerate(meeting["specific_query_list"])
    ]


def _meeting_name(turns: list[str]) -> str:
    checksum = f"{zlib.crc32(''.join(turns).encode()):08x}"
    return _MEETING_NAMES.get(checksum, f"meeting_{checksum}")


def _tidy(turn: str) -> str:
    return _SPACE_BEFORE_PUNCTUATION.sub("", one_line(turn))


def _relevant_paragraphs(query: Any, turn_of_paragraph: list[int]) -> list[int]:
    """The annotators' spans count turns, and an empty turn makes no paragraph."""
    spans = [(int(first), int(last)) for first, last in query["relevant_text_span"]]
    return [
        paragraph
        for paragraph, turn in enumerate(turn_of_paragraph)
        if any(first <= turn <= last for first, last in spans)
    ]
