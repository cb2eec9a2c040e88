"""Measure tracing on MEDIQA-MAS, whose experts wrote both an extract and an abstract, and on
RAGTruth's news summaries, in which people marked the sentences that the article does not support.
"""

import argparse
import gzip
import json
import random
import re
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import fmean
from typing import Any

from results_page.data import clusters_in
from results_page.markdown import table
from summ_core.explaining.tracing.sources import trace_summary
from summ_core.reading.clusters import Cluster
from summ_core.reading.sources import from_texts
from summ_core.summarizing.settings.catalogue import MATCH
from summ_core.summarizing.settings.values import Settings
from summ_core.summarizing.space import space_of
from summ_core.summarizing.workspace import workspace_of

# These are simpler than the product's own rules, so that they do not find only what it can.
_NUMBER = re.compile(r"(?<![\w.,-])\d+(?![\w,.]\d)\b")
_NAME = re.compile(r"(?<=[a-z] )[A-Z][a-z]{3,}\b")
_INVENTED = ("Halvorsen", "Okafor", "Brennick", "Tavares")
_NEGATED = (  # the first that applies
    (re.compile(r" (?:not|never)\b(?! only)"), ""),
    (re.compile(r"\b(is|are|was|were|has|have|had|will|would|could|should) "), r"\1 not "),
    (re.compile(r"\b(he|she|they|it|[A-Z][a-z]+) (?=[a-z]{3,}ed )"), r"\1 never "),
)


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
        yield "It has a mark of any kind", sentence.is_marked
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
                traced = trace_summary(work, changed, space).sentences
                marks = (mark for each in traced for mark in (*each.unsupported, each.differs))
                yield kind, any(wrong in mark for mark in marks)


def measure_claims(case: dict[str, Any], match: str) -> Iterator[tuple[str, bool]]:
    """The limits were chosen on the first half of the articles."""
    work = workspace_of(from_texts({each["name"]: each["text"] for each in case["documents"]}))
    space = space_of(work, Settings(match=match))
    half = ("First", "Second")[zlib.crc32(case["documents"][0]["name"].encode()) % 2]
    for claim in (each for each in case["sentences"] if not each.get("lead_in")):
        kind = "a sound" if claim["supported"] else "an unsupported"
        traced = trace_summary(work, claim["text"], space).sentences
        yield f"{half} half: {kind} sentence is marked", any(each.is_marked for each in traced)
    for text in work.corpus.texts[:5]:
        negated = (pattern.sub(new, text, count=1) for pattern, new in _NEGATED)
        if changed := next((each for each in negated if each != text), ""):
            differs = any(each.differs for each in trace_summary(work, changed, space).sentences)
            yield f"{half} half: a negated source sentence is said to differ", differs


def _is_in(sentence: str, extract: str) -> bool:
    """Whether the extract has most of the sentence's runs of three words."""
    own, held = (_triples(text) for text in (sentence, extract))
    return len(own & held) > len(own) / 2


def _triples(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"\w+", text.lower())
    return set(zip(words, words[1:], words[2:], strict=False))


def _table(columns: Iterable[Iterable[tuple[str, bool]]]) -> str:
    tallies = []
    for column in columns:
        tallies.append(trials := defaultdict[str, list[bool]](list))
        for kind, outcome in column:
            trials[kind].append(outcome)
    rows = (
        [kind, f"{len(trials):,}", *(f"{fmean(tally[kind]):.0%}" for tally in tallies)]
        for kind, trials in tallies[0].items()
    )
    return table(["", "Trials", "Meaning and wording", "Wording alone"], rows)


def _on_mediqa(clusters: list[Cluster], match: str) -> Iterator[tuple[str, bool]]:
    for number, cluster in enumerate(clusters):
        yield from measure(cluster, clusters[number - len(clusters) // 2], match)


def _on_claims(path: Path, match: str) -> list[tuple[str, bool]]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return sorted(trial for line in lines for trial in measure_claims(json.loads(line), match))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mediqa", type=Path, help="a file from `summlens import mediqa`")
    parser.add_argument(
        "--claims",
        type=Path,
        help="gzipped JSON Lines with `documents` (name, text) and `sentences` (text, supported)",
    )
    args = parser.parse_args()
    clusters = list(clusters_in(args.mediqa))
    print(_table(_on_mediqa(clusters, match) for match in MATCH.options))
    if args.claims:
        print("\n" + _table(_on_claims(args.claims, match) for match in MATCH.options))


if __name__ == "__main__":
    main()
