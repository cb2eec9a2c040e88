"""A piece of work holds its own things only, and all of them."""

import io
import zipfile
from dataclasses import replace

import pytest

from summ_core import InputError
from summ_core.meaning import cache
from summ_core.meaning.model import default_encoder
from summ_core.meaning.vectors import count_unencoded, vectors_of
from summ_core.project import contents, controls
from summ_core.project.address import from_address
from summ_core.project.bringing import with_brought, without_brought
from summ_core.project.choices import Project
from summ_core.project.history import History
from summ_core.project.results import ProjectResults
from summ_core.project.storing.file import from_bytes, to_bytes
from summ_core.project.storing.recent import RecentWork
from summ_core.project.study.design import design
from summ_core.project.teaching import progress
from summ_core.project.teaching.lesson import REWORDED
from summ_core.reading.files import read_file, with_encoding

LEVEE, FARMS = b"The levee broke at dawn on Tuesday.", b"Farmers moved their cattle uphill."


def uploads():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("one.txt", "Water filled the lower streets.")
        archive.writestr("two.txt", "An inquiry blamed a rusted pipe.")
    rows = "".join(f"{n},The river rose by another {13 - n} inches that day.\n" for n in range(12))
    files = {"a.txt": LEVEE, "copy.txt": LEVEE, "bad.pdf": b"%PDF-1.4", "z.zip": packed.getvalue()}
    files["t.csv"] = f"id,text\n{rows}".encode()
    return [report for name, data in files.items() for report in read_file(name, data)]


def listing(project):
    return [(file.name, file.problems, file.documents) for file in project.library.shown]


def test_every_row_outlives_a_restart_and_no_file_comes_twice(tmp_path):
    project = contents.with_added(Project(), uploads())
    RecentWork(tmp_path / "recent").save("mine", History(project))
    restarted = RecentWork(tmp_path / "recent").load("mine", project.key).project
    assert len(listing(project)) == 6 and listing(restarted) == listing(project)
    for again in (restarted, from_bytes("p", to_bytes(project)).project):
        assert listing(contents.with_added(again, uploads())) == listing(project)


def test_a_reference_follows_a_file_that_is_read_otherwise_and_goes_with_it():
    (first,), (second,) = read_file("a.txt", "The café shut.".encode()), read_file("b.txt", FARMS)
    project = contents.with_added(Project(), [first]).with_references(["It shut."])
    reread = with_encoding(first, "Windows-1252")
    project = contents.with_file_replaced(contents.with_added(project, [second]), first, reread)
    assert project.references_in_force == ["It shut."]
    assert b"It shut." not in to_bytes(contents.with_file_replaced(project, reread))


def test_the_lesson_gives_the_question_back_and_no_study_runs_under_it(flood):
    own = replace(from_address({}), query="My own question")
    reworded = replace(progress.at_step(own, 2), query=REWORDED["flood"])
    assert progress.at_step(reworded, 3).query == own.query
    assert progress.ended(from_bytes("p", to_bytes(reworded)).project) == own
    elsewhere = contents.with_sample(reworded, "transit")
    assert progress.ended(elsewhere).query == elsewhere.query != own.query
    with pytest.raises(InputError, match="lesson"):
        design(ProjectResults(reworded, flood._work), [own.query])


def test_a_side_keeps_its_own_settings_and_names_only_those_that_act():
    project = from_address({"left.topics": ["40"], "left.weight": ["sslda.length=2"]})
    assert "topics 40" in project.sides[0].title and "own weights" in project.sides[0].title
    assert controls.showing(project, 0, "lexrank").sides[0].title == "LexRank"
    brought = with_brought(project, "Ann's", "It rained.", 0)
    assert brought.sides[0].title == "Ann's"
    assert controls.showing(brought, 0, "sslda").sides == project.sides
    assert without_brought(brought, "Ann's") == project


@pytest.mark.own_cache
def test_a_cleared_cache_holds_nothing_of_a_text(tmp_path):
    texts = [LEVEE.decode()]
    vector = vectors_of(default_encoder(), texts).astype("<f2").tobytes()
    assert vector in (tmp_path / "vectors-2.sqlite").read_bytes()
    cache.clear_disk()
    assert vector not in (tmp_path / "vectors-2.sqlite").read_bytes()
    assert count_unencoded(default_encoder(), texts) == 1
