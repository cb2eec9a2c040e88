"""The main charts as Plotly figures. Groups are numbered from 0, as in the frames."""

from collections.abc import Callable

import numpy as np
from plotly.graph_objects import Figure

from summ_core.api.notebook import frames
from summ_core.app.html.parts import shade
from summ_core.project.groups import Groups
from summ_core.summarizing.request import Request
from summ_core.support.arrays import run_starts
from summ_core.support.wording import as_text


def _label(groups: Groups, group: int) -> str:
    return as_text(f"{group}: {groups.name(group)}")


def _sizes(groups: Groups) -> Figure:
    figure = Figure().add_bar(
        x=np.bincount(groups.of)[groups.used],
        y=[_label(groups, group) for group in groups.used],
        marker_color=[shade(group, groups.kind) for group in groups.used],
        orientation="h",
    )
    return figure.update_layout(xaxis_title="Sentences", yaxis_autorange="reversed")


def segments(request: Request) -> Figure:
    """Each document as a band of its themes."""
    corpus, themes = request.corpus, frames.themes_in(request)
    names = [as_text(document.name) for document in corpus.documents]
    starts = run_starts(corpus.document, themes.of)
    sizes, figure = np.diff(starts, append=len(corpus)), Figure()
    for theme in themes.used:
        own = themes.of[starts] == theme
        figure.add_bar(
            base=corpus.position[starts[own]],
            x=sizes[own],
            y=[names[number] for number in corpus.document[starts[own]]],
            name=_label(themes, theme),
            text=str(theme),
            marker_color=shade(theme, themes.kind),
            orientation="h",
        )
    down = {"type": "category", "categoryarray": names, "autorange": "reversed"}
    return figure.update_layout(barmode="overlay", xaxis_title="Sentence", yaxis=down)


def transitions(request: Request) -> Figure:
    themes = frames.themes_in(request)
    labels = [_label(themes, theme) for theme in range(len(themes))]
    chances = frames.transitions(request).to_numpy()
    figure = Figure().add_heatmap(z=chances, y=labels, colorscale="Blues", texttemplate="%{z:.2f}")
    return figure.update_layout(xaxis_title="Next theme", xaxis_dtick=1, yaxis_autorange="reversed")


FIGURES: dict[str, Callable[[Request], Figure]] = {
    "topics": lambda request: _sizes(frames.topics_in(request)),
    "themes": lambda request: _sizes(frames.themes_in(request)),
    "segments": segments,
    "transitions": transitions,
}
