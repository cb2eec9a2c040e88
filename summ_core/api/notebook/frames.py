"""Sentences, topics, themes and transitions as DataFrames. Groups are numbered from 0."""

from collections.abc import Callable, Sequence
from dataclasses import asdict

import numpy as np
from pandas import DataFrame

from summ_core.mkm_hmm.tuned import themes_of
from summ_core.pipeline.quotation import Quotation
from summ_core.pipeline.result import SideResult
from summ_core.project.groups import Groups, theme_groups, topic_groups
from summ_core.sslda.method import topics_of
from summ_core.summarizing.request import Request

_WORDS = 10  # listed for a group


def quotations(sentences: Sequence[Quotation]) -> DataFrame:
    return DataFrame(map(asdict, sentences))


def candidates(result: SideResult) -> DataFrame:
    frame = quotations([*map(result.quotation, range(len(result.corpus)))])
    return frame.assign(chosen=frame.index.isin(result.rows))


def topics_in(request: Request) -> Groups:
    return topic_groups(request.work, topics_of(request).fit)


def themes_in(request: Request) -> Groups:
    return theme_groups(request.work, themes_of(request.work, request.settings))


def sentences(request: Request) -> DataFrame:
    corpus = request.corpus
    return DataFrame(
        {
            "document": [corpus.documents[number].name for number in corpus.document],
            "start": corpus.spans[:, 0],
            "end": corpus.spans[:, 1],
            "text": corpus.texts,
            "topic": topics_in(request).of,
            "theme": themes_in(request).of,
        }
    )


def _groups(groups: Groups) -> DataFrame:
    sizes, shares = np.bincount(groups.of), groups.share_of()
    rows = (
        {
            groups.kind: group,
            "label": groups.name(group),
            "sentences": sizes[group],
            "share": shares[group],
            "words": ", ".join(word.text for word in groups.words(group, _WORDS)),
        }
        for group in groups.used
    )
    return DataFrame(rows).set_index(groups.kind)


def transitions(request: Request) -> DataFrame:
    """The chance of each next theme. No theme leads to another story's."""
    fit = themes_of(request.work, request.settings)
    chances = np.zeros((fit.count, fit.count))
    for story in fit.stories:
        themes = story.theme_of_state
        chances[np.ix_(themes, themes)] = story.training.model.transitions
    return DataFrame(chances).rename_axis(index="from", columns="to")


FRAMES: dict[str, Callable[[Request], DataFrame]] = {
    "sentences": sentences,
    "topics": lambda request: _groups(topics_in(request)),
    "themes": lambda request: _groups(themes_in(request)),
    "transitions": transitions,
}
