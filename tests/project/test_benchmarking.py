"""A cluster file in the app: run, walked, remarked on and kept."""

import csv
import io
import json
from dataclasses import replace
from functools import partial
from threading import Event

import pytest
from conftest import TESTS

import summ_core
from summ_core.evaluation.outputs import parse_outputs
from summ_core.evaluation.scoring import score
from summ_core.project import contents, walking
from summ_core.project.address import from_address
from summ_core.project.bringing import with_brought
from summ_core.project.desk import Desk
from summ_core.project.history import History
from summ_core.project.results import ProjectResults
from summ_core.project.storing.file import from_bytes, open_project, to_bytes
from summ_core.project.storing.recent import RecentWork
from summ_core.reading.files import read_pasted
from summ_core.reading.samples import sample
from summ_core.summarizing.workspace import workspace_of


def lines(rows):
    return "".join(json.dumps(row) + "\n" for row in rows).encode()


QUESTIONS = dict([*sample("flood").references.items()][:3])
CLUSTERS = lines(
    {
        "id": f"c{number}",
        "query": query,
        "documents": [
            {"id": d.name, "title": d.title, "text": d.text}
            for d in sample("flood").documents[number::3]
        ],
        "references": references,
    }
    for number, (query, references) in enumerate(QUESTIONS.items())
)
# Its second summary is a reference, so that it wins there and loses elsewhere.
OUTPUTS = lines(
    {"id": f"c{number}", "summary": references[0] if number == 1 else "It rained."}
    for number, references in enumerate(QUESTIONS.values())
)


def opened(**values):
    project = replace(from_address({}), values=values)
    return walking.with_benchmark(project, walking.cluster_file("three.jsonl", CLUSTERS))


def run_of(project, *methods):
    """The change that a whole run delivers."""
    delivered = []
    walking.BenchmarkRun(project, methods, delivered.append).job.wait()
    return delivered[0]


@pytest.fixture(scope="module")
def scored():
    project = walking.with_outputs(opened(words=60), [parse_outputs("mine.jsonl", OUTPUTS)])
    return run_of(project, "lead")(project)


def test_only_several_clusters_are_a_benchmark():
    assert len(walking.as_benchmark("a.jsonl", CLUSTERS).clusters) == 3
    assert walking.as_benchmark("a.jsonl", CLUSTERS.splitlines()[0]) is None
    assert walking.as_benchmark("a.jsonl", lines([{"text": "Rain."}] * 3)) is None


def test_a_cluster_opens_with_the_summaries_that_were_scored(scored):
    gaps = scored.benchmark.gaps(scored.pairing)
    assert gaps[-1].cluster == "c1" and gaps[-1].difference < 0 < gaps[0].difference
    for gap in gaps:
        project = walking.at_cluster(replace(scored, values={"words": 20}), gap.cluster)
        references = project.references_in_force
        assert references == QUESTIONS[project.query] and project.documents[0].title
        shown = ProjectResults(project, workspace_of(project.documents)).summaries
        found = [score(each, references, scored.benchmark.file.scoring) for each in shown]
        assert [each["ROUGE-2 recall"] for each in found] == [gap.first, gap.second]


def test_next_and_previous_walk_the_table_as_one_piece_of_work(scored):
    order = [gap.cluster for gap in scored.benchmark.gaps(scored.pairing)]
    steps = [walking.at_cluster(scored, name) for name in order]
    assert [walking.neighbours(project) for project in steps] == [
        (None, "1 of 3", order[1]),
        (order[0], "2 of 3", order[2]),
        (order[1], "3 of 3", None),
    ]
    assert {project.key for project in steps} == {scored.key}
    assert contents.with_sample(steps[0], "transit").benchmark is None


def test_remarks_and_scores_outlive_a_walk_a_restart_and_a_project_file(scored, tmp_path):
    project = walking.with_remark(scored, "c1", tags=("off topic", "long"), note="=1+1")
    project = walking.at_cluster(project, "c2")
    RecentWork(tmp_path / "recent").save("a browser", History(project))
    restarted = RecentWork(tmp_path / "recent").load("a browser", project.key).project
    saved = from_bytes(
        "p", to_bytes(ProjectResults(project, workspace_of(project.documents)))
    ).project
    for again in (restarted, saved):
        assert replace(again, benchmark=project.benchmark) == project
        assert again.benchmark.scored == project.benchmark.scored
        text = again.benchmark.remarks_csv(again.remarks).removeprefix("\ufeff")
        (row,) = csv.DictReader(io.StringIO(text))
        assert (row["id"], row["tags"], row["note"]) == ("c1", "off topic; long", "'=1+1")


def test_a_stopped_run_keeps_what_it_has_scored_and_replaces_no_more(declarations_undone, scored):
    stopped = Event()

    @summ_core.add_method
    def patient(sentences, query):
        stopped.wait()
        return [len(sentence) for sentence in sentences]

    project, delivered = opened(), []
    run = walking.BenchmarkRun(project, ["patient"], delivered.append)
    run.job.stop()
    stopped.set()
    run.job.wait()
    assert [each.id for each in delivered[0](project).benchmark.scored] == ["c0"]
    with pytest.raises(summ_core.InputError, match="earlier one stay"):
        delivered[0](scored)


def test_a_run_saves_its_scores_with_its_own_work_wherever_the_tab_has_gone(scored):
    desk = Desk(History(from_address({})), RecentWork(None), "mine")
    desk.do("Open", lambda _: opened())
    project, watching = desk.project, Desk(desk.history, desk.recent, "mine")
    desk.do("Leave", partial(contents.with_sample, name="transit"))
    walking.BenchmarkRun(project, ["lead"], partial(desk.deliver, project.key, "Score")).job.wait()
    watching.catch_up()
    assert desk.project.benchmark is None and len(watching.project.benchmark.scored) == 3
    desk.undo()
    assert desk.project == watching.project


def test_scores_come_and_go_with_their_outputs(scored):
    (mine,), late = scored.benchmark.outputs, parse_outputs("late.jsonl", OUTPUTS)
    meanwhile = walking.with_outputs(scored, [late], removed=mine.name)
    for project in (meanwhile, run_of(scored, "lead")(meanwhile)):
        assert [each.name for each in project.benchmark.outputs] == [late.name]
        assert project.pairing[:2] == ("lead", "lead")
        assert {name for each in project.benchmark.scored for name in each.scores} == {"lead"}
    shown = walking.with_outputs(walking.at_cluster(scored, "c1"), [], removed=mine.name)
    assert [*map(str, shown.sides)] == ["lead", "lead"] and not shown.brought


def test_what_a_cluster_is_given_stays_with_it_and_files_begin_other_work(scored):
    given = with_brought(scored.with_references(["Mine."]), "Ann's", "It rained hard.", 0)
    place = (given.documents[0].name, 0)
    given = replace(given.labelled(place, 2), values={**given.values, "reject": [place]})
    elsewhere = from_bytes("p", to_bytes(walking.at_cluster(given, "c1"))).project
    back = walking.at_cluster(elsewhere, "c0")
    for project, has_them in ((elsewhere, False), (back, True)):
        assert ("Mine." in project.references_in_force) == has_them
        assert ("Ann's" in [side.name for side in project.brought]) == has_them
        assert (project.labels.get(place) == 2) == has_them
        assert (place in project.values.get("reject", ())) == has_them
    own = contents.with_added(back, [read_pasted("own.txt", "The zeppelin landed at noon.")])
    assert (len(own.documents), own.benchmark, own.query, own.references) == (1, None, "", ())
    assert own.key != back.key


def test_clusters_with_key_facts_alone_are_compared_by_them():
    text = "The levee broke at the old pipe. The mayor opened a shelter in the school."
    facts = [{"fact": "It broke.", "places": [["a", 0, 32]]}]
    rows = ({"id": n, "documents": [{"id": "a", "text": text}], "facts": facts} for n in "xy")
    project = walking.with_benchmark(from_address({}), walking.cluster_file("f", lines(rows)))
    assert run_of(project, "lead", "sslda")(project).pairing == ("lead", "sslda", "Key facts")


def test_a_version_2_project_with_a_benchmark_opens_whole():
    project = open_project(TESTS / "fixtures/project-v2-benchmark.summlens").project
    assert list(project.benchmark.file.clusters) == ["c0", "c1", "c2"] and project.cluster == "c0"
    assert project.benchmark.outputs[0].summaries["c2"] == "The levee broke."
    assert [gap.first for gap in project.benchmark.gaps(project.pairing)] == [1, 1, 1]
    assert (project.remarks["c0"].tags, project.remarks["c0"].note) == (("short",), "Read again.")
    assert project.sides[1].text == "The levee broke on Friday."
    assert project.documents[0].date == "2020-04-09"
