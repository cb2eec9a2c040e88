"""Work that was saved with features and switches that have since gone."""

import json

import pytest
from conftest import TESTS

import summ_core
from summ_core.app.compare.board import board
from summ_core.cli import main
from summ_core.project.address import from_address
from summ_core.project.controls import all_reset
from summ_core.project.storing.file import from_bytes, open_project, to_bytes

FIXTURES = TESTS / "fixtures"
SAVED = FIXTURES / "project-v2-retired.summlens"
GONE = ("sslda.query_nearby = 2.0", "breadth = off", "soft_phi = off", "hmm.mass = 3.0")


def test_what_is_retired_is_named_and_the_rest_stays():
    opened = open_project(SAVED)
    project = opened.project
    assert project.values["switches"] == {"sticky": False}
    assert project.values["weights"] == {"sslda.length": 0.5, "hmm.mass": 3.0}
    assert project.trained is None
    assert all(setting in board(opened.results) for setting in GONE)
    assert from_bytes("again", to_bytes(opened.results)).project == project
    assert all_reset(project).notes == []


def test_a_version_3_project_opens_whole():
    project, earlier = (open_project(p).project for p in (FIXTURES / "project-v3.summlens", SAVED))
    assert (project.values, project.retired) == (earlier.values, earlier.retired)
    assert project.columns == {"Who was warned?": (("b.txt", 42),)}


def test_a_report_quotes_the_saved_summaries_and_names_what_is_retired(tmp_path, capsys):
    assert main(["report", str(SAVED), "--out", str(tmp_path / "r.json")]) == 0
    report, saved = (json.loads(path.read_bytes()) for path in (tmp_path / "r.json", SAVED))
    for now, then in zip(report["summaries"], saved["summaries"], strict=True):
        assert [s["text"] for s in now["sentences"]] == [s["text"] for s in then["sentences"]]
    for told in (capsys.readouterr().err, " ".join(report["warnings"])):
        assert all(setting in told for setting in GONE)


def test_an_earlier_weights_file_keeps_what_is_left_and_names_the_rest(flood, question, tmp_path):
    stored = json.loads(SAVED.read_bytes())["weights"]
    (tmp_path / "w.json").write_text(json.dumps(stored))
    summary = flood.summarize(question, trained=summ_core.load_weights(tmp_path / "w.json"))
    then, now = stored["tables"]["sslda.tied.added.meaning"], summary.settings["weights"]
    usual = flood.summarize(question).settings["weights"]
    assert now == {name: then.get(name, [usual[name]])[0] for name in usual}
    assert all(name in " ".join(summary.notes) for name in then.keys() - now.keys())


@pytest.mark.parametrize("link", [{"weight": ["sslda.notation=1"]}, {"switch": ["breadth=off"]}])
def test_a_link_with_a_retired_setting_names_it(link):
    with pytest.raises(summ_core.SettingsError, match=r"notation|breadth"):
        from_address(link)
