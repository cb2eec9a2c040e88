"""MEDIQA-MAS: health questions, their answers, and experts' summaries of the answers."""

from collections import defaultdict
from collections.abc import Collection
from pathlib import Path
from random import Random

from summ_core.evaluation.importers.rows import Row, cluster_row, document_row
from summ_core.evaluation.importers.source import CorpusFiles, numbered_lines
from summ_core.reading.open_file import OpenFile
from summ_core.reading.plain import read_bytes
from summ_core.support.errors import InputError

# The task published no training summaries, so its validation split serves as ours.
_PUBLISHED_SPLITS = {"train": "validation", "test": "test"}
_OTHER_QUESTIONS = 5


def import_mediqa(source: CorpusFiles, split: str) -> list[Row]:
    published = _PUBLISHED_SPLITS[split]
    prefix = f"*Task2*_{published}Set_"
    questions = _texts_by_question(source.find(f"{prefix}ShortQuestions.txt"))
    answers = _answers_by_question(source.find(f"{prefix}Answers.xlsx"), questions)
    extracts, abstracts = (
        # The publisher spells it "Abstrative".
        _texts_by_question(source.find(f"{prefix}Multi{kind}*Summaries.txt"), questions)
        for kind in ("Extra", "Abstra")
    )
    return [
        cluster_row(f"{published}-{key}", question, answers[key], [extracts[key], abstracts[key]])
        | {"reference_types": ["extractive", "abstractive"]}
        for key, question in questions.items()
    ]


def import_mediqa_mixed(source: CorpusFiles, split: str) -> list[Row]:
    """Each question's answers shuffled in with those of five others, so that the query matters."""
    clusters = import_mediqa(source, split)
    random = Random(0)
    mixed = []
    for cluster in clusters:
        others = [other for other in clusters if other is not cluster]
        drawn = random.sample(others, min(_OTHER_QUESTIONS, len(others)))
        pooled = (answer["text"] for each in (cluster, *drawn) for answer in each["documents"])
        texts = list(dict.fromkeys(pooled))  # A few questions share an answer.
        random.shuffle(texts)
        # An answer's own id would give away which question it belongs to.
        renamed = [document_row(f"d{at:02}", text.split("\n")) for at, text in enumerate(texts)]
        mixed.append(cluster | {"documents": renamed})
    return mixed


def _texts_by_question(path: Path, required: Collection[str] = ()) -> dict[str, str]:
    texts = {}
    for number, line in numbered_lines(path):
        key, _, text = line.partition("||")
        if not text.strip():
            raise InputError(f'{path}, line {number}: expected "question id||text".')
        texts[key.strip()] = text
    _require(path, texts, required)
    return texts


def _answers_by_question(path: Path, required: Collection[str]) -> dict[str, list[Row]]:
    answers = defaultdict(list)
    from summ_core.reading.tables.workbook import sheets

    workbook, _ = sheets(OpenFile(str(path), read_bytes(path)))
    rows = list(next(iter(workbook.values()), ()))
    for number, cells in enumerate(rows[1:], start=2):
        match [cell.strip() for cell in cells if cell.strip()]:
            case [key, name, text, *_]:
                answers[key].append(document_row(name, text.split("\n")))
            case [_, *_]:
                raise InputError(f"{path}, row {number}: expected two ids and an answer.")
    _require(path, answers, required)
    return answers


def _require(path: Path, found: Collection[str], required: Collection[str]) -> None:
    for key in required:
        if key not in found:
            raise InputError(f"{path} has nothing for question {key}.")
