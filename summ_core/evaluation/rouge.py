"""ROUGE-1, ROUGE-2 and ROUGE-SU4 (Lin, 2004), as the Perl script ROUGE-1.5.5 computes them."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from statistics import fmean
from typing import get_args

from summ_core.evaluation.rouge_tokens import Mode, first_words, mode_for, token_spans, tokens_of
from summ_core.reading.document import Span
from summ_core.support.errors import InputError, SettingsError

__all__ = ["METRICS", "Mode", "RougeScores", "Score", "matched_spans", "mode_for", "rouge"]

METRICS = ("ROUGE-1", "ROUGE-2", "ROUGE-SU4")
Gram = tuple[str, ...]


@dataclass(frozen=True)
class Score:
    recall: float
    precision: float
    f: float


@dataclass(frozen=True)
class RougeScores:
    """A score for each of `METRICS`. Scores of different modes are not comparable."""

    mode: str
    scores: dict[str, Score]


def rouge(
    summary: str,
    references: Sequence[str],
    *,
    mode: Mode = "ascii",
    stem: bool = True,
    limit: int | None = None,
    jackknife: bool = False,
) -> RougeScores:
    """Score a summary against its references, pooled.

    "ascii" reads only A-Z and 0-9, as the script does; "unicode" reads every script.
    `limit` cuts the summary and each reference to that many words. `jackknife` averages over
    the ways to leave one reference out, which makes a score comparable with a reference's own.
    """
    _check_mode(mode)
    _check_references(references)
    if limit is not None and limit < 1:
        raise SettingsError(f"The ROUGE word limit must be at least 1, not {limit}.")
    texts = [
        tokens_of(first_words(text, limit, mode), mode, stem) for text in (summary, *references)
    ]
    score = _jackknifed if jackknife and len(references) > 1 else _pooled
    scores = {}
    for metric in METRICS:
        found, *wanted = (Counter(_GRAMS[metric](tokens)) for tokens in texts)
        scores[metric] = score(found, wanted)
    return RougeScores(mode, scores)


def matched_spans(
    text: str, others: Sequence[str], n: int, *, mode: Mode, stem: bool = True
) -> list[Span]:
    """Where `text` has n-grams that are hits against any of `others`, with overlaps merged.

    Hits are clipped: of an n-gram that no other text has over k times, only the first k count.
    """
    _check_mode(mode)
    if n not in (1, 2):
        raise SettingsError(f"Matches are marked for n = 1 or 2, not {n}.")
    unclaimed: Counter[Gram] = Counter()
    for other in others:
        unclaimed |= Counter(_ngrams(tokens_of(other, mode, stem), n))
    places = token_spans(text, mode)
    spans: list[Span] = []
    for first, gram in enumerate(_ngrams(tokens_of(text, mode, stem), n)):
        if unclaimed[gram]:
            unclaimed[gram] -= 1
            start, end = places[first][0], places[first + n - 1][1]
            if spans and start <= spans[-1][1]:
                start = spans.pop()[0]
            spans.append((start, end))
    return spans


def _ngrams(tokens: list[str], n: int) -> list[Gram]:
    return [tuple(tokens[at : at + n]) for at in range(len(tokens) - n + 1)]


def _skip_bigrams_and_unigrams(tokens: list[str]) -> list[Gram]:
    """Ordered pairs with at most 4 tokens between, and unigrams: the script omits the last."""
    pairs = [(token, later) for at, token in enumerate(tokens) for later in tokens[at + 1 : at + 6]]
    return [*pairs, *_ngrams(tokens[:-1], 1)]


_GRAMS: dict[str, Callable[[list[str]], list[Gram]]] = {
    "ROUGE-1": partial(_ngrams, n=1),
    "ROUGE-2": partial(_ngrams, n=2),
    "ROUGE-SU4": _skip_bigrams_and_unigrams,
}


def _pooled(found: Counter[Gram], wanted: list[Counter[Gram]]) -> Score:
    """hits = Σ_r Σ_g min(found[g], r[g]), over Σ_r |r| for recall and Σ_r |found| for precision."""
    hits = sum((found & reference).total() for reference in wanted)
    if not hits:
        return Score(0.0, 0.0, 0.0)
    recall = hits / sum(reference.total() for reference in wanted)
    precision = hits / (found.total() * len(wanted))
    return Score(recall, precision, 2 * recall * precision / (recall + precision))


def _jackknifed(found: Counter[Gram], wanted: list[Counter[Gram]]) -> Score:
    folds = [_pooled(found, wanted[:out] + wanted[out + 1 :]) for out in range(len(wanted))]
    return Score(
        recall=fmean(fold.recall for fold in folds),
        precision=fmean(fold.precision for fold in folds),
        f=fmean(fold.f for fold in folds),
    )


def _check_mode(mode: str) -> None:
    if mode not in get_args(Mode):
        raise SettingsError(f'The ROUGE mode must be "ascii" or "unicode", not "{mode}".')


def _check_references(references: Sequence[str]) -> None:
    if not references:
        raise InputError("ROUGE needs at least one reference summary.")
    if isinstance(references, str):
        raise InputError("ROUGE needs a list of reference summaries, not one string.")
    for number, reference in enumerate(references, start=1):
        if not reference.strip():
            raise InputError(f"Reference summary {number} is empty.")
