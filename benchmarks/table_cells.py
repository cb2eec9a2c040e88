"""How right and how fast the table is.

python benchmarks/table_cells.py facts FACTS.jsonl.gz    against the places of key facts and `also`
python benchmarks/table_cells.py speed PAPERS.jsonl.gz   40 papers by the first 5 questions
"""

import os
import sys
import time
from dataclasses import replace
from itertools import product
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

import summ_core
from results_page.data import by_documents, clusters_in
from summ_core.reading.clusters import Cluster

PAPERS, QUESTIONS = 40, 5


def facts(clusters: list[Cluster]) -> None:
    print("| Match | Addresses it, and is said to | Does not, and is muted | Balanced | On it |")
    print("|---|---:|---:|---:|---:|")
    for match in ("meaning", "words"):
        said: dict[bool, list[bool]] = {True: [], False: []}
        on_it = []
        for batch in by_documents([cluster for cluster in clusters if cluster.query]):
            table = summ_core.analyse(batch[0].documents).table([c.query for c in batch], match)
            for cluster, column in zip(batch, table.columns, strict=True):
                places = [*cluster.also, *(p for fact in cluster.facts for p in fact.places)]
                for document, cell in zip(table.documents, column.cells, strict=True):
                    own = [place for place in places if place.document == document.name]
                    said[bool(own)].append(cell.addressed)
                    pairs = product(own, cell.sentences)
                    meets = (p.start < s.end and s.start < p.end for p, s in pairs)
                    on_it += [any(meets)] if own else []
        yes, no = fmean(said[True]), 1 - fmean(said[False])
        print(f"| {match} | {yes:.0%} | {no:.0%} | {(yes + no) / 2:.1%} | {fmean(on_it):.0%} |")


def speed(clusters: list[Cluster]) -> None:
    """With an empty cache, so that the reranker reads every pair."""
    texts = {d.text: d for cluster in clusters for d in cluster.documents}
    papers = [replace(d, name=str(n)) for n, d in enumerate([*texts.values()][:PAPERS])]
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ["SUMMLENS_DATA"] = folder
        summ_core.analyse(papers).trace("This has every sentence encoded.")
        began, worked = time.perf_counter(), time.process_time()
        analysis = summ_core.analyse(papers)
        table = analysis.table([cluster.query for cluster in clusters[:QUESTIONS]])
        took, worked = time.perf_counter() - began, time.process_time() - worked
    print(f"{analysis}, {table}: {took:.0f} s, {worked:.0f} s of processor time")


if __name__ == "__main__":
    {"facts": facts, "speed": speed}[sys.argv[1]](clusters_in(Path(sys.argv[2])))
