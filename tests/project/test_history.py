"""Random actions, with undo, redo, saving and reopening, against a plain list of states."""

import tempfile
import threading
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from summ_core import InputError, SettingsError
from summ_core.project import contents, controls
from summ_core.project.address import from_address
from summ_core.project.choices import BY_HAND, Name, Project
from summ_core.project.desk import Desk
from summ_core.project.history import History
from summ_core.project.results import ProjectResults
from summ_core.project.storing.file import from_bytes, to_bytes
from summ_core.project.storing.recent import RecentWork
from summ_core.project.teaching import progress
from summ_core.reading.files import read_pasted, with_language
from summ_core.summarizing.workspace import workspace_of

TEXTS = [
    "The levee broke at dawn on Tuesday. Water filled the lower streets within an hour.",
    "Farmers moved their cattle to higher fields. Hay was lost along the whole valley.",
    "An inquiry blamed a rusted drainage pipe. Engineers had warned the council twice.",
]
EDITS = [
    *(("words", value, "") for value in (2, 20, 80, 0, None)),
    *(("topics", value, "") for value in (2, 3, None)),
    *(("preset", value, "") for value in ("paper", "tuned", None)),
    *(("switches", value, "sticky") for value in (True, False)),
    *(("weights", value, "sslda.length") for value in (1.5, 1e9, None)),
]
workspace = lru_cache(16)(workspace_of)
numbers = st.integers(0, 5)


def stored(project):
    return replace(project, files=None)


def rows(project):
    return project.library.shown


def snapshots(project):
    try:
        return ProjectResults(project, workspace(project.documents)).snapshots()
    except InputError:  # no summary fits; a SettingsError would be a mark that points nowhere
        return ()


def marked_texts(project):
    texts = {document.name: document.text for document in project.documents}
    places = [*project.labels, *((name.document, name.offset) for name in project.names)]
    places += [*project.values.get("keep", ()), *project.values.get("reject", ())]
    places += [(name, -1) for name in project.values.get("without", ())]
    return sorted((texts[name], offset) for name, offset in places)


def pasted(text, name="a.txt"):
    return partial(contents.with_added, files=[read_pasted(name, text)])


class Work(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.path = Path(self.folder.name, "recent.sqlite")
        self.desk = Desk(History(Project()), RecentWork(self.path), "mine")
        self.states, self.at = [Project()], 0
        self.do(pasted(TEXTS[1]))

    def teardown(self):
        self.folder.cleanup()

    def do(self, change):
        before = self.desk.project
        try:
            self.desk.do("A step", change)
        except SettingsError:
            assert self.desk.project is before
        if self.desk.project != before:
            self.states[self.at + 1 :] = [self.desk.project]
            self.at += 1

    def change_files(self, change):
        """A mark stays on its text for as long as the text is there."""
        before = marked_texts(self.desk.project)
        self.do(change)
        present = {document.text for document in self.desk.project.documents}
        assert marked_texts(self.desk.project) == [mark for mark in before if mark[0] in present]

    @rule(text=st.sampled_from(TEXTS), name=st.sampled_from(["a.txt", "b.txt"]))
    def add(self, text, name):
        self.change_files(pasted(text, name))

    @precondition(lambda self: self.desk.project.documents)
    @rule(number=numbers, language=st.sampled_from([None, "nl", ""]))
    def remove_or_reread_twice(self, number, language):
        files = self.desk.project.library.files
        file = files[number % len(files)]
        others = [] if language is None else [with_language(file, language)]
        for _ in range(2):
            self.change_files(lambda project: contents.with_file_replaced(project, file, *others))
        assert len(self.desk.project.library.files) == len(files) - 1 + len(others)

    @rule(edit=st.sampled_from(EDITS), scope=st.sampled_from([None, 0, 1]))
    def move_a_control(self, edit, scope):
        self.desk.amend(lambda project: replace(project, scope=scope))
        self.states[self.at] = self.desk.project
        before = self.desk.project
        self.do(lambda project: controls.edited(project, *edit))
        if scope is not None:
            other = before.sides[1 - scope]
            assert self.desk.project.sides[1 - scope] == other
            assert self.desk.project.settings(other) == before.settings(other)

    @precondition(lambda self: self.desk.project.documents)
    @rule(number=numbers, mark=st.sampled_from([*BY_HAND, "label", "name"]))
    def mark_a_sentence(self, number, mark):
        documents = self.desk.project.documents
        name = documents[number % len(documents)].name
        if mark == "label":
            self.do(lambda project: project.labelled((name, 0), 2))
        elif mark == "name":
            self.do(lambda project: replace(project, names=(Name("topic", name, 0, "Mine"),)))
        else:
            item = name if mark == "without" else (name, 0)
            self.do(lambda project: controls.by_hand(project, mark, item))

    @rule(
        change=st.sampled_from(
            [
                partial(replace, query="levee"),
                partial(controls.showing, index=1, method="sslda:paper"),
                partial(controls.showing, index=0, method="lead"),
                partial(progress.at_step, number=2),
                progress.ended,
                controls.all_reset,
                lambda project: project.with_references(["The levee broke."]),
                lambda project: replace(project, pinned=snapshots(project)),
            ]
        )
    )
    def something_else(self, change):
        self.do(change)

    @rule()
    def undo(self):
        self.travel(self.desk.undo, max(self.at - 1, 0))

    @rule()
    def redo(self):
        self.travel(self.desk.redo, min(self.at + 1, len(self.states) - 1))

    def travel(self, move, to):
        """It leaves "Apply to" alone."""
        self.states[to] = replace(self.states[to], scope=self.desk.project.scope)
        move()
        self.at = to

    @rule()
    def save_and_open(self):
        project, shown = self.desk.project, snapshots(self.desk.project)
        work = ProjectResults(project, workspace(project.documents)) if shown else project
        opened = from_bytes("p", to_bytes(work))
        assert (opened.project, opened.saved) == (stored(project), shown)
        self.do(lambda _: opened.project)

    @rule(restart=st.booleans())
    def come_back(self, restart):
        recent = RecentWork(self.path) if restart else self.desk.recent
        self.desk = Desk(recent.load("mine", recent.entries("mine")[0].key), recent, "mine")
        if restart:
            assert rows(self.desk.project) == rows(self.states[self.at])
            self.states, self.at = [replace(self.states[self.at], files=self.desk.project.files)], 0

    @invariant()
    def the_project_is_the_one_that_the_list_says(self):
        assert self.desk.project == self.states[self.at]
        assert len(self.desk.history.past) == self.at
        assert self.desk.recent.entries("another's") == []


TestWork = Work.TestCase
TestWork.settings = settings(max_examples=40, stateful_step_count=30)


def desk_on(recent, browser="mine"):
    return Desk(History(from_address({})), recent, browser)


def test_a_drag_is_one_step():
    desk = desk_on(RecentWork(None))
    for gesture, words in (("a", 60), ("a", 70), ("b", 80), ("b", 90)):
        desk.do(f"To {words}", partial(controls.edited, name="words", value=words), gesture)
    assert [step.name for step in desk.history.past] == ["To 70", "To 90"]


def test_two_tabs_on_one_piece_of_work_lose_nothing_of_each_other():
    first = desk_on(RecentWork(None))
    first.do("Add", pasted(TEXTS[0]))
    second = Desk(first.history, first.recent, "mine")
    first.do("Add", pasted(TEXTS[1], "b.txt"))
    second.do("Add", pasted(TEXTS[2], "c.txt"))
    first.do("Ask", partial(replace, query="farms"))
    assert len(first.project.documents) == 3 and len(first.recent.entries("mine")) == 1


@pytest.mark.parametrize(
    ("step", "expected"),
    [
        (lambda desk: desk.do("Ask", partial(replace, query="new")), "new"),
        (lambda desk: desk.amend(partial(replace, query="new")), "new"),
        (Desk.undo, "first"),
        (Desk.redo, "third"),
    ],
    ids=["do", "amend", "undo", "redo"],
)
def test_a_step_that_waits_to_be_saved_is_seen_by_the_run_that_overtakes_it(step, expected):
    desk, seen = desk_on(RecentWork(None)), []
    for query in ("first", "second", "third"):
        desk.do("Ask", partial(replace, query=query))
    desk.undo()

    def next_run():
        desk.catch_up()
        seen.append(desk.project.query)

    overtaking = threading.Thread(target=next_run)

    def busy_database(*given):
        overtaking.start()
        overtaking.join(0.05)
        RecentWork.save(desk.recent, *given)

    desk.recent.save = busy_database
    step(desk)
    overtaking.join()
    assert seen == [expected]
    assert desk.recent.load("mine", desk.project.key).project.query == expected
