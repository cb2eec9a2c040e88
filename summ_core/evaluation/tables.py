"""Means with intervals and a paired test, as text, CSV or LaTeX."""

import csv
import io
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from summ_core.evaluation.benchmark import Scored
from summ_core.evaluation.facts import KEY_FACTS
from summ_core.evaluation.rouge import METRICS
from summ_core.evaluation.scoring import COMPRESSION, COSINE, Scoring
from summ_core.evaluation.statistics import bootstrap_interval, paired_test
from summ_core.support.errors import InputError
from summ_core.support.spreadsheet import no_formula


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
    clusters: dict[str, int]  # how many have each score
    scoring: Scoring


def compare(names: Sequence[str], results: Sequence[Scored], scoring: Scoring) -> Comparison:
    """Over the clusters that every system has, so that the means can be compared.

    A system with no score at all is left out, as it would leave no cluster.
    """
    names = [name for name in names if any(name in each.scores for each in results)]
    shared = [each.scores for each in results if names and set(names) <= set(each.scores)]
    if not shared:
        raise InputError("No cluster could be scored" + (" for every system." if names else "."))

    def estimate(system: str, score: str) -> Estimate:
        having = [cluster for cluster in shared if score in cluster[system]]
        first, own = ([cluster[name][score] for cluster in having] for name in (names[0], system))
        p = None if system == names[0] else paired_test(own, first)
        return Estimate(fmean(own), *bootstrap_interval(own), p)

    # One cluster may have references, and the next key facts.
    counts = Counter(score for cluster in shared for score in cluster[names[0]])
    estimates = {system: {score: estimate(system, score) for score in counts} for system in names}
    return Comparison(estimates, dict(counts), scoring)


def as_text(comparison: Comparison, measure: str) -> str:
    rows = cells(comparison, measure)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    return "\n".join([*lines, "", caption(comparison, measure)]) + "\n"


def as_latex(comparison: Comparison, measure: str) -> str:
    header, *rows = (" & ".join(map(_in_latex, row)) for row in cells(comparison, measure))
    lines = [
        r"\begin{table}",
        r"\begin{tabular}{l" + "r" * header.count(" & ") + "}",
        rf"\hline {header} \\ \hline",
        *(rf"{row} \\" for row in rows),
        r"\hline \end{tabular}",
        r"\caption{" + caption(comparison, measure).replace("%", r"\%") + "}",
        r"\end{table}",
    ]
    return "\n".join(lines) + "\n"


def _in_latex(text: str) -> str:
    """A system may be named after any file."""
    spelled = {"\\": r"\textbackslash{}", "^": r"\^{}", "~": r"\~{}"}
    return re.sub(r"[&%$#_{}\\^~]", lambda sign: spelled.get(sign[0], rf"\{sign[0]}"), text)


def as_csv(comparison: Comparison, measure: str) -> str:
    """Every score, whichever measure the other formats show."""
    file = io.StringIO()
    table = csv.writer(file, lineterminator="\n")
    table.writerow(["method", "score", "mean", "low", "high", "p", "clusters", "mode"])
    for label, estimates in comparison.estimates.items():
        for name, found in estimates.items():
            numbers = ["" if x is None else f"{x:.6f}" for x in vars(found).values()]
            table.writerow(
                [
                    no_formula(label),
                    name,
                    *numbers,
                    comparison.clusters[name],
                    comparison.scoring.mode,
                ]
            )
    return file.getvalue()


def per_cluster_csv(results: Sequence[Scored]) -> str:
    """A row for each cluster and system."""
    rows = [(each.id, system, own) for each in results for system, own in each.scores.items()]
    names = list(dict.fromkeys(name for _, _, own in rows for name in own))
    file = io.StringIO()
    table = csv.writer(file, lineterminator="\n")
    table.writerow(["id", "system", *names])
    for cluster, system, own in rows:
        numbers = (f"{own[name]:.6f}" if name in own else "" for name in names)
        table.writerow([no_formula(cluster), no_formula(system), *numbers])
    return file.getvalue()


FORMATS = {"text": as_text, "csv": as_csv, "latex": as_latex}


def cells(comparison: Comparison, measure: str) -> list[list[str]]:
    titles = {f"{metric} {measure}": metric for metric in METRICS} | {KEY_FACTS: KEY_FACTS}
    shown = [name for name in titles if name in comparison.clusters]
    tested = KEY_FACTS if shown == [KEY_FACTS] else f"ROUGE-2 {measure}"
    rows = [["Method", *(titles[name] for name in shown), "p", COSINE, COMPRESSION]]
    for label, estimates in comparison.estimates.items():
        p, means = estimates[tested].p, [str(estimates[name]) for name in shown]
        others = [f"{estimates[name].mean:.3f}" for name in (COSINE, COMPRESSION)]
        rows.append([label, *means, "" if p is None else f"{p:.4f}", *others])
    return rows


def caption(comparison: Comparison, measure: str) -> str:
    scoring, scored = comparison.scoring, []
    options = [f"{scoring.mode} mode", "stemmed" if scoring.stem else "unstemmed"]
    options += ["jackknifed"] if scoring.jackknife else []
    options += [f"first {scoring.limit} words"] if scoring.limit else []
    if with_references := comparison.clusters.get(f"ROUGE-2 {measure}"):
        name = f"ROUGE {'F' if measure == 'f' else measure} ({', '.join(options)})"
        scored.append(f"{name} over {with_references} clusters")
    if with_facts := comparison.clusters.get(KEY_FACTS):
        scored.append(f"Key facts quoted, as a share, over {with_facts} clusters")
    return (
        f"{'. '.join(scored)}, with 95% bootstrap intervals. p: paired permutation test of "
        f"{'ROUGE-2' if with_references else 'key facts'} against the first row."
    )
