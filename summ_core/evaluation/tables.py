"""Means with intervals and a paired test, as text, CSV or LaTeX."""

import csv
import io
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from summ_core.evaluation.rouge import METRICS
from summ_core.evaluation.scoring import COMPRESSION, COSINE, Scores, Scoring
from summ_core.evaluation.statistics import bootstrap_interval, paired_test


@dataclass(frozen=True)
class Estimate:
    mean: float
    low: float
    high: float
    p: float | None  # against the first system

    def __str__(self) -> str:
        return f"{self.mean:.4f} ({self.low:.4f}-{self.high:.4f})"


@dataclass(frozen=True)
class Comparison:
    estimates: dict[str, dict[str, Estimate]]  # by system, then by score
    clusters: int
    scoring: Scoring


def compare(labels: Sequence[str], results: Sequence[list[Scores]], scoring: Scoring) -> Comparison:
    def estimate(system: int, name: str) -> Estimate:
        first, own = ([cluster[index][name] for cluster in results] for index in (0, system))
        p = paired_test(own, first) if system else None
        return Estimate(fmean(own), *bootstrap_interval(own), p)

    estimates = {
        label: {name: estimate(system, name) for name in results[0][0]}
        for system, label in enumerate(labels)
    }
    return Comparison(estimates, len(results), scoring)


def as_text(comparison: Comparison, measure: str) -> str:
    rows = _cells(comparison, measure)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    return "\n".join([*lines, "", _caption(comparison, measure)]) + "\n"


def as_latex(comparison: Comparison, measure: str) -> str:
    header, *rows = (" & ".join(row).replace("_", r"\_") for row in _cells(comparison, measure))
    lines = [
        r"\begin{table}",
        r"\begin{tabular}{l" + "r" * header.count("&") + "}",
        rf"\hline {header} \\ \hline",
        *(rf"{row} \\" for row in rows),
        r"\hline \end{tabular}",
        r"\caption{" + _caption(comparison, measure).replace("%", r"\%") + "}",
        r"\end{table}",
    ]
    return "\n".join(lines) + "\n"


def as_csv(comparison: Comparison, measure: str) -> str:
    """Every score, whichever measure the other formats show."""
    file = io.StringIO()
    table = csv.writer(file, lineterminator="\n")
    table.writerow(["method", "score", "mean", "low", "high", "p", "clusters", "mode"])
    for label, estimates in comparison.estimates.items():
        for name, found in estimates.items():
            numbers = ["" if x is None else f"{x:.6f}" for x in vars(found).values()]
            table.writerow([label, name, *numbers, comparison.clusters, comparison.scoring.mode])
    return file.getvalue()


FORMATS = {"text": as_text, "csv": as_csv, "latex": as_latex}


def _cells(comparison: Comparison, measure: str) -> list[list[str]]:
    rows = [["Method", *METRICS, "p", COSINE, COMPRESSION]]
    for label, estimates in comparison.estimates.items():
        p = estimates[f"ROUGE-2 {measure}"].p
        rouges = [str(estimates[f"{metric} {measure}"]) for metric in METRICS]
        others = [f"{estimates[name].mean:.3f}" for name in (COSINE, COMPRESSION)]
        rows.append([label, *rouges, "" if p is None else f"{p:.4f}", *others])
    return rows


def _caption(comparison: Comparison, measure: str) -> str:
    scoring = comparison.scoring
    options = [f"{scoring.mode} mode", "stemmed" if scoring.stem else "unstemmed"]
    options += ["jackknifed"] if scoring.jackknife else []
    options += [f"first {scoring.limit} words"] if scoring.limit else []
    return (
        f"ROUGE {'F' if measure == 'f' else measure} ({', '.join(options)}) over "
        f"{comparison.clusters} clusters, with 95% bootstrap intervals. "
        "p: paired permutation test of ROUGE-2 against the first row."
    )
