"""One sentence's account: the verdict first, then the numbers."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from markupsafe import Markup

from summ_core.app.html import bands, parts
from summ_core.app.html.templating import Macros
from summ_core.app.themes.themes import theme_posterior
from summ_core.explaining.flip import Flip, live_controls
from summ_core.explaining.sentence import Explanation, explain_row
from summ_core.explaining.tracing.result import TracedResult
from summ_core.mkm_hmm.records import HmmRun
from summ_core.pipeline.catalogue import MODELS
from summ_core.pipeline.quotation import as_lines, place_of, quote
from summ_core.pipeline.result import SideResult
from summ_core.project.results import ProjectResults
from summ_core.project.steering import is_listed
from summ_core.sslda.records import SsldaRun
from summ_core.summarizing.features.catalogue import FEATURES
from summ_core.summarizing.settings.catalogue import KEEP, REJECT, TH_SEM, WITHOUT

_HTML = Macros("inspector/explanation")
_RIVALS = {"chosen": "The runner-up:", "outscored": "The winner:", "too similar": "It is too like:"}
_MOST_PARTS, _MOST_REASONS = 14, 3
BY_HAND = {
    KEEP.name: ("Keep", "Stop keeping"),
    REJECT.name: ("Reject", "Allow again"),
    WITHOUT.name: ("Leave out document", "Use document again"),
}
_ON_THE_SENTENCE = (KEEP.name, REJECT.name)
_NAMED_SHARE = 0.06  # of a band, which has room for a number
_PARTS = {"baseline": "Any sentence", "words": "Its words' topics"}


class Verdict(NamedTuple):
    heading: str
    reason: str
    found: Explanation | None = None  # if the side is a method's


def verdict_on(summary: SideResult, row: int) -> Verdict:
    if isinstance(summary, TracedResult):
        likeness = f"Its nearest sentence has a likeness of {summary.run.scores[row]:.2f} to this."
        return Verdict("Drawn on" if row in summary.rows else "Not a source", likeness)
    if not summary.rows:
        return Verdict("No summary", " ".join(summary.notes))
    found = explain_row(summary, row)
    heading = "In the summary" if found.chosen else f"Not chosen: {found.verdict}"
    return Verdict(heading, found.reason, found)


def beside(results: ProjectResults, side: int, row: int) -> Markup:
    """The account on Compare: the sentence among its neighbours, and its largest reasons."""
    summary, corpus = results.summaries[side], results.corpus
    whole = corpus.rows_of(int(corpus.document[row]))
    before, after = ((at, corpus.texts[at]) if at in whole else None for at in (row - 1, row + 1))
    return _HTML.beside(
        row,
        parts.source(summary.quotation(row)),
        before,
        _sentence(results, row, _ON_THE_SENTENCE),
        after,
        parts.of_side(side, _verdicts(results, side, row, with_reasons=True)),
    )


def account(results: ProjectResults, side: int, row: int) -> Markup:
    """The account beside the reader, which shows the neighbours itself."""
    sentence = _sentence(results, row, tuple(BY_HAND))
    return _HTML.account(row, sentence, _verdicts(results, side, row, with_reasons=False))


def _sentence(results: ProjectResults, row: int, offered: Sequence[str]) -> Markup:
    buttons = [
        (f"un{name}", BY_HAND[name][1])
        if is_listed(results, name, row)
        else (name, BY_HAND[name][0])
        for name in offered
    ]
    return _HTML.sentence(row, as_lines([quote(results.corpus, row, 0)]), buttons)


def _verdicts(results: ProjectResults, side: int, row: int, with_reasons: bool) -> Markup:
    """A tab for each side with its verdict, and under them the chosen side's reasons."""
    summary, verdicts = results.summaries[side], [verdict_on(s, row) for s in results.summaries]
    titles = (each.title for each in results.project.sides)
    found = verdicts[side].found
    html = _HTML.sides(list(zip(titles, verdicts, strict=True)), side)
    if found and with_reasons:
        html += _largest_reasons(results, summary, found, row)
    return html + verdict(summary, verdicts[side])


def verdict(summary: SideResult, given: Verdict) -> Markup:
    rival = given.found.rival if given.found else None
    if given.found is None or rival is None:
        return _HTML.verdict(given.heading, given.reason)
    row = summary.corpus.row_at(*place_of(rival))
    return _HTML.verdict(
        given.heading, given.reason, _RIVALS[given.found.verdict], row, as_lines([rival])
    )


def _largest_reasons(
    results: ProjectResults, summary: SideResult, found: Explanation, row: int
) -> Markup:
    named = (part for part in found.parts.items() if part[0] not in ("baseline", "score"))
    ranked = sorted(named, key=lambda part: -abs(part[1]))[:_MOST_REASONS]
    reasons = [
        (value > 0, _part_label(summary, name, value), f"{abs(value):.2f}")
        for name, value in ranked
        if abs(value) >= 0.005
    ]
    if summary.method not in MODELS:
        return _HTML.reasons("", reasons)
    groups = results.groups(summary)
    return _HTML.reasons(parts.heading(groups, int(groups.of[row])), reasons)


def score_parts(summary: SideResult, found: Explanation) -> Markup:
    """The largest first; the small ones share a line."""
    ranked = sorted(found.parts.items(), key=lambda part: -abs(part[1]))
    lines = [
        (_part_label(summary, name, value), value)
        for name, value in ranked[:_MOST_PARTS]
        if abs(value) >= 0.005
    ]
    if small := [value for _, value in ranked[len(lines) :]]:
        lines.append((f"{len(small)} more", sum(small)))
    top = max(abs(value) for _, value in lines) or 1
    rows = [
        [label, parts.signed_gauge(value / top, f"{value:+.3f}".replace("-", "−"))]
        for label, value in lines
    ]
    return parts.table(
        ["Score", f"= {found.sentence.score:.3f}".replace("-", "−")], rows, widths=(45, 55)
    )


def _part_label(summary: SideResult, name: str, value: float) -> str:
    if name in FEATURES:
        # A feature is weighed against its mean, so having little of a flaw earns something.
        untied = (
            isinstance(summary.run, SsldaRun) and summary.run.topics.eta_form.row_for_each_topic
        )
        weight = summary.run.tuning.weights.get(name, 0)
        feature, low = FEATURES[name], not untied and value * weight < 0
        return parts.titled(f"Low on “{feature.label}”" if low else feature.label, feature.meaning)
    if name == "topic":
        wanted = "the question's" if summary.request.query.text.strip() else "a main one"
        return f"Its topic is {'not ' if value < 0 else ''}{wanted}"
    if name == "segment":
        return f"Its segment is a {'poor' if value < 0 else 'good'} one"
    return _PARTS.get(name, name.replace("_", " ").capitalize())


def membership(results: ProjectResults, summary: SideResult, found: Explanation) -> Markup:
    """The sentence's topic or theme, and the mix behind it."""
    corpus, groups, run = results.corpus, results.groups(summary), summary.run
    row = corpus.row_at(*place_of(found.sentence))
    lines = [[groups.kind.capitalize(), parts.named_chip(groups, int(groups.of[row]))]]
    label, mix = "φ, its mix of topics", np.array(found.topic_mix or [])
    if isinstance(run, HmmRun):
        chances = theme_posterior(results.work, run.fit, int(corpus.document[row]))
        label, mix = "Posterior", chances[corpus.position[row]]
    if len(mix):
        lines.append([label, bands.mix(groups, mix, _NAMED_SHARE)])
    others = (group for group in np.flatnonzero(mix >= _NAMED_SHARE) if group != groups.of[row])
    lines += [["", parts.named_chip(groups, int(group))] for group in others]
    return parts.table([], lines, widths=(40, 60))


def flip_advice(summary: SideResult, flip: Flip | None, chosen: bool) -> Markup:
    effect = "takes it out" if chosen else "brings it in"
    if flip is None:
        tried = (
            "Th_sem" if name == TH_SEM.name else "one weight" for name in live_controls(summary)
        )
        named = " or to ".join(dict.fromkeys(tried))
        return parts.notes([f"No change to {named} was found that {effect}."])
    feature = flip.setting.partition(".")[2]
    name = f"the weight “{FEATURES[feature].label}”" if feature else "Th_sem"
    return parts.notes([f"Changing {name} from {flip.before:g} to {flip.after:g} {effect}."])
