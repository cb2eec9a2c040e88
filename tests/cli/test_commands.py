import csv
import io
import json
import os
import subprocess
import sys

import pytest
from conftest import ROOT

import summ_core
from summ_core.cli import main
from summ_core.evaluation.rouge import rouge
from summ_core.reading.samples import SAMPLE_FOLDER, sample

FLOOD = str(SAMPLE_FOLDER / "flood")


@pytest.fixture
def run(capsys):
    def call(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return call


@pytest.fixture
def clusters(tmp_path):
    rows = [
        {
            "id": f"{name}-{number}",
            "query": query,
            "documents": [{"id": d.name, "text": d.text} for d in sample(name).documents],
            "references": references,
        }
        for name in ("flood", "health")
        for number, (query, references) in enumerate([*sample(name).references.items()][-3:])
    ]
    lines = [json.dumps(row) for row in rows]
    lines[2:2] = ["{broken", '{"id": "empty", "documents": [{"id": "d", "text": "It is."}]}']
    path = tmp_path / "clusters.jsonl"
    path.write_text("\n".join(lines))
    return path


def test_summarize_json_has_offsets_and_every_value_in_force(run, flood, question):
    status, out, _ = run(
        "summarize", FLOOD, "--query", question, "--json", "--weight", "sslda.query_cosine=2"
    )
    result = json.loads(out)
    unknown = "Query words not in any sentence: unheeded."
    assert (status, result["query"], result["warnings"]) == (0, question, [unknown])
    first, second = result["summaries"]
    assert (first["method"], second["method"]) == ("sslda", "hmm")
    assert first["settings"]["weights"]["query_cosine"] == 2
    assert first["settings"]["topics"] > 2 and second["settings"]["themes"] > 1
    sources = {document.name: document.text for document in flood.documents}
    for sentence in first["sentences"] + second["sentences"]:
        assert (
            sources[sentence["document"]][sentence["start"] : sentence["end"]] == sentence["text"]
        )
    assert [s["text"] for s in second["sentences"]] == flood.summarize(question, "hmm").text.split(
        "\n"
    )


def test_one_bad_file_is_named_and_the_rest_are_summarized(run, tmp_path):
    (tmp_path / "good.txt").write_text("The river rose all night long.")
    (tmp_path / "empty.txt").write_text("")
    (tmp_path / "noise.txt").write_bytes(bytes(range(256)))
    status, out, err = run("summarize", tmp_path, tmp_path / "missing.txt")
    assert status == 0 and "The river rose all night long. [good.txt]" in out
    assert all(name in err for name in ("empty.txt", "noise.txt", "missing.txt"))


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        (["summarize", "missing.txt"], 1, "missing.txt"),
        (["summarize", FLOOD, "--topics", "1"], 2, "from 2 to 200"),
        (["summarize", FLOOD, "--topics", "many"], 2, "whole number"),
        (["summarize", FLOOD, "--th-sem", "nan"], 2, "th_sem"),
        (["summarize", FLOOD, "--weight", "sslda.length"], 2, "METHOD.FEATURE=X"),
        (["summarize", FLOOD, "--weight", "hmm.beauty=1"], 2, "beauty"),
        (["summarize", FLOOD, "--method", "magic"], 2, "magic"),
        (["summarize", FLOOD, "--trained", "missing.json"], 1, "missing.json"),
        (["batch", "missing.jsonl"], 1, "missing.jsonl"),
        (["report", "missing.summlens", "--out", "x.pdf"], 2, ".html"),
        (["--port", "0"], 2, "port"),
        (["dance"], 2, "dance"),
    ],
)
def test_exit_codes_and_causes(run, words, status, cause):
    found, out, err = run(*words)
    assert (found, out) == (status, "")
    assert cause in err


def test_batch_prints_a_line_for_each_cluster_and_goes_past_a_bad_one(run, clusters):
    status, out, err = run("batch", clusters, "--method", "hmm", "--words", 40)
    rows = [json.loads(line) for line in out.splitlines()]
    assert status == 0 and "line 3" in err
    assert [row["id"] for row in rows[:4]] == ["flood-0", "flood-1", "empty", "flood-2"]
    assert "stop words" in rows.pop(2)["error"]
    assert all(34 <= sum(len(s["text"].split()) for s in row["sentences"]) <= 40 for row in rows)


def test_segment_labels_each_given_sentence_in_the_given_order(run, tmp_path):
    documents = [
        {"id": "z", "sentences": ["Rain fell. Dams broke.", "", "Hmm.", "Towns fled"]},
        {"id": "m", "sentences": []},
        {"id": "a", "text": "Trams stopped. Drivers struck."},
    ]
    path = tmp_path / "c.jsonl"
    path.write_text(json.dumps({"id": 7, "documents": documents}))
    status, out, _ = run("segment", path)
    assert status == 0 and json.loads(out)["id"] == 7
    assert [len(labels) for labels in json.loads(out)["themes"]] == [4, 0, 2]


def test_evaluate_reports_the_mean_rouge_on_any_number_of_cores(run, clusters):
    words = ["evaluate", clusters, "--method", "sslda", "--method", "hmm:paper", "--format", "csv"]
    status, out, err = run(*words, "--jobs", 1)
    assert status == 0 and "line 3" in err and "line 4" in err and "7 of 7" in err
    assert run(*words, "--jobs", 2)[1] == out
    rows = {(row["method"], row["score"]): row for row in csv.DictReader(io.StringIO(out))}
    recalls = [
        rouge(analysis.summarize(query).text, references).scores["ROUGE-2"].recall
        for name in ("flood", "health")
        for texts in [[summ_core.Document(d.name, d.text) for d in sample(name).documents]]
        for analysis in [summ_core.analyse(texts)]
        for query, references in [*sample(name).references.items()][-3:]
    ]
    ours = rows["sslda", "ROUGE-2 recall"]
    assert float(ours["mean"]) == pytest.approx(sum(recalls) / 6, abs=1e-6)
    assert float(ours["low"]) < float(ours["mean"]) < float(ours["high"])
    assert (ours["p"], ours["mode"]) == ("", "ascii")
    assert 0 < float(rows["hmm:paper", "ROUGE-2 recall"]["p"]) <= 1
    assert (
        0 < float(rows["sslda", "Compression"]["mean"]) < float(rows["sslda", "Cosine"]["mean"]) < 1
    )


def test_evaluate_writes_text_and_latex(run, clusters, tmp_path):
    assert "ROUGE recall (ascii mode, stemmed) over 6" in run("evaluate", clusters, "--jobs", 1)[1]
    run("evaluate", clusters, "--jobs", 1, "--out", tmp_path / "table.tex")
    latex = (tmp_path / "table.tex").read_text()
    assert latex.count(r"\\") == 3 and r"95\%" in latex


def test_the_result_does_not_depend_on_the_hash_seed(question):
    command = [
        sys.executable,
        "-m",
        "summ_core.cli",
        "summarize",
        FLOOD,
        "--json",
        "--query",
        question,
    ]
    outputs = {
        subprocess.check_output(command, cwd=ROOT, env={**os.environ, "PYTHONHASHSEED": seed})
        for seed in "12"
    }
    assert len(outputs) == 1


def test_what_a_solver_prints_stays_out_of_the_json():
    code = """
import os, sys, scipy.optimize as solvers
solve = solvers.milp
solvers.milp = lambda *a, **k: os.write(1, b"chatter") and solve(*a, **k)
from summ_core.cli import main
sys.exit(main())"""
    words = [sys.executable, "-c", code, "summarize", FLOOD, "--method", "icsi", "--json"]
    done = subprocess.run(words, cwd=ROOT, capture_output=True, check=True)
    assert json.loads(done.stdout)["summaries"][0]["sentences"]
    assert b"chatter" in done.stderr
