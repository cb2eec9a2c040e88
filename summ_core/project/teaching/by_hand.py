"""Learning from the labels of a project."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from summ_core.evaluation.training.nudging import Nudge, is_nudged, nudge, unnudged
from summ_core.explaining.whole import differences
from summ_core.pipeline.catalogue import SSLDA
from summ_core.pipeline.quotation import Quotation
from summ_core.project.results import ProjectResults
from summ_core.summarizing.features.catalogue import FEATURES
from summ_core.summarizing.settings.catalogue import ETA, WEIGHTS
from summ_core.summarizing.settings.switches import TIED_ETA
from summ_core.summarizing.supervision.examples import Example
from summ_core.summarizing.supervision.labels import Labels
from summ_core.support.errors import InputError


def learn(results: ProjectResults) -> Nudge:
    project, corpus = results.project, results.corpus
    if not any(project.labels.values()):
        raise InputError("The loss multiplies by the label, so labels of 0 alone teach nothing.")
    rows = np.array([corpus.row_at(*place) for place in project.labels])
    labels = Labels(rows, np.array(list(project.labels.values())))
    example = Example(results.work, results.request.query, labels)
    return nudge([example], results.request_for_model(SSLDA).settings)


def effect(results: ProjectResults) -> tuple[Sequence[Quotation], Sequence[Quotation]]:
    """What enters and leaves by the nudge alone, under the question and controls of now."""
    project = results.project
    if project.trained is None or not is_nudged(project.trained):
        return (), ()
    before = results.of(replace(project, trained=unnudged(project.trained)))
    return differences(before.sslda.sentences, results.sslda.sentences)


def remarks(learned: Nudge, results: ProjectResults) -> list[str]:
    """What happened, and the reason if little did."""
    losses, settings = learned.losses, results.request_for_model(SSLDA).settings
    loss = "Eq. 11, Σ label × KL(φ ‖ φ_Q),"
    if settings.is_on(TIED_ETA):
        loss = "The loss, −Σ label × log(chance of being picked),"
    found = [f"{loss} went from {losses[0]:.3f} to {losses[-1]:.3f}."]
    entered, left = effect(results)
    if entered or left:
        found[0] += f" In the summary below, {len(entered)} entered and {len(left)} left."
    else:
        found[0] += " The summary is the same: " + (
            "a few labels only nudge, so give more, in the summary and outside it."
            if settings.is_on(TIED_ETA)
            else "as printed, φ is all but one-hot, so the weights have little grip on it."
        )
    fixed = [name.partition(".")[2] for name in SSLDA.felt(settings)[WEIGHTS]]
    if names := [FEATURES[name].label for name in (*fixed, *settings[ETA])]:
        found.append(f"Your own values override the learned ones for: {', '.join(names)}.")
    return found
