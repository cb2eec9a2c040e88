"""The HMM's stories, themes and segments."""

from collections.abc import Sequence

import numpy as np
from markupsafe import Markup

from summ_core.app.html import bands, parts
from summ_core.app.html.summaries import counted
from summ_core.app.topics.topics import every_group
from summ_core.mkm_hmm.records import Story, ThemeFit, Training
from summ_core.mkm_hmm.viterbi import posterior
from summ_core.project.groups import Groups
from summ_core.project.results import ProjectResults
from summ_core.summarizing.workspace import Workspace, remembered
from summ_core.support.arrays import Floats, Ints

_MOST_NAMES = 12
_ENDINGS = {
    "converged": "Training converged after {passes}.",
    "cycled": "Training was stopped after {passes}, as {swapping} kept swapping.",
    "stopped": "Training was stopped after {passes}, when the last still moved {swapping}.",
    "skipped": "The HMM is switched off, so these are MKM's clusters.",
}


def segments_view(results: ProjectResults, documents: Sequence[int], before: bool) -> Markup:
    key = "Each band is a document, from its start to its end. ▲ is in the summary."
    if before:
        key += f" The upper band is MKM's, where × is a theme since emptied. {moves(results)} (↓)"
    body = document_bands(results, documents, before) + parts.quiet(key)
    return parts.figure("Where each document changes theme", body, results.project.query)


def list_view(results: ProjectResults) -> Markup:
    listed = every_group(results.themes, results.hmm.rows)
    return parts.figure("Every theme", listed, results.project.query)


def document_bands(
    results: ProjectResults, documents: Sequence[int], before: bool = False, marked: bool = True
) -> Markup:
    """The documents' segments, a story at a time under its own legend.

    `marked` points at the summary's sentences, and `before` adds MKM's labels.
    """
    corpus, stories, start = results.corpus, results.theme_fit.stories, _start(results.theme_fit)
    themes, moved = results.themes, np.flatnonzero(start != results.themes.of).tolist()

    def band(rows: range) -> Markup:
        html = bands.in_order(themes, themes.of, rows)
        if marked:
            html += bands.marks(rows, results.hmm.rows, "▲", "In the summary")
        if before:
            return (
                bands.in_order(themes, start, rows) + bands.marks(rows, moved, "↓", "Moved") + html
            )
        return html

    html = Markup()
    for number, each in enumerate(stories):
        own = np.intersect1d(corpus.document[each.rows], documents).tolist()
        if not own:
            continue
        shown = np.unique(themes.of[np.isin(corpus.document, own)]).tolist()
        lines = [[parts.titled(corpus.documents[d].name), band(corpus.rows_of(d))] for d in own]
        html += parts.paragraph(f"Story {number + 1}", "title") if len(stories) > 1 else ""
        html += parts.legend(themes, shown) + parts.table([], lines, widths=(22, 78))
    return html


def moves(results: ProjectResults) -> str:
    moved = int(np.sum(_start(results.theme_fit) != results.themes.of))
    return f"The HMM moved {moved:,} of {counted(len(results.corpus), 'sentence')}."


def story(results: ProjectResults, number: int) -> Markup:
    """A story's documents, how its training ended, and its transition matrix."""
    chosen, corpus = results.theme_fit.stories[number], results.corpus
    names = [corpus.documents[d].name for d in np.unique(corpus.document[chosen.rows])]
    listed = ", ".join(names[:_MOST_NAMES]) + (", …" if names[_MOST_NAMES:] else "")
    return (
        parts.paragraph(f"{counted(len(names), 'document')}: {listed}")
        + parts.quiet(
            f"{ending(chosen.training)} Each row gives the chances of the next sentence's theme."
        )
        + parts.scrolling(_transitions(results.themes, chosen))
    )


def ending(training: Training) -> str:
    passes = len(training.passes)
    return _ENDINGS[training.ending].format(
        passes="1 pass" if passes == 1 else f"{passes} passes",
        swapping=counted(training.swapping, "sentence"),
    )


def unsettled(results: ProjectResults) -> list[str]:
    """A note for each story whose training did not converge."""
    stories = results.theme_fit.stories
    return [
        f"Story {number + 1}: {ending(each.training)}"
        if len(stories) > 1
        else ending(each.training)
        for number, each in enumerate(stories)
        if each.training.ending in ("cycled", "stopped")
    ]


def _transitions(themes: Groups, chosen: Story) -> Markup:
    states = np.argsort(chosen.theme_of_state)
    numbers = chosen.theme_of_state[states].tolist()
    matrix = chosen.training.model.transitions[np.ix_(states, states)]
    rows = [
        [parts.named_chip(themes, theme), *(parts.shaded(f"{p:.2f}", p) for p in line)]
        for theme, line in zip(numbers, matrix, strict=True)
    ]
    header = ["From ↓ to →", *(parts.chip(themes, theme) for theme in numbers)]
    return parts.table(header, rows, style="matrix")


@remembered(2)
def theme_posterior(work: Workspace, fit: ThemeFit, document: int) -> Floats:
    """A document's sentences × all themes."""
    rows = work.corpus.rows_of(document)
    own = next(story for story in fit.stories if rows.start in story.rows)
    model, evidence = own.training.model, own.training.evidence[np.searchsorted(own.rows, rows)]
    chances = np.zeros((len(rows), fit.count))
    chances[:, own.theme_of_state] = posterior(
        np.log(model.initial), np.log(model.transitions), evidence
    )
    return chances


def _start(fit: ThemeFit) -> Ints:
    """MKM's label of each sentence in today's numbering, or −1 where its theme has emptied."""
    labels = np.zeros_like(fit.theme)
    for each in fit.stories:
        labels[each.rows] = np.append(each.theme_of_state, -1)[each.training.start]
    return labels
