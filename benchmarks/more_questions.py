"""Put the model-written questions of `more_questions.jsonl` to the documents that they are on.

A model wrote them for documents of the train splits, and marked the sentences that answer.
No person has checked them. The file holds offsets, and none of the documents' text.
"""

import argparse
import gzip
import json
from pathlib import Path

QUESTIONS = Path(__file__).with_suffix(".jsonl")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA_FOLDER", help="with NAME-train.jsonl.gz")
    folder = parser.parse_args().data
    questions = [json.loads(line) for line in QUESTIONS.read_text("utf-8").splitlines()]
    for name in dict.fromkeys(each["set"] for each in questions):
        lines = gzip.decompress((folder / f"{name}-train.jsonl.gz").read_bytes()).splitlines()
        documents = {row["id"]: row["documents"] for row in map(json.loads, lines)}
        clusters = (
            {
                "id": f"more-{number}",
                "query": each["query"],
                "documents": documents[each["on"]],
                "facts": [{"places": [place]} for place in each["facts"]],
                "also": each["also"],
            }
            for number, each in enumerate(questions)
            if each["set"] == name
        )
        text = "".join(json.dumps(cluster) + "\n" for cluster in clusters)
        (folder / f"more-{name}-train.jsonl.gz").write_bytes(gzip.compress(text.encode()))


if __name__ == "__main__":
    main()
