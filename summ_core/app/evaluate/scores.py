"""ROUGE of a summary, with the matches marked."""

from collections.abc import Sequence

from markupsafe import Markup

from summ_core.app.html import parts
from summ_core.app.html.templating import Macros
from summ_core.evaluation.rouge import METRICS, Mode, matched_spans
from summ_core.evaluation.scoring import COMPRESSION, COSINE, MEASURES, Scores, Scoring, score
from summ_core.project.results import ProjectResults

_HTML = Macros("evaluate/scores")


def both(results: ProjectResults, references: list[str], scoring: Scoring, size: int) -> Markup:
    """Each side's scores, and its n-grams of this size that the references have too."""
    mode = scoring.mode
    return _HTML.sides(
        (
            side.title,
            score_table(score(summary, references, scoring), mode),
            marked(summary.text, references, size, mode),
            [marked(reference, [summary.text], size, mode) for reference in references],
        )
        for side, summary in zip(results.project.sides, results.summaries, strict=True)
    )


def score_table(scores: Scores, mode: Mode) -> Markup:
    rows = [[metric, *(f"{scores[f'{metric} {m}']:.3f}" for m in MEASURES)] for metric in METRICS]
    source = (
        f"Cosine with the source {scores[COSINE]:.3f} at {scores[COMPRESSION]:.1%} of its words."
    )
    return parts.table([f"{mode} mode, stemmed", "Recall", "Precision", "F"], rows) + parts.quiet(
        source
    )


def marked(text: str, others: Sequence[str], n: int, mode: Mode) -> Markup:
    """The text with the n-grams that the others have too."""
    pieces, done = [], 0
    for start, end in matched_spans(text, others, n, mode=mode):
        pieces.append((text[done:start], text[start:end]))
        done = end
    return _HTML.marked(pieces, text[done:])
