"""The HMM's choice of sentences, one at a time."""

from summ_core.app.html import bands, parts
from summ_core.app.steps.frame import Frame, Replay, added, figure
from summ_core.explaining.sentence import explain_row
from summ_core.mkm_hmm.records import HmmRun
from summ_core.mkm_hmm.runs import SEGMENT_PULL, Runs
from summ_core.project.results import ProjectResults


def replay(results: ProjectResults) -> Replay:
    summary, corpus, themes = results.hmm, results.corpus, results.themes
    selection = summary.run.selection

    def frame(number: int) -> Frame:
        row, so_far = selection.rows[number], selection.rows[: number + 1]
        lines = [
            [
                parts.titled(corpus.documents[document].name),
                bands.in_order(themes, themes.of, rows) + bands.marks(rows, so_far, "▲", "Quoted"),
            ]
            for document in dict.fromkeys(corpus.document[so_far].tolist())
            for rows in [corpus.rows_of(document)]
        ]
        quoted = parts.quote(
            summary.quotation(row), row, [f"step {number + 1}", themes.title(themes.of[row])]
        )
        picture = parts.halves(quoted, parts.table([], lines, widths=(36, 64)))
        return Frame(explain_row(summary, row).reason, _formula(results, number), picture)

    return Replay(len(selection.steps), frame)


def _formula(results: ProjectResults, number: int) -> list[str]:
    run = results.hmm.run
    step = run.selection.steps[number]
    if step.kept:
        return ["merit = ∞"]
    if not isinstance(run, HmmRun) or not isinstance(run.choosing, Runs):
        return ["merit = w · Y, among the sentences of the theme in turn", figure(step.merit)]
    runs = run.choosing
    terms = runs.salience, runs.gains, runs.bonuses(run.selection.rows[:number])
    return [
        f"merit = w · Y + {SEGMENT_PULL} log(its segment's mean chance ÷ any sentence's) "
        "+ the gain for joining a quoted sentence",
        f"{added(*(float(each[step.row]) for each in terms))} = {figure(step.merit)}",
    ]
