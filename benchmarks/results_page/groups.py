"""Topics and themes against the sections that their authors put the sentences in."""

import gzip
import json
from concurrent.futures import Executor
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.metrics import adjusted_mutual_info_score, adjusted_rand_score

from results_page.markdown import table
from results_page.variants import BY_WORDS, PAPER, TUNED
from summ_core import Document, analyse
from summ_core.reading.plain import read_bytes

_BOTH: dict[str, dict[str, Any]] = {
    TUNED: {},
    BY_WORDS: {"match": "words"},
    PAPER: {"preset": "paper"},
}
_TOPICS = _BOTH | {
    f"`{name}` off": {"switches": {name: False}} for name in ("context", "steady_start")
}


def tables(folder: Path, split: str, pool: Executor) -> dict[str, str]:
    """The sections have a dev split only."""
    lines = gzip.decompress(read_bytes(folder / "sections-dev.jsonl.gz")).splitlines()
    subjects = list(pool.map(_scores, (json.loads(line)["documents"] for line in lines)))
    means = {name: np.mean([each[name] for each in subjects], axis=0) for name in subjects[0]}
    rows = (
        [name, f"{ami:.2f}", f"{ari:.2f}", f"{count:.1f}"]
        for name, (ami, ari, count) in means.items()
    )
    return {
        "groups": table(["Groups", "AMI with the sections", "ARI between seeds", "Count"], rows)
    }


def _scores(pages: list[dict[str, Any]]) -> dict[str, tuple[float, float, int]]:
    analysis = analyse(Document.from_sentences(page["id"], page["sentences"]) for page in pages)
    sections = [kind for page in pages for kind in page["sections"]]

    def scored(first: list[list[int]], second: list[list[int]]) -> tuple[float, float, int]:
        one, other = np.concatenate(first), np.concatenate(second)
        return (
            adjusted_mutual_info_score(sections, one),
            adjusted_rand_score(one, other),
            len(set(one)),
        )

    found = {}
    for noun, label, variants in (
        ("Topics", analysis.topics, _TOPICS),
        ("Themes", analysis.segment, _BOTH),
    ):
        for name, settings in variants.items():
            found[f"{noun}, {name}"] = scored(label(seed=0, **settings), label(seed=1, **settings))
    by_page = [[number] * len(page["sentences"]) for number, page in enumerate(pages)]
    return found | {"One group a document": scored(by_page, by_page)}
