"""The commands destroy nothing, and end in words whatever happens to their output."""

import json
import os
import shlex
import shutil
import stat
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from conftest import ROOT

from summ_core.app.save.reports import REPORTS
from summ_core.app.save.reproduce import PROJECT_FILE, command_line, quoted
from summ_core.cli import main
from summ_core.project.address import from_address
from summ_core.project.contents import with_added, with_file_replaced
from summ_core.project.controls import by_hand
from summ_core.project.results import ProjectResults
from summ_core.project.storing.file import open_project, to_bytes
from summ_core.reading.files import read_file, with_columns, with_language
from summ_core.reading.samples import SAMPLE_FOLDER
from summ_core.summarizing.workspace import workspace_of

COMMAND = [sys.executable, "-m", "summ_core.cli"]
ENVIRONMENT = {"PYTHONPATH": str(ROOT)}
CLUSTER = {
    "id": "c",
    "query": "Why did the levee fail?",
    "documents": [
        {"id": "a", "text": "The levee failed as a pipe had rusted. Rain fell all week."}
    ],
    "references": ["A rusted pipe made the levee fail."],
}
only_posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    folder = tmp_path / "work"
    folder.mkdir()
    for name, source in zip("abc", sorted((SAMPLE_FOLDER / "flood").iterdir()), strict=False):
        shutil.copyfile(source, folder / f"{name}.txt")
    (folder / "notes.md").write_text("The levee was mended in the spring of that year.")
    (folder / "Makefile").write_text("all:\n")
    (folder / "c.jsonl").write_text(json.dumps(CLUSTER))
    shutil.copyfile(ROOT / "tests/fixtures/weights-v1.json", folder / "w.json")
    monkeypatch.chdir(folder)
    assert main(["summarize", "a.txt", "notes.md", "--method=lead", "--save=p.summlens"]) == 0
    return folder


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("summarize --save a.txt b.txt c.txt", "not a SummLens project"),
        ("summarize a.txt --save ./a.txt", "an input"),
        ("summarize . --save a.txt", "not a SummLens project"),
        ("summarize a.txt --save w.json", "not a SummLens project"),
        ("summarize p.summlens --save p.summlens", "an input"),
        ("train c.jsonl --out c.jsonl", "an input"),
        ("train c.jsonl --start w.json --out w.json", "an input"),
        ("train c.jsonl --out p.summlens", "not a weights file"),
        ("report p.summlens --out w.json", "not a report"),
        ("report p.summlens --out notes.md", "not a report"),
        ("evaluate c.jsonl --out Makefile", "not a table"),
        ("evaluate c.jsonl --out a.txt", "not a table"),
        ("evaluate c.jsonl --out c.jsonl", "an input"),
        ("evaluate c.jsonl --per-cluster a.txt", "not a table"),
        ("evaluate c.jsonl --per-cluster x.csv --out x.csv", "two outputs"),
    ],
)
def test_an_input_or_a_file_of_another_kind_is_not_replaced(folder, capsys, call, cause):
    before = contents(folder)
    assert main(call.split()) == 1
    assert cause in capsys.readouterr().err
    assert contents(folder) == before


@pytest.mark.parametrize(
    "call",
    [
        *(f"evaluate c.jsonl --method=lead --jobs=1 --out t{e}" for e in ("", ".csv", ".tex")),
        "evaluate c.jsonl --method=lead --jobs=1 --per-cluster t.csv",
        *(f"report p.summlens --out t{ending}" for ending in REPORTS),
    ],
)
def test_a_command_replaces_what_it_wrote_and_nothing_else_of_that_name(folder, call):
    assert [main(call.split()) for _ in range(2)] == [0, 0]
    (folder / call.split()[-1]).write_text("# Notes\nMethod, of my own.")
    assert main(call.split()) == 1


@only_posix
def test_permissions_are_kept_and_obeyed(folder, capsys):
    project, call = folder / "p.summlens", ["summarize", "b.txt", "--save", "p.summlens"]
    project.chmod(0o400)
    assert main(call) == 1
    assert "read-only" in capsys.readouterr().err
    project.chmod(0o640)
    assert main(call) == 0
    assert stat.S_IMODE(project.stat().st_mode) == 0o640
    assert open_project(project).project.documents[0].name == "b.txt"


def run(words, **streams):
    environment = os.environ | ENVIRONMENT
    return subprocess.run(words, env=environment, stderr=subprocess.PIPE, text=True, **streams)


@only_posix
def test_a_project_is_saved_though_nobody_reads_the_output(folder):
    reading, writing = os.pipe()
    os.close(reading)
    done = run([*COMMAND, "summarize", "b.txt", "--save", "new.summlens"], stdout=writing)
    os.close(writing)
    assert done.returncode == 0
    assert open_project(folder / "new.summlens").saved


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_under_the_output_is_named(folder):
    with Path("/dev/full").open("w") as full:
        done = run([*COMMAND, "summarize", "b.txt", "--method=lead"], stdout=full)
    assert done.returncode == 1
    assert done.stderr == "summlens: standard output: No space left on device.\n"


def test_ctrl_c_during_the_imports_ends_quietly():
    code = """
import sys
def interrupt(event, arguments):
    if event == "import" and arguments[0] == "numpy":
        raise KeyboardInterrupt
sys.addaudithook(interrupt)
from summ_core.cli import main
sys.exit(main(["summarize", "a.txt"]))
"""
    done = run([sys.executable, "-c", code])
    assert (done.returncode, done.stderr) == (130, "")


@only_posix
def test_the_offered_command_reproduces_whatever_was_done_to_the_files(folder):
    texts = [(folder / f"{name}.txt").read_text().split("\n\n")[1] for name in "abc"]
    rows = "\n".join(f'"{a}","{b}"' for a, b in zip(texts, texts[::-1], strict=True))
    (table,) = read_file("news/t.csv", f"one,two\n{rows}".encode())
    (other,) = read_file("news/c.txt", (folder / "c.txt").read_bytes())
    project = from_address({"method": ["sslda", "sslda"], "left.words": ["40"], "topics": ["3"]})
    project = replace(with_added(project, [table, other]), query="-what's the $5 'levee' worth?")
    project = with_file_replaced(project, table, with_columns(table, "two", ""))
    project = with_file_replaced(project, other, with_language(other, "nl"))
    results = ProjectResults(project, workspace_of(project.documents))
    (folder / PROJECT_FILE).write_bytes(to_bytes(results))
    done = run([*shlex.split(command_line(True)), "--json"], stdout=subprocess.PIPE)
    found = [
        [s["text"] for s in each["sentences"]] for each in json.loads(done.stdout)["summaries"]
    ]
    assert found == [[s.text for s in summary.sentences] for summary in results.summaries]
    assert found[0] != found[1]


def test_batch_takes_a_preset_and_refuses_a_second_method(folder, capsys):
    for command in ("batch", "segment"):
        assert main([command, "c.jsonl", "--method=hmm", "--method=sslda"]) == 2
        assert "one --method" in capsys.readouterr().err
    printed = []
    for flags in ("--method=sslda:paper", "--preset=paper", "--preset=tuned"):
        assert main(["batch", "c.jsonl", flags]) == 0
        printed.append(capsys.readouterr().out)
    assert printed[0] == printed[1] != printed[2]


@pytest.mark.parametrize("command", ["summarize a.txt", "batch c.jsonl", "evaluate c.jsonl"])
def test_a_misspelt_feature_in_a_weights_file_is_named(folder, capsys, command):
    call, file = [*command.split(), "--trained=w.json"], folder / "w.json"
    assert main(call) == 0
    assert "does not know" not in capsys.readouterr().err
    file.write_text(file.read_text().replace("query_cosine", "qeury_cosine"))
    assert main(call) == 0
    assert capsys.readouterr().err.count("ignored: qeury_cosine.") == 1


def test_ascii_mode_on_russian_is_warned_of(folder, capsys):
    russian = {**CLUSTER, "references": ["Река прорвала дамбу."]}
    (folder / "ru.jsonl").write_text(json.dumps(russian))
    for file, warned in (("c.jsonl", False), ("ru.jsonl", True)):
        assert main(["evaluate", file, "--method=lead", "--mode=ascii"]) == 0
        assert ("use --mode unicode" in capsys.readouterr().err) == warned


def test_the_command_is_quoted_for_windows():
    assert quoted([r"C:\sl\summlens.exe", "a b.py"], "win32") == r"C:\sl\summlens.exe 'a b.py'"
    assert quoted([r"C:\Ann O'Neil\sl.exe", "p"], "win32") == r"& 'C:\Ann O''Neil\sl.exe' p"


def test_the_offered_command_loads_the_plugins_that_the_app_has(monkeypatch, tmp_path):
    monkeypatch.setattr("summ_core.app.save.reproduce.LOADED", [tmp_path / "mine.py"])
    assert command_line(False) == "summlens summarize project.summlens --plugin mine.py"
    assert str(tmp_path / "mine.py") in command_line(True)


@pytest.mark.parametrize(
    ("ending", "marks"),
    [
        *((e, ["Kept by hand", "Rejected by hand", "Left out by hand"]) for e in (".html", ".md")),
        (".json", ["Kept by hand", "Rejected by hand", "Left out by hand", "fictional"]),
        (".csv", ["by_hand", ",kept,", ",rejected,", ",left out,"]),
    ],
)
def test_reports_say_what_was_chosen_by_hand(flood, ending, marks):
    project = by_hand(from_address({}), "keep", ("02-night-of-rescues.txt", 100))
    project = by_hand(project, "reject", ("01-levee-breaks.txt", 100))
    project = by_hand(project, "without", "07-levee-warnings.txt")
    report = REPORTS[ending](ProjectResults(project, flood._work))
    assert [mark for mark in marks if mark not in report] == []
