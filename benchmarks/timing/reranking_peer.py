"""sentence-transformers' retrieve-and-rerank, timed once for each job on standard input.

It needs an older `tokenizers` than SummLens does, so it runs in an environment of its own.
"""

import json
import resource
import sys
import time

import sentencex
from sentence_transformers import CrossEncoder, SentenceTransformer, util


def main(repository: str, revision: str, shortlist: str) -> None:
    encoder = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2", device="cpu")
    reranker = CrossEncoder(repository, revision=revision, device="cpu")

    def summarize(query: str, texts: list[str]) -> None:
        found = (part.strip() for text in texts for part in sentencex.segment("en", text))
        sentences = [sentence for sentence in found if sentence]
        vectors = encoder.encode(query), encoder.encode(sentences)
        (hits,) = util.semantic_search(*vectors, top_k=int(shortlist))
        reranker.rank(query, [sentences[hit["corpus_id"]] for hit in hits], top_k=6)

    for query, texts in map(json.loads, sys.stdin):
        summarize(query, [texts[0][:1000]])  # to warm up
        start = time.perf_counter()
        summarize(query, texts)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024  # Linux counts kB
        print(json.dumps([time.perf_counter() - start, peak]), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
