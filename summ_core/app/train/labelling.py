"""Labelling sentences, and learning from the labels."""

from functools import partial

import streamlit as st

from summ_core.app.html import parts, plots
from summ_core.app.html.templating import Macros
from summ_core.app.save.reproduce import WEIGHTS_FILE
from summ_core.app.shell import clicks, show, state
from summ_core.app.shell.widgets import bound
from summ_core.app.train import learning
from summ_core.app.train.labels import labels_jsonl
from summ_core.evaluation.training.nudging import is_nudged, last_nudge, unnudged
from summ_core.project.history import excerpt
from summ_core.project.results import ProjectResults
from summ_core.project.steering import place_of_label
from summ_core.project.teaching import by_hand
from summ_core.summarizing.weights import shipped, to_json

_HTML = Macros("inspector/explanation")


def label_picker(results: ProjectResults, row: int) -> None:
    project, place = results.project, place_of_label(results, row)

    def give(label: int | None) -> None:
        what = excerpt(results.corpus.texts[row])
        name = (
            f"Take the label off {what}" if label is None else f"Label {what} {parts.signed(label)}"
        )
        state.session().do(name, lambda now: now.labelled(place, label))

    clicks.interactive(_HTML.labelled(row, results.corpus.texts[row]), "labelled")
    bound(
        st.segmented_control,
        "This sentence belongs in the summary: never (−2) to surely (+2)",
        f"label-{row}",
        project.labels.get(place),
        give,
        options=range(-2, 3),
        format_func=parts.signed,
        width="stretch",
    )


def actions(session: state.Session, results: ProjectResults) -> None:
    project = results.project
    with st.container(horizontal=True, gap="xsmall", vertical_alignment="center"):
        if st.button("Learn", type="primary", disabled=not project.labels):
            with show.refusals(), st.spinner("Learning…"):
                session.set("Learn from the labels", trained=by_hand.learn(results).weights)
                st.rerun()
        if project.trained is not None and is_nudged(project.trained):
            back = partial(session.set, "Unlearn", trained=unnudged(project.trained))
            st.button("Unlearn", on_click=back, help="Go back to the weights from before.")
        show.quiet(learning.label_counts(project))


def outcome(results: ProjectResults) -> None:
    """What the last learning did, while its weights are still in force."""
    if learned := last_nudge(results.project.trained):
        show.notes(by_hand.remarks(learned, results))
        losses = plots.lines({"Loss": dict(enumerate(learned.losses))}, "L-BFGS step", "Loss", 110)
        body = losses + learning.moved_weights(learned)
        clicks.interactive(parts.figure("What was learned", body, results.project.query), "learned")


def downloads(session: state.Session, results: ProjectResults) -> None:
    project = results.project
    with st.container(horizontal=True, gap="xsmall"):
        icon, empty = ":material/download:", not project.labels
        labels, weights = partial(labels_jsonl, results), to_json(project.trained or shipped())
        show.download("Labels", labels, "labels.jsonl", icon=icon, disabled=empty)
        show.download("Weights", weights, WEIGHTS_FILE, icon=icon)
        st.button(
            "Clear labels", on_click=partial(session.set, "Clear labels", labels={}), disabled=empty
        )
