"""One sentence's account: the verdict first, then the numbers."""

import numpy as np
from markupsafe import Markup

from summ_core.app.html import bands, parts
from summ_core.app.html.templating import Macros
from summ_core.app.themes.themes import theme_posterior
from summ_core.explaining.flip import Flip, live_controls
from summ_core.explaining.sentence import Explanation
from summ_core.mkm_hmm.records import HmmRun
from summ_core.pipeline.quotation import place_of
from summ_core.pipeline.result import Result
from summ_core.project.results import Results
from summ_core.sslda.records import SsldaRun
from summ_core.summarizing.features.catalogue import FEATURES
from summ_core.summarizing.settings.catalogue import TH_SEM

_HTML = Macros("inspector/explanation")
_RIVALS = {"chosen": "The runner-up:", "outscored": "The winner:", "too similar": "It is too like:"}
_MOST_PARTS = 14
_NAMED_SHARE = 0.06  # of a band, which has room for a number
_PARTS = {
    "baseline": "Any sentence",
    "words": "Its words' topics",
    "topic": "Its topic is the question's",
    "segment": "Its segment is a good one",
}
_AGAINST = {"topic": "Its topic is not the question's", "segment": "Its segment is a poor one"}


def verdict(results: Results, summary: Result, found: Explanation) -> Markup:
    heading = "In the summary" if found.chosen else f"Not chosen: {found.verdict}"
    html = parts.paragraph(found.sentence.text, "inspected") + _HTML.verdict(heading, found.reason)
    if found.rival is not None:
        row = results.corpus.row_at(*place_of(found.rival))
        html += parts.quiet(_RIVALS[found.verdict])
        html += parts.quote(found.rival, results.groups(summary), row)
    return html


def score_parts(summary: Result, found: Explanation) -> Markup:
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


def _part_label(summary: Result, name: str, value: float) -> str:
    if name in FEATURES:
        # Tied η weighs a feature against its mean, so having little of a flaw earns something.
        tied = (
            isinstance(summary.run, SsldaRun) and not summary.run.topics.eta_form.row_for_each_topic
        )
        feature, low = FEATURES[name], tied and value * summary.run.tuning.weights[name] < 0
        return parts.titled(f"{feature.label} (low)" if low else feature.label, feature.meaning)
    return (_PARTS | _AGAINST if value < 0 else _PARTS).get(
        name, name.replace("_", " ").capitalize()
    )


def membership(results: Results, summary: Result, found: Explanation) -> Markup:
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


def flip_advice(summary: Result, flip: Flip | None, chosen: bool) -> Markup:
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
