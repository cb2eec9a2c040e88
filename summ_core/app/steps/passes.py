"""The passes of segmental k-means in one story."""

import numpy as np
from markupsafe import Markup

from summ_core.app.html import bands, parts
from summ_core.app.html.summaries import counted
from summ_core.app.steps.frame import Frame, Replay, figure, only
from summ_core.mkm_hmm.records import Pass, Story
from summ_core.mkm_hmm.tuned import theme_recipe_for
from summ_core.project.results import ProjectResults
from summ_core.summarizing.settings.switches import LEAVE_OUT
from summ_core.support.arrays import Ints

NO_HMM = "The HMM is switched off, so MKM's clusters are the themes."
_DOCUMENTS = 4  # on show
_ENDINGS = {
    "converged": ", so training has converged",
    "cycled": ", back to an earlier path, so training stops",
    "stopped": ", and the limit on passes stops training",
}


def replay(results: ProjectResults, number: int) -> Replay:
    story = results.theme_fit.stories[number]
    passes, settings = story.training.passes, results.hmm.request.settings
    if not passes:
        return only(NO_HMM)
    first = "" if settings.is_on(LEAVE_OUT) else "let k-means move the sentences, "

    def frame(step: int) -> Frame:
        done = passes[step]
        how = _left_out(done.left_out) if settings.is_on(LEAVE_OUT) else ""
        said = (
            f"Pass {step + 1} {first}estimated the HMM from the labels and decoded them afresh"
            f"{how}: {counted(done.moved, 'sentence')} moved"
        )
        if step == len(passes) - 1:
            said += _ENDINGS[story.training.ending]
        return Frame(f"{said}.", _formula(results, story, done), _picture(results, story, done))

    return Replay(len(passes), frame)


def _left_out(share: float) -> str:
    if share == 0:
        return ", each sentence now counting in full for its own theme"
    return (
        f", with {'' if share == 1 else f'{share:.0%} of '}each sentence left out of its own theme"
    )


def _themes(story: Story, done: Pass) -> Ints:
    """The theme that each state of a pass ends as, or −1 if it is emptied later."""
    last = story.training.passes[-1].clusters
    places = np.where(np.isin(done.clusters, last), np.searchsorted(last, done.clusters), -1)
    return np.append(story.theme_of_state, -1)[places]


def _formula(results: ProjectResults, story: Story, done: Pass) -> list[str]:
    themes, labels, states = _themes(story, done), done.labels, len(done.clusters)
    state = int(np.argmax(np.bincount(labels) * (themes >= 0)))
    document = results.corpus.document[story.rows]
    following = labels[1:][(labels[:-1] == state) & (document[1:] == document[:-1])]
    staying = theme_recipe_for(results.hmm.request.settings).staying_count
    prior = f" + {staying:g}" if staying else ""
    return [
        f"a_{{ii}} = (times that theme i follows itself + 1 / themes{prior}) ÷ "
        f"(times that any follows it + 1{prior})",
        f"Theme {themes[state] + 1}: ({np.sum(following == state)} + 1 / {states}{prior}) ÷ "
        f"({len(following)} + 1{prior}) = {figure(done.transitions[state, state], 3)}",
        f"log P(best path, sentences) = {figure(done.log_probability, 1)}",
    ]


def _picture(results: ProjectResults, story: Story, done: Pass) -> Markup:
    corpus, groups = results.corpus, results.themes
    before, after = np.zeros((2, len(corpus)), dtype=np.int64)
    before[story.rows], after[story.rows] = _themes(story, done)[[done.labels, done.path]]
    moved = story.rows[done.labels != done.path]
    wanted = dict.fromkeys(corpus.document[[*moved, *story.rows]].tolist())
    lines = []
    for document in sorted(list(wanted)[:_DOCUMENTS]):
        rows = corpus.rows_of(document)
        arrows = bands.marks(rows, moved.tolist(), "↓", "Moved")
        both = bands.in_order(groups, before, rows) + arrows + bands.in_order(groups, after, rows)
        lines.append([parts.titled(corpus.documents[document].name), both])
    key = "Above: the labels. Below: the decoded path. ↓ moved. × a theme that will be emptied."
    drawn = np.isin(corpus.document, list(wanted)[:_DOCUMENTS])
    shown = {*before[drawn].tolist(), *after[drawn].tolist()} - {-1}
    return (
        parts.legend(groups, sorted(shown))
        + parts.table([], lines, widths=(22, 78))
        + parts.quiet(f"{len(lines)} of {counted(len(wanted), 'document')}. {key}")
    )
