"""Choices by hand in a project of an earlier version, whose sentences were cut in other places.

It holds only where each chosen sentence began. In version 1, "[a] It sank." began within what is
now the sentence before, and "(It was old.) It sank." was one sentence that is now two.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any

import numpy as np

from summ_core.project.choices import Project
from summ_core.summarizing.settings.catalogue import KEEP, REJECT, Place
from summ_core.text.corpus import Corpus, build_corpus
from summ_core.text.sentences import version_1_cuts, version_2_cuts

_CUTS = {1: version_1_cuts, 2: version_2_cuts}


def with_present_sentences(project: Project, version: int) -> Project:
    corpus = cache(lambda: build_corpus(project.documents))  # most work has no choice to move

    def present(place: Place) -> list[Place]:
        return _present(corpus(), version, place)

    def moved(values: Mapping[str, Any]) -> dict[str, Any]:
        kept, rejected = (
            dict.fromkeys(now for place in values.get(setting.name, []) for now in present(place))
            for setting in (KEEP, REJECT)
        )
        # Of two pieces that are now one sentence, the kept one decides.
        chosen = {KEEP.name: [*kept], REJECT.name: [at for at in rejected if at not in kept]}
        return {name: chosen.get(name, value) for name, value in values.items()}

    labels = {now: x for place, x in project.labels.items() for now in present(place)}
    lesson = project.lesson and replace(project.lesson, values=moved(project.lesson.values))
    return replace(project, values=moved(project.values), labels=labels, lesson=lesson)


def _present(corpus: Corpus, version: int, place: Place) -> list[Place]:
    """The sentences that lie mostly within the one that began here, or else that hold it."""
    row, start = corpus.row_at(*place), place[1]
    rows = np.flatnonzero(corpus.paragraph == corpus.paragraph[row])
    starts, ends = corpus.spans[rows].T
    number = corpus.document[row]
    paragraph = (int(starts[0]), int(ends[-1]))
    cuts = _CUTS[version](corpus.documents[number].text, paragraph, corpus.languages[number])
    end = min(cut for cut in cuts if cut > start)
    shared = np.minimum(ends, end) - np.maximum(starts, start)
    within = rows[shared > (ends - starts) / 2].tolist() or [rows[shared.argmax()]]
    return [*map(corpus.place, within)]
