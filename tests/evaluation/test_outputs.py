"""`evaluate` on another system's summaries, and cluster by cluster."""

import csv
import json

import pytest

from summ_core.cli import main
from summ_core.reading.samples import sample


def write_lines(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    return str(path)


@pytest.fixture
def clusters(tmp_path):
    flood = sample("flood")
    rows = (
        {
            "id": number,
            "query": query,
            "documents": [{"id": d.name, "text": d.text} for d in flood.documents[number::3]],
            "references": references,
        }
        for number, (query, references) in enumerate([*flood.references.items()][:3])
    )
    return write_lines(tmp_path / "clusters.jsonl", rows)


def evaluate(tmp_path, *words, jobs=1):
    table = tmp_path / "each.csv"
    assert main(["evaluate", *words, "--jobs", str(jobs), "--per-cluster", str(table)]) == 0
    with table.open(encoding="utf-8") as file:
        return {(row.pop("id"), row.pop("system")): row for row in csv.DictReader(file)}


@pytest.mark.parametrize("jobs", [1, 2])
def test_what_batch_prints_scores_as_the_method_itself(tmp_path, clusters, capsys, jobs):
    main(["batch", clusters, "--method", "lead"])
    (tmp_path / "lead.jsonl").write_text(capsys.readouterr().out, encoding="utf-8")
    given = ["--method", "lead", "--outputs", str(tmp_path / "lead.jsonl")]
    rows = evaluate(tmp_path, clusters, *given, jobs=jobs)
    assert len(rows) == 6
    assert all(rows[n, "lead"] == rows[n, "lead (2)"] for n in "012")
    assert 0 < float(rows["0", "lead"]["ROUGE-2 recall"]) < 1


def test_missing_unknown_and_repeated_ids_are_reported(tmp_path, clusters, capsys):
    reference = next(iter(sample("flood").references.values()))[0]
    lines = [
        {"id": "0", "summary": reference},
        {"id": 0, "summary": "Again."},
        {"id": 1, "summary": ""},
        {"id": "zebra", "summary": "Stripes."},
        {"summary": "No id."},
    ]
    outputs = write_lines(tmp_path / "=mine.jsonl", lines)
    rows = evaluate(tmp_path, clusters, "--method", "lead", "--outputs", outputs)
    out, err = capsys.readouterr()
    for said in ("these ids: 2.", "unknown ids", "zebra", "line 2", "line 5"):
        assert said in err
    assert "over 2 clusters" in out
    assert ("2", "lead") in rows and ("2", "'=mine") not in rows
    assert float(rows["0", "'=mine"]["ROUGE-2 precision"]) > 0.5
    assert float(rows["1", "'=mine"]["ROUGE-2 recall"]) == 0


def test_outputs_alone_are_compared_with_each_other(tmp_path, clusters):
    files = (write_lines(tmp_path / f"{n}.jsonl", [{"id": 0, "summary": "Rain."}]) for n in "ab")
    rows = evaluate(tmp_path, clusters, *(f"--outputs={file}" for file in files))
    assert list(rows) == [("0", "a"), ("0", "b")]


def test_a_file_with_no_summaries_is_refused(tmp_path, clusters, capsys):
    assert main(["evaluate", clusters, "--outputs", clusters]) == 1
    assert 'expected text under "summary"' in capsys.readouterr().err
