"""The map of the topics: their sentences, the question, and the summary's quotations."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from markupsafe import Markup

from summ_core.app.compare.strips import nearness_of
from summ_core.app.html import parts, summaries
from summ_core.app.html.templating import Macros
from summ_core.project.groups import topic_groups
from summ_core.project.results import ProjectResults
from summ_core.project.topic_map import MOST_TOPICS, topic_map
from summ_core.sslda.model import TopicFit
from summ_core.summarizing.query.reading import Query
from summ_core.summarizing.request import Request
from summ_core.summarizing.settings.catalogue import MATCH
from summ_core.summarizing.settings.values import Settings
from summ_core.summarizing.workspace import Workspace, remembered
from summ_core.support.arrays import Ints

_HTML = Macros("topics/mapping")
_CELL, _RADIUS, _LIFT = 100, 29, 17  # a topic's dots lie above the middle, and its label below
_MOST_DOTS = 70  # in a topic
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
_REST = -1


class _Island(NamedTuple):
    topic: int
    x: float
    y: float
    radius: float
    dots: list[tuple[float, float, float, str]]  # across, down, radius and the sentence


class _Drawing(NamedTuple):
    width: float
    height: float
    islands: dict[int, _Island]
    question: tuple[float, float] | None
    each_dot: int  # sentences
    svg: Markup


def map_of_topics(results: ProjectResults, selected: int) -> Markup:
    """A click on a label gives its topic, and one on a pin its sentence and a side."""
    request, topics = results.sslda.request, results.topics
    closeness = tuple(np.exp(results.inferred.log_query).tolist())
    match = request.with_match().settings[MATCH]
    drawn = _drawing(results.work, results.inferred.fit, request.query, match, closeness)

    def place(x: float, y: float) -> str:
        return f"left:{x / drawn.width:.1%};top:{y / drawn.height:.1%}"

    rest = len(topics.used) - len(drawn.islands) + 1
    labels = [
        (topic, place(x, y + radius + 2), *_names(results, topic, rest))
        for topic, x, y, radius, _ in drawn.islands.values()
    ]
    pins = defaultdict(list)
    for number, (row, *_) in enumerate(summaries.quoted_rows(results.sslda), 1):
        topic = int(topics.of[row])
        pin = (number, row, results.corpus.texts[row])
        pins[topic if topic in drawn.islands else _REST].append(pin)
    pinned = [
        (place(x, y + radius), f"{200 * radius / drawn.width:.1f}cqw", pins[topic])
        for topic, x, y, radius, _ in drawn.islands.values()
        if topic in pins
    ]
    question = drawn.question and place(*drawn.question)
    width = f"{_CELL / drawn.width:.1%}"
    return _HTML.map(drawn.svg, labels, width, selected, pinned, question, drawn.each_dot)


def _names(results: ProjectResults, topic: int, rest: int) -> tuple[str, str]:
    """The label on the map, and the whole of it."""
    if topic == _REST:
        return (summaries.counted(rest, "other topic"),) * 2
    name = results.topics.given_name(topic) or results.topics.gists[topic]
    return ", ".join(name.split(", ")[:2]), results.topics.label(topic)


@remembered(2)
def _drawing(
    work: Workspace, fit: TopicFit, query: Query, match: str | None, closeness: tuple[float, ...]
) -> _Drawing:
    """All that no weight or length moves."""
    topics, nearness = (
        topic_groups(work, fit),
        nearness_of(Request(work, query, Settings(match=match))),
    )
    sizes = topics.share_of()
    shown = tuple(sorted(topics.used, key=lambda k: -closeness[k] - sizes[k])[:MOST_TOPICS])
    places = topic_map(work, fit, shown, tuple(closeness[k] for k in shown))
    *centres, question, last = (_CELL * places.centres - (0, _LIFT)).tolist()
    members = {topic: np.flatnonzero(topics.of == topic) for topic in shown}
    most = max(map(len, members.values()))
    each_dot = math.ceil(most / _MOST_DOTS)
    spacing = min(_RADIUS / math.sqrt(math.ceil(most / each_dot)), 8)

    def island(topic: int, rows: Ints, centre: Sequence[float]) -> _Island:
        """As the seeds of a sunflower, with the nearest to the question in the middle."""
        rows = rows[np.argsort(-nearness[rows], kind="stable")][::each_dot]
        dots = [
            (
                round(centre[0] + spacing * math.sqrt(n + 0.3) * math.cos(n * _GOLDEN_ANGLE), 1),
                round(centre[1] + spacing * math.sqrt(n + 0.3) * math.sin(n * _GOLDEN_ANGLE), 1),
                round(spacing * (0.45 + 0.4 * nearness[row]), 1),
                work.corpus.texts[row],
            )
            for n, row in enumerate(rows.tolist())
        ]
        return _Island(topic, centre[0], centre[1], spacing * (math.sqrt(len(rows)) + 0.5), dots)

    islands = {k: island(k, members[k], at) for k, at in zip(shown, centres, strict=True)}
    if len(shown) < len(topics.used):
        islands[_REST] = _Island(_REST, last[0], last[1], _RADIUS / 2, [])
    asked = (question[0], question[1]) if nearness.any() else None
    near = [k for k in shown if asked and closeness[k] > 1 / len(closeness)]
    ties = [(islands[k], f"{1 + 14 * closeness[k]:.1f}") for k in near]
    width, height = _CELL * places.width, _CELL * places.height
    coloured = [(each, parts.colour(each.topic)) for each in islands.values()]
    svg = parts.still(_HTML.islands(width, height, coloured, asked, ties))
    return _Drawing(width, height, islands, asked, each_dot, svg)
