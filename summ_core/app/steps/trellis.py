"""One document's Viterbi trellis: forward a sentence at a time, then back along the best path."""

from dataclasses import dataclass

import numpy as np
from markupsafe import Markup

from summ_core.app.html import parts
from summ_core.app.html.templating import Macros
from summ_core.app.steps.frame import Frame, Replay, added, figure, only
from summ_core.app.steps.passes import NO_HMM
from summ_core.mkm_hmm.viterbi import came_from
from summ_core.project.groups import THEME
from summ_core.project.results import ProjectResults
from summ_core.support.arrays import Floats, Ints

_HTML = Macros("steps/frame")
_COLUMNS, _STATES = 9, 8  # on show
_LEFT, _TOP, _ACROSS, _DOWN, _CELL = 76, 34, 94, 29, 56  # pixels


@dataclass(frozen=True, eq=False)
class _Trellis:
    """One document's part of the last decoding."""

    delta: Floats
    evidence: Floats
    path: Ints
    log_initial: Floats
    log_transitions: Floats
    themes: Ints  # of each state

    def pointers(self, column: int) -> Ints:
        states = np.arange(len(self.themes))
        return came_from(self.delta[column - 1], self.log_transitions, states)

    def name(self, state: int) -> str:
        return f"Theme {self.themes[state] + 1}"


def replay(results: ProjectResults, document: int) -> Replay:
    rows = results.corpus.rows_of(document)
    if not rows:
        return only("This document has no sentences.")
    story = next(story for story in results.theme_fit.stories if rows.start in story.rows)
    training, own = story.training, np.searchsorted(story.rows, rows)
    if training.trellis is None:
        return only(NO_HMM)
    trellis = _Trellis(
        training.trellis[own],
        training.evidence[own],
        training.path[own],
        np.log(training.model.initial),
        np.log(training.model.transitions),
        story.theme_of_state,
    )

    legend = parts.legend(results.themes, sorted(trellis.themes.tolist()))

    def frame(step: int) -> Frame:
        forward = step < len(rows)
        column = step if forward else 2 * len(rows) - 1 - step
        said, formula = (_forward if forward else _backward)(trellis, column)
        sentence = parts.quote(results.hmm.quotation(rows[column]))
        return Frame(said, formula, _drawing(trellis, column, forward) + sentence + legend)

    return Replay(2 * len(rows), frame)


def _forward(trellis: _Trellis, column: int) -> tuple[str, list[str]]:
    state = int(trellis.delta[column].argmax())
    name, value = trellis.name(state), figure(trellis.delta[column, state])
    emission = trellis.evidence[column, state]
    if column == 0:
        said = f"Each theme starts with its chance of opening a document, and {name} fits best."
        numbers = added(trellis.log_initial[state], emission)
        return said, ["δ_1(j) = log π_j + log b_j(sentence 1)", f"{name}: {numbers} = {value}"]
    source = int(trellis.pointers(column)[state])
    route = "by staying" if source == state else f"coming from {trellis.name(source)}"
    numbers = added(
        trellis.delta[column - 1, source], trellis.log_transitions[source, state], emission
    )
    return (
        f"Each theme keeps its best way into sentence {column + 1}, and {name} leads, {route}.",
        [
            "δ_t(j) = max_i [δ_{t−1}(i) + log a_{ij}] + log b_j(sentence t)",
            f"{name}: {numbers} = {value}",
        ],
    )


def _backward(trellis: _Trellis, column: int) -> tuple[str, list[str]]:
    state, leader = int(trellis.path[column]), int(trellis.delta[column].argmax())
    name, value = trellis.name(state), trellis.delta[column, state]
    if column == len(trellis.path) - 1:
        said = f"The best path ends in the best cell of the last column, which is {name}."
        return said, ["q_T = argmax_j δ_T(j)", f"{name}, with δ = {figure(value)}"]
    move = trellis.log_transitions[state, trellis.path[column + 1]]
    upset = f", although {trellis.name(leader)} led at the time" if leader != state else ""
    return (
        f"The back-pointer gives sentence {column + 1} to {name}{upset}.",
        [
            "q_t = ψ_{t+1}(q_{t+1}) = argmax_i [δ_t(i) + log a(i → q_{t+1})]",
            f"{name}: {added(value, move)} = {figure(value + move)}",
        ],
    )


def _drawing(trellis: _Trellis, current: int, forward: bool) -> Markup:
    length = len(trellis.path)
    first = max(0, min(current - (_COLUMNS - 1 if forward else 2), length - _COLUMNS))
    window = range(first, min(first + _COLUMNS, length))
    behind = (trellis.delta[window].max(axis=1, keepdims=True) - trellis.delta[window]).min(axis=0)
    behind[trellis.path[window]] = -1
    states = sorted(np.argsort(behind, kind="stable")[:_STATES], key=trellis.themes.__getitem__)
    y = {int(state): _TOP + _DOWN * place for place, state in enumerate(states)}

    shapes = [
        _text(30, y[s], trellis.name(s), "", parts.colour(trellis.themes[s], THEME)) for s in y
    ]
    for column in window:
        x, traced = (
            _LEFT + _ACROSS * (column - first) + _CELL // 2,
            not forward and column >= current,
        )
        shapes.append(_text(x, 8, f"sentence {column + 1}", "now" if column == current else ""))
        if forward and column > current:
            continue
        for state in y:
            on_path = traced and state == int(trellis.path[column])
            if column > first and (source := int(trellis.pointers(column)[state])) in y:
                start, end = (x - _ACROSS + _CELL // 2, y[source]), (x - _CELL // 2, y[state])
                shapes.append(_HTML.pointer(*start, *end, best=on_path and column > current))
            style = "leads" if state == trellis.delta[column].argmax() else ""
            if on_path:
                style = "best"
            value = trellis.delta[column, state]
            shown = figure(value, 1 if value > -1000 else 0)
            shapes.append(
                _text(x, y[state], shown, style, parts.colour(trellis.themes[state], THEME))
            )
    width, height = _LEFT + _ACROSS * _COLUMNS - 30, _TOP + _DOWN * len(y) - 14
    likeliest = len(y) if len(y) < len(trellis.themes) else None
    return _HTML.trellis(width, height, shapes, likeliest)


def _text(x: int, y: int, text: str, style: str, colour: str = "") -> Markup:
    return _HTML.cell(
        text, style, colour, x, baseline=y + 4, left=x - _CELL // 2, top=y - 11, width=_CELL
    )
