"""Choices by hand in a project of an earlier version, whose sentences were cut in other places.

It holds only where each chosen sentence began. In version 1, "[a] It sank." began within what is
now the sentence before, and "(It was old.) It sank." was one sentence that is now two.
"""

from dataclasses import replace
from functools import partial

import numpy as np

from summ_core.project.choices import Project
from summ_core.summarizing.settings.catalogue import KEEP, REJECT, Place
from summ_core.text.corpus import Corpus, build_corpus
from summ_core.text.sentences import version_1_cuts, version_2_cuts

_CUTS = {1: version_1_cuts, 2: version_2_cuts}


def with_present_sentences(project: Project, version: int) -> Project:
    kept, rejected = (project.values.get(setting.name, []) for setting in (KEEP, REJECT))
    if not (kept or rejected or project.labels):
        return project
    present = partial(_present, build_corpus(project.documents), version)
    kept, rejected = (
        dict.fromkeys(now for place in places for now in present(place))
        for places in (kept, rejected)
    )
    # Of two pieces that are now one sentence, the kept one decides.
    chosen = {KEEP.name: [*kept], REJECT.name: [place for place in rejected if place not in kept]}
    values = {name: chosen.get(name, value) for name, value in project.values.items()}
    labels = {now: x for place, x in project.labels.items() for now in present(place)}
    return replace(project, values=values, labels=labels)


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
