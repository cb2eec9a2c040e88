"""Choices and saved quotations whose sentences are now cut in other places."""

import csv
import json
import re
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from conftest import TESTS

import summ_core
from summ_core.app.save.reports import REPORTS
from summ_core.app.train import learning
from summ_core.cli import main
from summ_core.explaining.whole import differences
from summ_core.project.choices import Project
from summ_core.project.results import ProjectResults
from summ_core.project.steering import is_listed, place_of_label, steered
from summ_core.project.storing.file import from_bytes, open_project, restore, to_bytes
from summ_core.project.storing.recent import RecentWork
from summ_core.project.teaching import progress
from summ_core.summarizing.workspace import workspace_of

# Version 2 cut after "max." and "a.m.", and not after "mg/L.".
SAVED = TESTS / "fixtures" / "project-v2-recut.summlens"
OVEN, CRUST, SALT, SAMPLES, SHOP, BAKERS = range(6)


@pytest.fixture
def results():
    return open_project(SAVED).results


def listed(results, name):
    return [row for row in range(len(results.corpus.texts)) if is_listed(results, name, row)]


def test_a_version_2_project_keeps_its_choices(results):
    assert listed(results, "keep") == [OVEN]
    assert listed(results, "reject") == [SALT, SAMPLES, SHOP]
    assert results.project.labels == {results.corpus.place(OVEN): 2}
    assert [sorted(summary.rows) for summary in results.summaries] == [[OVEN, CRUST, BAKERS]] * 2
    assert from_bytes("again", to_bytes(results)).project == results.project


def test_so_does_the_recent_work_of_that_release(results, tmp_path):
    whole = json.loads(SAVED.read_bytes())
    choices = {name: whole[name] for name in ("version", "values", "labels")}
    with closing(sqlite3.connect(tmp_path / "recent.sqlite")) as database:
        database.executescript((TESTS / "fixtures" / "recent-v1.sql").read_text(encoding="utf-8"))
        database.execute("UPDATE works SET choices = ?", [json.dumps(choices)])
        database.execute("UPDATE texts SET documents = ?", [json.dumps(whole["documents"])])
        database.commit()
    recent = RecentWork(tmp_path / "recent.sqlite")
    project = recent.load("mine", recent.entries("mine")[0].key).project
    assert (project.values, project.labels) == (results.project.values, results.project.labels)


def test_so_does_a_lesson_that_is_to_give_them_back(results):
    whole = json.loads(SAVED.read_bytes())
    whole["lesson"] = {"step": 0, "values": whole["values"], "sides": whole["sides"], "pinned": []}
    whole["values"] = {"match": "words"}
    project = from_bytes("lesson", json.dumps(whole).encode()).project
    assert progress.ended(project).values == results.project.values


@pytest.mark.parametrize(
    "both",
    ["The nurse never called me. I waited.", "We took p < 0.05 as the limit. It held (or so)."],
)
def test_a_rejection_covers_both_sentences_that_version_2_took_for_one(both):
    whole = json.loads(SAVED.read_bytes()) | {"labels": [], "summaries": []}
    text = f"{both} The ward was clean."
    whole["documents"] = [{**whole["documents"][0], "text": text}]
    whole["values"] = {"match": "words", "reject": [["bread.txt", 0]]}
    results = from_bytes("ward", json.dumps(whole).encode()).results
    assert (len(results.corpus.texts), listed(results, "reject")) == (3, [0, 1])


@pytest.mark.parametrize("ending", [".md", ".html"])
def test_a_report_quotes_the_pieces_that_were_saved(tmp_path, capsys, ending):
    path = tmp_path / f"report{ending}"
    assert main(["report", str(SAVED), "--out", str(path)]) == 0
    report = path.read_text(encoding="utf-8")
    quoted = re.findall(r"^- (.*) \*\(bread|class=\"text\"[^>]*>([^<]*)", report, re.MULTILINE)
    saved = json.loads(SAVED.read_bytes())["summaries"]
    expected = [sentence["text"] for summary in saved for sentence in summary["sentences"]]
    assert " ".join(map("".join, quoted)) == " ".join(expected)


@pytest.mark.parametrize("ending", [".md", ".html"])
def test_an_item_that_was_saved_without_its_lead_in_is_reported_with_it(ending):
    text = "Visitors must not:\n\n- Feed the animals in the yard.\n- Open the gate to the field."
    documents = tuple(summ_core.from_texts(text))
    results = ProjectResults(Project(documents, values={"match": "words"}), workspace_of(documents))
    saved = tuple(
        replace(each, sentences=tuple(replace(s, lead_in="") for s in each.sentences))
        for each in results.snapshots()
    )
    report = REPORTS[ending](results)
    assert "Visitors must not: Feed" in report and not restore(results, saved)
    assert REPORTS[ending](results) == report


def test_the_csv_report_marks_each_sentence_of_a_saved_quotation(results):
    then, other = results.snapshots()
    salt, samples = map(results.sslda.quotation, (SALT, SAMPLES))
    both = replace(salt, end=samples.end, text=f"{salt.text} {samples.text}")
    restore(results, (replace(then, sentences=(both,)), other))
    rows = csv.DictReader(REPORTS[".csv"](results).splitlines())
    assert [n for n, row in enumerate(rows) if row["sslda_chosen"] == "1"] == [SALT, SAMPLES]


def test_a_saved_quotation_that_ends_elsewhere_is_another_quotation(results):
    then, other = results.snapshots()
    whole, *rest = then.sentences
    piece = replace(whole, end=whole.start + 8, text=whole.text[:8])
    assert differences([piece, *rest], then.sentences) == ((whole,), (piece,))
    assert not restore(results, (then, other))
    assert "other sentences" in restore(results, (replace(then, sentences=(piece, *rest)), other))


@pytest.mark.parametrize(("name", "is_on"), [("reject", False), ("keep", True)])
def test_a_rejection_at_any_offset_in_a_sentence_can_be_taken_back(results, name, is_on):
    document, start = results.corpus.place(CRUST)
    values = {"match": "words", "reject": [(document, start + 5)]}
    before = results.of(replace(results.project, values=values))
    assert listed(before, "reject") == [CRUST]
    after = results.of(steered(before.project, results.corpus, name, CRUST, is_on))
    assert listed(after, "reject") == [] and CRUST in after.sslda.rows


def test_a_label_at_any_offset_in_a_sentence_shows_and_can_be_taken_off(results):
    document, start = results.corpus.place(CRUST)
    labelled = results.of(replace(results.project, labels={(document, start + 5): -1}))
    assert "label −1" in learning.summary(labelled)
    assert labelled.project.labelled(place_of_label(labelled, CRUST), None).labels == {}
    assert place_of_label(labelled, OVEN) == results.corpus.place(OVEN)
