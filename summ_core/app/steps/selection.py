"""S-sLDA's greedy selection, a sentence at a time."""

import numpy as np
from markupsafe import Markup
from scipy.special import xlogy

from summ_core.app.html import parts
from summ_core.app.html.summaries import counted
from summ_core.app.steps.frame import Frame, Replay, added, figure
from summ_core.project.results import ProjectResults
from summ_core.sslda.proportion import TOPIC_PULL
from summ_core.sslda.records import SsldaRun
from summ_core.summarizing.selection.barriers import Barrier
from summ_core.summarizing.settings.switches import USE_TOPICS

_TOPICS, _TURNED_AWAY, _EARLIER = 7, 2, 8  # on show


def replay(results: ProjectResults) -> Replay:
    selection = results.sslda.run.selection
    misses = selection.misses

    def frame(number: int) -> Frame:
        step = selection.steps[number]
        refused = np.flatnonzero(
            (misses.step == number) & (misses.barrier == Barrier.SIMILAR) & (misses.margin < 0)
        )
        refused = refused[np.argsort(misses.margin[refused], kind="stable")]
        said = f"The best sentence that fits takes {results.corpus.lengths[step.row]} of the "
        said += f"{step.words_left} words left"
        if len(refused):
            said += f", after Th_sem turned away {counted(len(refused), 'better one')}"
        quotes = _quote(results, step.row, f"step {number + 1}")
        for row in refused[:_TURNED_AWAY].tolist():
            like = selection.rows.index(misses.rival[row]) + 1
            why = f"{misses.likeness[row]:.2f} like step {like}, over {step.threshold:.2f}"
            quotes += _quote(results, row, why, "gone")
        earlier = [
            [f"step {at + 1}", parts.titled(results.corpus.texts[row])]
            for at, row in enumerate(selection.rows[:number])
        ]
        quotes += parts.table([], earlier[::-1][:_EARLIER], widths=(16, 84))
        picture = parts.halves(quotes, _distributions(results, selection.rows[: number + 1]))
        if step.kept:
            return Frame("You kept this sentence, so it goes in first.", ["merit = ∞"], picture)
        return Frame(f"{said}.", _formula(results, number), picture)

    return Replay(len(selection.steps), frame)


def _quote(results: ProjectResults, row: int, tag: str, style: str = "") -> Markup:
    return parts.quote(
        results.sslda.quotation(row),
        row,
        [tag, results.topics.title(results.topics.of[row])],
        style,
    )


def _formula(results: ProjectResults, number: int) -> list[str]:
    run, topics = results.sslda.run, results.inferred
    step, rows = run.selection.steps[number], run.selection.rows[: number + 1]
    settings, log_query = results.sslda.request.settings, topics.log_query
    score = run.scores[step.row]
    if not settings.is_on(USE_TOPICS):
        general, terms = "w · Y", [float(score)]
    elif isinstance(run, SsldaRun) and run.proportion:
        general = (
            f"w · Y + {TOPIC_PULL} Σ_k φ_{{sk}} log(φ_{{Qk}} ÷ k's share of the text) "
            f"− {TOPIC_PULL} Σ_k φ_{{sk}} log(φ_{{Qk}} ÷ what is left of it)"
        )
        gain, cost = run.proportion.gains[step.row], run.proportion.costs(rows[:-1])[step.row]
        terms = [float(score - gain), float(gain), -float(cost)]
    else:
        general, phi = "log K − KL(φ of the summary with it ‖ φ_Q)", topics.phi[rows].mean(axis=0)
        terms = [np.log(len(log_query)), float(phi @ log_query - xlogy(phi, phi).sum())]
    second = "" if step.runner_up is None else f"; the runner-up has {figure(step.runner_up_merit)}"
    return [f"merit = {general}", f"{added(*terms)} = {figure(step.merit)}{second}"]


def _distributions(results: ProjectResults, rows: list[int]) -> Markup:
    run, topics = results.sslda.run, results.inferred
    wanted, held = np.exp(topics.log_query), topics.phi[rows].mean(axis=0)
    heading = "Summary so far"
    if isinstance(run, SsldaRun) and run.proportion:
        heading, held = "Left to cover", run.proportion.left(rows)
    overall = np.maximum(wanted, topics.phi[run.selection.rows].mean(axis=0))
    shown = sorted(np.argsort(-overall, kind="stable")[:_TOPICS].tolist(), key=lambda k: -wanted[k])
    top = max(wanted.max(), held.max())
    lines = [
        [
            parts.named_chip(results.topics, k),
            *(parts.gauge(x[k] / top, f"{x[k]:.0%}", parts.colour(k)) for x in (wanted, held)),
        ]
        for k in shown
    ]
    return parts.table(["Topic", "Query (φ_Q)", heading], lines, widths=(42, 29, 29))
