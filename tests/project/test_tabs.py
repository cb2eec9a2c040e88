"""Random steps in several tabs on two servers, with reloads, restarts and deletions."""

import random
from dataclasses import replace
from functools import partial

import pytest

from summ_core.project import contents, controls
from summ_core.project.choices import Project
from summ_core.project.desk import Desk
from summ_core.project.history import History
from summ_core.project.library import Library
from summ_core.project.storing.file import to_bytes
from summ_core.project.storing.recent import RecentWork
from summ_core.reading.files import read_pasted

ME = "my browser"


def gist(project):
    names = frozenset(document.name for document in project.documents)
    return project.query, names, project.values.get("words"), project.references


class Browser:
    def __init__(self, path, seed):
        self.path, self.chance, self.count = path, random.Random(seed), 0
        self.servers = [RecentWork(path), RecentWork(path)]
        self.deleted, self.owed = set(), {}  # for each piece of work, the documents put into it
        first = Desk(History(Project()), self.servers[0], ME)
        self.add(first)
        self.tabs = [self.opened(n % 2, first.project.key) for n in range(3)]

    def opened(self, server, key):
        recent = self.servers[server]
        is_kept = key in [entry.key for entry in recent.entries(ME)]
        return Desk(recent.load(ME, key) if is_kept else History(Project()), recent, ME)

    def step(self, tab, change):
        """It means what it meant on screen: the same question, of no fewer documents."""
        shown, met = tab.project, []
        self.count += 1
        tab.do(f"Step {self.count}", lambda project: met.append(project) or change(project))
        assert met or shown.key in self.deleted or not shown.documents
        for project in met:
            assert project.query == shown.query and gist(project)[1] >= gist(shown)[1]
            assert gist(tab.project) == gist(change(project))
            self.owed.setdefault(tab.project.key, set()).update(gist(tab.project)[1])

    def add(self, tab):
        file = read_pasted(f"{self.count}.txt", f"The river rose on day {self.count}.")
        self.step(tab, partial(contents.with_added, files=[file]))

    def ask(self, tab):
        self.step(tab, partial(replace, query=f"Question {self.count}"))

    def slide(self, tab):
        self.step(tab, partial(controls.edited, name="words", value=20 + self.count))

    def refer(self, tab):
        if tab.project.documents:
            self.step(tab, partial(Project.with_references, texts=[f"Reference {self.count}"]))

    def remove_all(self, tab):
        shown = tab.project
        self.step(tab, partial(contents.with_files, files=Library()))
        if shown.documents and not shown.sample:
            assert b"Reference " not in to_bytes(tab.project)
            assert b"Question " not in to_bytes(tab.project)

    def undo(self, tab, ahead="past", behind="future", move=Desk.undo):
        """The step that the button names, or none."""
        shown, named = tab.project, [step.name for step in getattr(tab.history, ahead)[-1:]]
        tab.notices.clear()
        move(tab)
        if gist(tab.project) == gist(shown) or any("copy" not in n for n in tab.notices):
            return
        assert [getattr(tab.history, behind)[-1].name] == named
        self.owed[tab.project.key] = set(gist(tab.project)[1])

    def redo(self, tab):
        self.undo(tab, "future", "past", Desk.redo)

    def look(self, tab):
        shown = tab.project
        tab.catch_up()
        assert gist(tab.project) == gist(shown) or shown.key in self.deleted or not shown.documents
        history = tab.history
        assert not {each.project.key for each in (history, *history.past)} & self.deleted

    def reload(self, tab):
        other = self.chance.choice(self.tabs)
        self.tabs[self.tabs.index(tab)] = self.opened(self.chance.randrange(2), other.project.key)

    def restart(self, tab):
        server = self.servers.index(tab.recent)
        self.servers[server] = RecentWork(self.path)
        self.tabs = [
            self.opened(server, each.project.key) if each.recent is tab.recent else each
            for each in self.tabs
        ]

    def delete(self, tab):
        if entries := [entry for entry in tab.recent.entries(ME) if entry.description]:
            entry = self.chance.choice(entries)
            tab.delete(entry)
            self.deleted.add(entry.key)

    def check(self):
        """On the disk, nothing is lost that was not taken back, and nothing deleted is back."""
        recent = RecentWork(self.path)
        assert not {entry.key for entry in recent.entries(ME)} & self.deleted
        for key, names in self.owed.items():
            if names and key not in self.deleted:
                assert gist(recent.load(ME, key).project)[1] >= names


@pytest.mark.parametrize("seed", range(25))
def test_nothing_is_lost_mixed_up_or_brought_back(tmp_path, seed):
    browser = Browser(tmp_path / "recent.sqlite", seed)
    acts = "add add ask slide slide refer remove_all undo undo undo redo look reload restart delete"
    for _ in range(60):
        getattr(browser, browser.chance.choice(acts.split()))(browser.chance.choice(browser.tabs))
        browser.check()
