"""SQuALITY v1.3: questions on short stories, each answered by four writers."""

import re
from typing import Any

from summ_core.evaluation.importers.rows import Row, cluster_row, document_row
from summ_core.evaluation.importers.source import CorpusFiles, convert_json_lines

# Every story's first question asks for the plot, which is no query at all.
_PLOT_QUESTION = 1


def import_squality(source: CorpusFiles, split: str) -> list[Row]:
    return convert_json_lines(source.find(f"v1-3/txt/{split}.jsonl"), _story_rows)


def _story_rows(story: Any) -> list[Row]:
    name = str(story["metadata"]["passage_id"])
    document = document_row(name, re.split(r"\n\s*\n", story["document"]))
    return [
        cluster_row(
            f"{name}-q{question['question_number']}",
            question["question_text"],
            [document],
            [response["response_text"] for response in question["responses"]],
        )
        | {"story_id": name, "question_number": question["question_number"]}
        for question in story["questions"]
        if question["question_number"] != _PLOT_QUESTION
    ]
