"""Measure tracing on MEDIQA-MAS, whose experts wrote both an extract and an abstract."""

import argparse
import random
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

from results_page.data import clusters_in
from results_page.markdown import table
from summ_core.reading.clusters import Cluster
from summ_core.settings.catalogue import MATCH
from summ_core.settings.values import Settings
from summ_core.space import space_of
from summ_core.tracing.sources import trace_summary
from summ_core.workspace import workspace_of

# These are simpler than the product's own rules, so that they do not find only what it can.
_NUMBER = re.compile(r"(?<![\w.,-])\d+(?![\w,.]\d)\b")
_NAME = re.compile(r"(?<=[a-z] )[A-Z][a-z]{3,}\b")
_INVENTED = ("Halvorsen", "Okafor", "Brennick", "Tavares")


def measure(cluster: Cluster, other: Cluster, match: str) -> Iterator[tuple[str, bool]]:
    """Each trial's kind and outcome."""
    work, chance = workspace_of(cluster.documents), random.Random(str(cluster.id))
    space = space_of(work, Settings(match=match))
    extract, abstract = cluster.references
    picked = [_is_in(text, extract) for text in work.corpus.texts]
    yield from (("By chance: a source sentence is one that the expert picked", p) for p in picked)

    written = trace_summary(work, abstract, space)
    for sentence, rows in zip(written.sentences, written.source_rows, strict=True):
        yield "The nearest source is one that the expert picked", any(picked[r] for r in rows[:1])
        yield "One of the sources is", any(picked[row] for row in rows)
        yield (
            "A sentence of the abstract is said to have no near source",
            not sentence.has_near_source,
        )
        yield "It is marked for a name or number", bool(sentence.unsupported)
    for sentence in trace_summary(work, other.references[1], space).sentences:
        yield (
            "A sentence of another question's abstract has no near source",
            not sentence.has_near_source,
        )

    names = sorted({name for text in work.corpus.texts for name in _NAME.findall(text)})
    for text in (sentence.text for sentence in written.sentences):
        changes = (
            ("A changed number is marked", _NUMBER, [str(n) for n in range(2, 100)]),
            ("An invented name is marked", _NAME, _INVENTED),
            ("A name swapped for another of the documents' is marked", _NAME, names),
        )
        for kind, pattern, stock in changes:
            found, fresh = pattern.search(text), [each for each in stock if each not in text]
            if found and fresh:
                wrong = chance.choice(fresh)
                changed = text[: found.start()] + wrong + text[found.end() :]
                marks = (
                    m for s in trace_summary(work, changed, space).sentences for m in s.unsupported
                )
                yield kind, any(wrong in mark for mark in marks)


def _is_in(sentence: str, extract: str) -> bool:
    """Whether the extract has most of the sentence's runs of three words."""
    own, held = (_triples(text) for text in (sentence, extract))
    return len(own & held) > len(own) / 2


def _triples(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"\w+", text.lower())
    return set(zip(words, words[1:], words[2:], strict=False))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mediqa", type=Path, help="a file from `summlens import mediqa`")
    clusters = clusters_in(parser.parse_args().mediqa)
    columns = []
    for match in MATCH.options:
        trials = defaultdict(list)
        for number, cluster in enumerate(clusters):
            for kind, outcome in measure(cluster, clusters[number - len(clusters) // 2], match):
                trials[kind].append(outcome)
        columns.append(trials)
    rows = (
        [kind, f"{len(trials):,}", *(f"{fmean(column[kind]):.0%}" for column in columns)]
        for kind, trials in columns[0].items()
    )
    print(table(["", "Trials", "Meaning and wording", "Wording alone"], rows))


if __name__ == "__main__":
    main()
