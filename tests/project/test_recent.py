"""The store of recent work: its room, its deletions, damage, and its earlier versions."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from functools import partial

import pytest
from conftest import TESTS
from project.test_history import TEXTS, desk_on, pasted

from summ_core import InputError
from summ_core.pipeline.side import Side
from summ_core.project.choices import Project
from summ_core.project.desk import Desk
from summ_core.project.history import History
from summ_core.project.storing import recent as recent_module
from summ_core.project.storing.file import open_project
from summ_core.project.storing.recent import STUDENT_DAYS, RecentWork
from summ_core.project.teaching import progress

FIXTURES = TESTS / "fixtures"


def test_no_work_makes_way_for_other_work_and_the_user_chooses_what_goes(monkeypatch):
    recent = RecentWork(None)
    desk_on(recent).do("Add", pasted(TEXTS[0]))
    for _ in range(70):
        desk_on(recent).do("Ask", partial(replace, query="farms"))
    listed = recent.entries("mine")
    assert len(listed) == 71 and listed[-1].title == "a.txt"
    monkeypatch.setattr(recent_module, "MOST_BYTES", sum(entry.size for entry in listed))
    desk = desk_on(recent)
    desk.do("Add", pasted(TEXTS[1]))
    assert "no room" in desk.trouble and recent.entries("mine")[1:] == listed
    desk.delete(listed[0])
    assert not desk.trouble and recent.entries("mine")[0].size


@pytest.mark.parametrize(
    ("question", "title"),
    [
        (" ", "a.txt"),
        ("Who  was\nhurt?", "a.txt · “Who was hurt?”"),
        ("洪" * 200, f"a.txt · “{'洪' * 100}…”"),
        ("floods " * 20, f"a.txt · “{'floods ' * 13}floods…”"),
    ],
)
def test_pieces_of_work_on_the_same_documents_are_told_apart_by_their_questions(question, title):
    desk = desk_on(RecentWork(None))
    desk.do("Add", pasted(TEXTS[0]))
    desk.do("Ask", partial(replace, query=question))
    assert [entry.title for entry in desk.recent.entries("mine")] == [title]


def test_a_student_s_work_outlives_a_restart_until_its_time_or_the_class_is_over(tmp_path):
    path = tmp_path / "recent.sqlite"
    for browser in ("host", "away", "present"):
        desk = Desk(History(Project()), RecentWork(path), browser, of_student=browser != "host")
        desk.do("Add", pasted(TEXTS[0], browser))
    recent = RecentWork(path)
    age = "UPDATE works SET changed = changed - :seconds WHERE description != 'present'"
    recent._database.run(age, {"seconds": STUDENT_DAYS * 24 * 3600 + 60})
    recent.delete_of_students(STUDENT_DAYS)
    assert [len(recent.entries(each)) for each in ("host", "away", "present")] == [1, 0, 1]
    recent.delete_of_students()
    desk.do("Ask", partial(replace, query="levee"))
    assert [len(recent.entries(each)) for each in ("host", "away", "present")] == [1, 0, 0]


def test_deleted_work_leaves_no_text_on_the_disk(tmp_path):
    desk = desk_on(RecentWork(tmp_path / "kept" / "recent.sqlite"))
    desk.do("Add", pasted(TEXTS[2]))

    def is_on_disk():
        return any(b"rusted drainage" in f.read_bytes() for f in (tmp_path / "kept").iterdir())

    assert is_on_disk()
    with pytest.raises(InputError, match="not kept here"):
        desk.recent.load("another's", desk.project.key)
    desk.recent.delete("mine", desk.project.key)
    assert not is_on_disk()


def test_work_that_cannot_be_saved_outlives_a_reload_with_its_steps_and_the_warning(tmp_path):
    (tmp_path / "recent.sqlite").mkdir()
    recent = RecentWork(tmp_path / "recent.sqlite")
    desk_on(recent).do("Add", pasted(TEXTS[0]))
    desk = Desk(recent.load("mine", recent.entries("mine")[0].key), recent, "mine")
    desk.catch_up()
    assert desk.project.documents[0].text == TEXTS[0] and desk.history.past
    assert "cannot be used" in desk.trouble


def test_a_damaged_list_is_set_aside_whole_and_a_newer_one_is_left_alone(tmp_path):
    path, damaged = tmp_path / "recent.sqlite", "This is not a database, and none of it is lost."
    path.write_text(damaged)
    desk = desk_on(RecentWork(path))
    desk.do("Add", pasted(TEXTS[0]))
    assert not desk.trouble and desk.recent.set_aside.read_text() == damaged
    assert RecentWork(path).load("mine", desk.project.key).project.documents[0].text == TEXTS[0]
    desk.recent._database.run("PRAGMA user_version = 99", {})
    later = desk_on(RecentWork(path))
    later.do("Add", pasted(TEXTS[1]))
    assert "version 99" in later.trouble and later.recent.set_aside is None


def test_a_disk_that_fills_up_rolls_no_step_back(tmp_path):
    desk = desk_on(RecentWork(tmp_path / "recent.sqlite"))
    desk.do("Add", pasted(TEXTS[0]))
    desk.recent._database.run("PRAGMA max_page_count = 1", {})
    desk.do("Add", pasted(TEXTS[1] * 500))
    assert "full" in desk.trouble
    desk.recent._database.run("PRAGMA max_page_count = 100000", {})
    desk.do("Ask", partial(replace, query="farms"))
    kept = RecentWork(desk.recent.path).load("mine", desk.project.key).project
    assert (len(kept.documents), desk.trouble) == (2, "")


def is_the_fixture(project):
    assert [document.text for document in project.documents] == TEXTS
    assert project.lesson.step == 2 and project.own_references == ["The levee broke."]
    assert project.labels == {("a.txt", 0): 2}
    before = progress.ended(project)
    assert before.sides == (Side("sslda", own={"topics": 3}), Side("sslda", "paper"))
    assert before.values == {"words": 30, "reject": [("b.txt", 0)]} and len(before.pinned) == 2
    return True


def test_a_version_2_project_opens_whole():
    opened = open_project(FIXTURES / "project-v2.summlens")
    assert is_the_fixture(opened.project) and len(opened.saved) == 2


@pytest.mark.parametrize("version", [1, 2])
def test_each_version_of_the_list_of_recent_work_opens_whole(tmp_path, version):
    with closing(sqlite3.connect(tmp_path / "recent.sqlite")) as database:
        database.executescript((FIXTURES / f"recent-v{version}.sql").read_text(encoding="utf-8"))
    recent = RecentWork(tmp_path / "recent.sqlite")
    (entry,) = recent.entries("mine")
    assert entry.title == "Flood notes" and not recent.count_of_students()
    files = recent.load("mine", entry.key).project.library.files
    assert ("empty.txt" in [file.name for file in files]) == (version > 1)
    assert is_the_fixture(recent.load("mine", entry.key).project)
