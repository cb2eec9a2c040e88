"""Answers, warnings and topics in other languages: python benchmarks/languages.py CLUSTERS

The file has the same questions with key facts in each language, with ids such as "de:7". Each
language has the same documents, with the same names and paragraphs. It needs
`summlens model get multilingual`.
"""

import sys
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from statistics import fmean

from sklearn.metrics import adjusted_mutual_info_score

import summ_core
from results_page.data import FACT_BUDGETS, clusters_in
from summ_core.evaluation.facts import facts_held
from summ_core.meaning import multilingual
from summ_core.reading.clusters import Cluster

WORDS = FACT_BUDGETS["answers"]
Translations = dict[str, list[Cluster]]


def answers(texts: Sequence[Cluster], questions: Sequence[Cluster]) -> str:
    """The share found by words, by S-sLDA and by the HMM; then the share that is called weak."""
    analysis, cells = summ_core.analyse(texts[0].documents), []
    for method, match in (("sslda", "words"), ("sslda", None), ("hmm", None)):
        made = [analysis.summarize(q.query, method, words=WORDS, match=match) for q in questions]
        held = (
            facts_held([quoted.text for quoted in summary.sentences], own.documents, own.facts)
            for summary, own in zip(made, texts, strict=True)
        )
        cells.append(fmean(held))
    cells.append(fmean(summary.weak_match for summary in made))
    cells.append(warned_without_the_answer(texts, questions))
    return " | ".join(f"{cell:.0%}" for cell in cells)


def warned_without_the_answer(texts: Sequence[Cluster], questions: Sequence[Cluster]) -> float:
    documents = texts[0].documents
    without = {d.name: summ_core.analyse(set(documents) - {d}) for d in documents}
    return fmean(
        without[own.facts[0].places[0].document].summarize(asked.query).weak_match
        for own, asked in zip(texts, questions, strict=True)
    )


def topics(translations: Translations, languages: Sequence[str], subject: int) -> list[float]:
    """How far four topics follow the paragraphs and the languages of one text's translations."""
    documents = [replace(translations[x][0].documents[subject], name=x) for x in languages]
    analysis = summ_core.analyse(documents)
    rows, texts = analysis.to_frame(topics=4), {each.name: each.text for each in documents}
    places = zip(rows.document, rows.start, strict=True)
    paragraphs = [texts[name].count("\n\n", 0, start) for name, start in places]
    return [adjusted_mutual_info_score(truth, rows.topic) for truth in (paragraphs, rows.document)]


def main() -> None:
    multilingual.encoder()  # its error says how to get it
    translations: Translations = defaultdict(list)
    for cluster in clusters_in(Path(sys.argv[1])):
        translations[str(cluster.id).partition(":")[0]].append(cluster)
    others = [language for language in translations if language != "en"]
    print("| Documents | Question | By words | S-sLDA | HMM | Warned | Warned, with no answer |")
    print("|---|---|---:|---:|---:|---:|---:|")
    pairs = [(x, x) for x in translations] + [(x, "en") for x in others]
    for text, asked in pairs + [("en", x) for x in others]:
        print(f"| {text} | {asked} | {answers(translations[text], translations[asked])} |")
    mixes = [*combinations(translations, 2), tuple(translations)]
    subjects = range(len(translations["en"][0].documents))
    found = [topics(translations, mix, subject) for mix in mixes for subject in subjects]
    for name, scores in zip(("paragraph", "language"), zip(*found, strict=True), strict=True):
        print(f"\nTopic and {name}: {fmean(scores):.2f} adjusted mutual information")


if __name__ == "__main__":
    main()
