"""A blind comparison of two methods, as in Li and Li's §5.4."""

import hashlib
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from summ_core.evaluation.rouge import METRICS, mode_for, rouge
from summ_core.project.results import ProjectResults
from summ_core.support.errors import InputError

ASPECTS = {
    "overall": "Which is the better summary overall?",
    "focus": "Which has less that is beside the point?",
    "responsiveness": "Which answers the question better?",
    "non-redundancy": "Which repeats itself less?",
}
MOST_QUERIES = 20
_CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that look alike on a projector


@dataclass(frozen=True)
class Pair:
    """One query's summaries, in the order of the study's methods."""

    query: str
    summaries: Sequence[Sequence[str]]
    rouge: Sequence[dict[str, float]] = ()  # recall, if the query has references
    rouge_mode: str = ""


@dataclass(frozen=True)
class Study:
    code: str
    created: str
    methods: Sequence[str]
    pairs: Sequence[Pair]
    secret: str  # decides the order on each ballot, and never leaves the server
    revealed: bool = False

    def order(self, voter: str, pair: int) -> tuple[int, int]:
        """The methods from left to right: a coin toss, and the same one after a reload."""
        toss = hashlib.sha256(f"{self.secret} {voter} {pair}".encode()).digest()[0] % 2
        return toss, 1 - toss


def new_code() -> str:
    """For people to type."""
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(6))


def design(results: ProjectResults, queries: Sequence[str]) -> Study:
    """A study of the two sides on show. It holds their summaries, and nothing of the documents."""
    if results.project.lesson is not None:
        raise InputError("The lesson has set the controls: end it before a study.")
    asked = list(dict.fromkeys(query.strip() for query in queries if query.strip())) or [""]
    if len(asked) > MOST_QUERIES:
        raise InputError(f"A study has at most {MOST_QUERIES} questions, not {len(asked)}.")
    if any(side.text for side in results.project.sides) and asked != [
        results.project.query.strip()
    ]:
        raise InputError("A summary from outside answers only the question in hand: ask just that.")
    methods = [side.title for side in results.project.sides]
    pairs = [_pair(results, query) for query in asked]
    if all(pair.summaries[0] == pair.summaries[1] for pair in pairs):
        raise InputError("The two methods give the same summaries, so there is nothing to vote on.")
    created = datetime.now().astimezone().isoformat(timespec="seconds")
    return Study(new_code(), created, methods, pairs, secrets.token_hex(16))


def _pair(results: ProjectResults, query: str) -> Pair:
    project = results.project
    own = project.references if query == project.query.strip() else ()  # they answer one query
    varied = results.of(replace(project, query=query, references=own))
    texts = [summary.text for summary in varied.summaries]
    pair = Pair(query, [text.split("\n") for text in texts])
    if references := varied.project.references_in_force:
        mode = mode_for(references)
        found = (rouge(text, references, mode=mode).scores for text in texts)
        recalls = [{metric: scores[metric].recall for metric in METRICS} for scores in found]
        return replace(pair, rouge=recalls, rouge_mode=mode)
    return pair
