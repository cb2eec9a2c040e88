"""A benchmark's means, and its clusters by the difference between two systems."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from summ_core.app.compare.board import method_titles
from summ_core.app.html import parts
from summ_core.app.html.summaries import counted
from summ_core.app.html.templating import Macros
from summ_core.evaluation import tables
from summ_core.evaluation.statistics import paired_test
from summ_core.project.benchmarking import BenchmarkWork, Gap, Pairing, Remark

_HTML = Macros("evaluate/benchmark")


def titles(work: BenchmarkWork) -> dict[str, str]:
    """Methods are called as on the other pages, unless a file of outputs has that name."""
    files = {each.name for each in work.outputs}
    methods = {name: title for name, title in method_titles().items() if not files & {name, title}}
    return {system: methods.get(system, system) for system in work.systems}


def _paired(work: BenchmarkWork, pairing: Pairing) -> tuple[str, str]:
    called = titles(work)
    return called[pairing.first], called[pairing.second]


def means(work: BenchmarkWork) -> Markup:
    header, *rows = tables.cells(work.comparison, "recall")
    called = titles(work)
    rows = [[called[system], *scores] for system, *scores in rows]
    return parts.table(header, rows) + parts.quiet(tables.caption(work.comparison, "recall"))


def verdict(work: BenchmarkWork, pairing: Pairing, gaps: Sequence[Gap]) -> str:
    one, other = _paired(work, pairing)
    first, second = [gap.first for gap in gaps], [gap.second for gap in gaps]
    ahead, behind = (sum(sign * gap.difference > 0 for gap in gaps) for sign in (1, -1))
    return (
        f"By {pairing.score}, {one} is ahead on {counted(ahead, 'cluster')} and "
        f"{other} on {behind:,}, of {len(gaps):,}. "
        f"Paired permutation test: p = {paired_test(first, second):.4f}."
    )


def clusters(
    work: BenchmarkWork,
    pairing: Pairing,
    gaps: Sequence[Gap],
    shown: range,
    remarks: Mapping[str, Remark],
) -> Markup:
    """A click gives a row's place among the gaps."""
    widest = max(abs(gap.difference) for gap in gaps) or 1

    def cells(gap: Gap) -> list[str]:
        remark = remarks.get(gap.cluster, Remark())
        return [
            parts.titled(gap.cluster),
            parts.titled(work.file.clusters[gap.cluster].query),
            f"{gap.first:.3f}",
            f"{gap.second:.3f}",
            parts.signed_gauge(gap.difference / widest, f"{gap.difference:+.3f}"),
            _HTML.remark(remark.tags, remark.note),
        ]

    one, other = _paired(work, pairing)
    header = ["Cluster", "Question", one, other, "Difference", "Tags and note"]
    rows = {place: cells(gaps[place]) for place in shown}
    table = parts.pickable_table(header, rows, (12, 30, 9, 9, 16, 24), "wrapped wide")
    title = f"{pairing.score}: {one} against {other}"
    return parts.figure(title, parts.scrolling(table), work.file.name)


def standing(work: BenchmarkWork, pairing: Pairing | None, cluster: str, place: str) -> str:
    """One line on the cluster that is open."""
    line = f"{work.file.name}, cluster {cluster} ({place})."
    if pairing is not None:
        for gap in (gap for gap in work.gaps(pairing) if gap.cluster == cluster):
            one, other = _paired(work, pairing)
            line += f" {pairing.score} in the run: {one} {gap.first:.3f}, {other} {gap.second:.3f}."
    return line
