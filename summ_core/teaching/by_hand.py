"""Learning from the labels of a project."""

from dataclasses import dataclass, replace

import numpy as np

from summ_core.errors import InputError
from summ_core.explaining.whole import differences
from summ_core.features.catalogue import FEATURES
from summ_core.learning.examples import Example
from summ_core.learning.labels import Labels
from summ_core.methods import SSLDA
from summ_core.project.results import Results
from summ_core.quotation import Quotation
from summ_core.settings.catalogue import ETA, WEIGHTS
from summ_core.settings.switches import SOFT_PHI
from summ_core.training.nudging import Nudge, nudge, unnudged
from summ_core.weights import shipped


@dataclass(frozen=True, eq=False)
class Learned:
    nudge: Nudge
    sentences_before: tuple[Quotation, ...]  # the summary without any nudge


def learn(results: Results) -> Learned:
    project, corpus = results.project, results.corpus
    if not any(project.labels.values()):
        raise InputError("Eq. 11 multiplies by the label, so labels of 0 alone teach nothing.")
    rows = np.array([corpus.row_at(*place) for place in project.labels])
    labels = Labels(rows, np.array(list(project.labels.values())))
    example = Example(results.work, results.request.query, labels)
    before = results.of(replace(project, trained=unnudged(project.trained or shipped())))
    return Learned(nudge([example], project.settings()), before.sslda.sentences)


def remarks(learned: Learned, results: Results) -> list[str]:
    """What happened, and the reason if little did."""
    losses, settings = learned.nudge.losses, results.project.settings()
    found = [f"Eq. 11, Σ label × KL(φ ‖ φ_Q), went from {losses[0]:.3f} to {losses[-1]:.3f}."]
    entered, left = differences(learned.sentences_before, results.sslda.sentences)
    if entered or left:
        found[0] += f" In the summary below, {len(entered)} entered and {len(left)} left."
    else:
        found[0] += " The summary is the same: " + (
            "try −2 on one of its sentences, or add labels."
            if settings.is_on(SOFT_PHI)
            else "as printed, φ is all but one-hot, so the weights have little grip on it."
        )
    fixed = [name.partition(".")[2] for name in SSLDA.felt(settings)[WEIGHTS]]
    if names := [FEATURES[name].label for name in (*fixed, *settings[ETA])]:
        found.append(f"Your own values override the learned ones for: {', '.join(names)}.")
    return found
