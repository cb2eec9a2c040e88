"""The Plotly charts. Plotly renders tags in text, so users' text is escaped for it too."""

from collections.abc import Mapping, Sequence

import numpy as np
import plotly.graph_objects as go
import streamlit as st

from summ_core.app.html.parts import PALETTE
from summ_core.app.shell import show
from summ_core.project.benchmarking import Gap, Pairing
from summ_core.project.results import Results
from summ_core.project.topic_map import topic_map
from summ_core.support.arrays import scale_to_one, shares
from summ_core.support.wording import as_text
from summ_core.text.terms import words_of

_LINES = (("#2a7fb8", "circle", "solid"), ("#d55e00", "diamond", "dash"))
_CLOSENESS = [[0, "#f4f1e4"], [0.5, "#a9d3ec"], [1, "#3f9fd9"]]  # light enough for dark numbers
_CONFIG = {"displayModeBar": False}


def map_of_topics(results: Results, selected: int) -> int | None:
    """Draws the map, and gives the topic that was just clicked."""
    inferred, topics = results.inferred, results.topics
    places = topic_map(results.work, inferred.fit)
    size, closeness = shares(inferred.fit.phi.sum(axis=0)), np.exp(inferred.log_query)
    figure = go.Figure(
        go.Scatter(
            x=places.centres[:, 0],
            y=places.centres[:, 1],
            mode="markers+text",
            text=[str(topic + 1) for topic in range(len(topics))],
            textfont={"color": "#111", "size": 11},
            hovertext=[
                f"{as_text(topics.label(k))}<br>"
                f"{size[k]:.1%} of the text, {closeness[k]:.1%} of the query"
                for k in range(len(topics))
            ],
            hoverinfo="text",
            marker={
                "size": 2 * places.radii,
                "color": np.sqrt(scale_to_one(closeness)),
                "colorscale": _CLOSENESS,
                "cmin": 0,
                "cmax": 1,
                "opacity": 1,
                "line": {
                    "width": [7 if k == selected else 2.5 for k in range(len(topics))],
                    "color": [PALETTE[k % len(PALETTE)] for k in range(len(topics))],
                },
            },
            cliponaxis=False,
            unselected={"marker": {"opacity": 1}, "textfont": {"color": "#111"}},
        )
    )
    axis = {"visible": False, "fixedrange": True, "range": [0, places.side]}
    figure.update_layout(xaxis=axis, yaxis=axis, margin=dict.fromkeys("lrtb", 6))
    chosen = st.plotly_chart(
        figure,
        width=places.side,
        height=places.side,
        config=_CONFIG,
        key=f"topic-map-{selected}",
        on_select="rerun",
        selection_mode="points",
    )
    return next(iter(chosen["selection"]["point_indices"]), None)


def lines(
    series: Mapping[str, tuple[Sequence[float], Sequence[float]]], x: str, y: str, height: int = 360
) -> None:
    figure = go.Figure()
    for (name, (across, up)), (colour, symbol, dash) in zip(series.items(), _LINES, strict=False):
        figure.add_scatter(
            x=list(across),
            y=up,
            name=name,
            mode="lines+markers",
            line={"color": colour, "dash": dash},
            marker={"symbol": symbol, "size": 8},
        )
    figure.update_layout(
        xaxis_title=x,
        yaxis_title=y,
        yaxis_rangemode="tozero"
        if all(min(up, default=0) >= 0 for _, up in series.values())
        else "normal",
        showlegend=len(series) > 1 or y not in series,
        legend={"orientation": "h", "y": 1.12},
        margin=dict.fromkeys("lrtb", 10),
    )
    with show.figure("-".join(words_of(f"{y} by {x}"))):
        st.plotly_chart(figure, height=height, config=_CONFIG)


def one_against_another(pairing: Pairing, gaps: Sequence[Gap]) -> int | None:
    """A point for each cluster. Gives the place among the gaps of one that was just clicked."""
    top = 1.05 * max(max(gap.first, gap.second) for gap in gaps) or 1
    figure = go.Figure().add_scatter(
        x=[gap.second for gap in gaps],
        y=[gap.first for gap in gaps],
        mode="markers",
        hovertext=[as_text(gap.cluster) for gap in gaps],
        hoverinfo="text+x+y",
        marker={"color": _LINES[0][0], "size": 8, "opacity": 0.7},
    )
    figure.add_shape(type="line", x0=0, y0=0, x1=top, y1=top, line={"color": "grey", "dash": "dot"})
    reach = {"range": [-0.03 * top, top], "fixedrange": True}
    figure.update_layout(
        xaxis={"title": as_text(f"{pairing.second}, {pairing.score}"), **reach},
        yaxis={"title": as_text(f"{pairing.first}, {pairing.score}"), **reach},
        margin=dict.fromkeys("lrtb", 10),
    )
    with show.figure("scatter"):
        chosen = st.plotly_chart(
            figure, height=400, config=_CONFIG, on_select="rerun", selection_mode="points"
        )
    return next(iter(chosen["selection"]["point_indices"]), None)
