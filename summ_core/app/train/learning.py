"""Labels, and what learning from them changed."""

from collections import Counter

from markupsafe import Markup

from summ_core.app.html import parts
from summ_core.app.html.summaries import counted
from summ_core.evaluation.training.nudging import Nudge
from summ_core.pipeline.quotation import place_of
from summ_core.project.choices import Project
from summ_core.project.results import ProjectResults
from summ_core.project.steering import place_of_label
from summ_core.project.teaching.by_hand import effect
from summ_core.summarizing.features.catalogue import FEATURES

_MOST_WEIGHTS = 6


def label_counts(project: Project) -> str:
    times = sorted(Counter(project.labels.values()).items())
    listed = ", ".join(f"{parts.signed(label)} ×{count}" for label, count in times)
    return f"{counted(len(project.labels), 'label')}: {listed}" if times else "No labels yet."


def moved_weights(nudge: Nudge) -> Markup:
    changes = {name: round(nudge.after[name] - before, 2) for name, before in nudge.before.items()}
    moved = sorted((name for name in changes if changes[name]), key=lambda n: -abs(changes[n]))
    if not moved:
        return parts.quiet("No weight moved by as much as 0.01.")
    rows = [
        [
            FEATURES[name].label,
            f"{nudge.before[name]:.2f} → {nudge.after[name]:.2f}",
            parts.signed_gauge(changes[name] / abs(changes[moved[0]]), f"{changes[name]:+.2f}"),
        ]
        for name in moved[:_MOST_WEIGHTS]
    ]
    return parts.table(["Weights that moved most", "", "Change"], rows, widths=(38, 27, 35))


def summary(results: ProjectResults) -> Markup:
    """S-sLDA's summary with its labels, and what entered and left through learning."""
    now, labels = results.sslda.sentences, results.project.labels
    entered, left = effect(results)
    html = Markup()
    for sentence in (*now, *left):
        row = results.corpus.row_at(*place_of(sentence))
        place = place_of_label(results, row)
        tags = parts.tags({"+ entered": sentence in entered, "− left": sentence in left})
        tags += [f"label {parts.signed(labels[place])}"] if place in labels else []
        html += parts.quote(sentence, row, tags, "gone" if sentence in left else "")
    return html
