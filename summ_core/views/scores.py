"""ROUGE of a summary, with the matches marked."""

from collections.abc import Sequence
from html import escape

from summ_core.evaluation.rouge import METRICS, Mode, matched_spans
from summ_core.evaluation.scoring import COMPRESSION, COSINE, MEASURES, Scores
from summ_core.views import parts


def score_table(scores: Scores, mode: Mode) -> str:
    rows = [[metric, *(f"{scores[f'{metric} {m}']:.3f}" for m in MEASURES)] for metric in METRICS]
    source = (
        f"Cosine with the source {scores[COSINE]:.3f} at {scores[COMPRESSION]:.1%} of its words."
    )
    return parts.table([f"{mode} mode, stemmed", "Recall", "Precision", "F"], rows) + parts.quiet(
        source
    )


def marked(text: str, others: Sequence[str], n: int, mode: Mode) -> str:
    """The text with the n-grams that the others have too."""
    html, done = "", 0
    for start, end in matched_spans(text, others, n, mode=mode):
        html += f"{escape(text[done:start])}<mark>{escape(text[start:end])}</mark>"
        done = end
    return f'<p style="white-space:pre-line">{html}{escape(text[done:])}</p>'
