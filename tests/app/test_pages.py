"""Every view of every page runs on usual, small and odd input."""

import sys
from dataclasses import replace
from unittest.mock import Mock

import huggingface_hub
import pytest
from conftest import ROOT, TESTS
from markupsafe import Markup
from streamlit.components.v2 import manifest_scanner
from streamlit.testing.v1 import AppTest

import summ_core
from summ_core.app.compare.board import board
from summ_core.app.html import parts
from summ_core.app.inspector.explanation import account
from summ_core.app.shell.pages import PAGES
from summ_core.app.shell.state import Session
from summ_core.app.steps.stepping import REPLAYS
from summ_core.app.topics.topics import map_view
from summ_core.meaning.files import FetchError
from summ_core.pipeline.catalogue import METHODS
from summ_core.project.address import from_address
from summ_core.project.bringing import with_brought
from summ_core.project.choices import Project
from summ_core.project.desk import Desk
from summ_core.project.history import History
from summ_core.project.storing.file import from_bytes
from summ_core.project.storing.recent import RecentWork
from summ_core.project.waiting import encoding

DETAILS = ["What the question did", "What is left out", "Stability"]
VIEWS = {
    "compare": ("closer", DETAILS),
    "topics": ("topics-view", ["Map", "All topics", "The fit"]),
    "themes": ("themes-view", ["Segments", "All themes", "Transitions"]),
    "evaluate": ("evaluate-view", ["Scores", "Curves", "Benchmark"]),
    "steps": ("replay", list(REPLAYS)),
}


def of_texts(*texts, **values):
    return Project(tuple(summ_core.from_texts(texts)), "levee", values).with_references(
        ["A levee."]
    )


CASES = {
    "sample": lambda: from_address({}),
    "paper": lambda: from_address({"preset": ["paper"], "topics": ["5"], "query": [""]}),
    "one word": lambda: of_texts("Flood."),
    "identical": lambda: of_texts(*["The levee broke. Rain fell."] * 2, "", topics=200, themes=9),
    "stop words": lambda: of_texts("It is what it is."),
    "outside": lambda: with_brought(from_address({}), "", "The levee broke. Bake bread.", 0),
    "untraceable": lambda: with_brought(of_texts("The levee broke."), "", "Bake bread.", 1),
    "nothing": Project,
}


def session_on(project):
    return Session(Desk(History(project), RecentWork(None), "a browser"))


def script(path):
    import runpy

    import streamlit as st

    from summ_core.app.shell import sidebar, state

    st.page_link = lambda *arguments, **options: None  # these need the app's navigation
    with st.sidebar:
        state.session().refresh()
        sidebar.draw(state.session())
    runpy.run_path(path)


@pytest.fixture
def render(monkeypatch):
    monkeypatch.setattr("streamlit.page_link", None)  # restored after the script replaces it
    # Each run would search every installed package for components, which takes most of its time.
    monkeypatch.setattr(manifest_scanner, "scan_component_manifests", list)
    # AppTest leaves its script as the main module, which a later test's processes would run.
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])

    def run(page, session, **view):
        session.page, session.view = page, view
        app = AppTest.from_function(script, args=(str(ROOT / "pages" / f"{page}.py"),))
        app.session_state["session"] = session
        app.run(timeout=120)
        assert not app.exception, app.exception[0].stack_trace
        return app

    return run


@pytest.mark.parametrize("case", CASES)
def test_every_view_runs(render, case):
    session = session_on(CASES[case]().with_column("levee").with_column("?"))
    session.places["why"] = (next((d.name for d in session.project.documents), ""), 0)
    for page in PAGES:
        name, tabs = VIEWS.get(page, ("none", [""]))
        for tab in tabs:
            app = render(page, session, **{name: tab}, before="True")
            assert app.main.children


def test_a_text_that_is_sent_twice_is_added_once_and_a_name_waits_for_its_text(render):
    session = session_on(Project())
    app = render("documents", session)
    app.main.text_input[0].input("Levee")
    for text, name_left in (("", "Levee"), ("It broke.", ""), ("It broke.", "")):
        app.main.text_area[0].input(text)
        app.main.button[0].click().run(timeout=120)
        assert app.main.text_input[0].value == name_left
    assert [file.name for file in session.project.library.files] == ["Levee"]


def press(app, label):
    next(button for button in app.main.button if button.label == label).click().run(timeout=120)
    assert not app.exception


def upload(app, *files):
    for name, data in files:
        app.main.file_uploader[0].upload(name, data)
    app.run(timeout=120)
    assert not app.exception


def shown(app):
    return " ".join(Markup(each.proto.body).striptags() for each in app.get("html"))


def test_a_reference_may_have_any_format_and_a_bad_file_costs_no_other(render):
    session = session_on(from_address({}))
    app = render("evaluate", session)
    upload(app, ("none.txt", b""), ("a.md", b"The **levee** broke.\n\n~~It held.~~"))
    assert session.project.references_in_force == ["The levee broke."]
    assert "none.txt is empty." in shown(app)


def test_a_reference_that_waits_for_other_documents_can_be_used_here(render):
    session = session_on(replace(of_texts("It broke."), documents=of_texts("It held.").documents))
    assert session.project.references_in_force == []
    press(render("evaluate", session), "Use here")
    assert session.project.references_in_force == ["A levee."]


def test_removing_a_brought_summary_leaves_the_others_and_gives_its_side_back(render):
    first = with_brought(from_address({}), "Ann", "The levee broke.", 0)
    session = session_on(with_brought(first, "Ben", "The river rose.", 1))
    session.asked = "bring"
    app = render("compare", session)
    next(button for button in app.button if button.label == "Remove").click().run(timeout=120)
    assert [side.title for side in session.project.brought] == ["Ben"]
    left, right = session.project.sides
    assert (left, right.text) == (from_address({}).sides[0], "The river rose.")


def test_one_files_language_can_be_used_for_every_file(render):
    session = session_on(of_texts("The levee broke.", "It rained."))
    app = render("documents", session)
    next(box for box in app.selectbox if box.label == "Language").select("de").run(timeout=120)
    assert [document.language for document in session.project.documents] == ["de", ""]
    press(app, "Use for every file")
    assert [document.language for document in session.project.documents] == ["de", "de"]


def test_a_file_that_is_no_benchmark_is_refused_by_name(render):
    session = session_on(from_address({}))
    app = render("evaluate", session, **{"evaluate-view": "Benchmark"})
    upload(app, ("a.jsonl", b"nonsense"))
    assert "a.jsonl has no clusters." in shown(app) and session.project.benchmark is None


def test_the_summaries_of_an_earlier_release_are_pinned_if_todays_differ(render):
    data = (TESTS / "fixtures" / "project-v2.summlens").read_bytes()
    session = session_on(Project(of_texts("It broke.").documents))
    upload(render("save", session), ("old.summlens", data))
    assert session.project.pinned == from_bytes("old", data).saved != ()


def test_a_rerun_says_how_often_each_sentence_of_the_summary_comes_back(render):
    session = session_on(from_address({}))
    app = render("compare", session, closer="Stability")
    press(app, "Rerun over theme counts")
    quoted = session.results.summaries[1].sentences
    (answer,) = session.answer("stability-1", None, None)
    assert answer.count("in this summary") == len(quoted) and "100% of runs" in answer


def test_while_words_stand_by_the_offered_command_matches_by_words(render, monkeypatch):
    session = session_on(from_address({}))
    assert "--match" not in render("save", session).code[0].value
    monkeypatch.setattr(
        "summ_core.project.waiting.encoding.Encoding._reason_to_stand_by", lambda _: "Wait."
    )
    assert render("save", session).code[0].value.endswith("--match words")


def test_try_again_fetches_once_more_and_the_summaries_by_meaning_follow(
    render, monkeypatch, tmp_path, request
):
    request.addfinalizer(encoding.fetching.cache_clear)
    monkeypatch.setattr(encoding, "_WORTH_WAITING", 600)
    place, whole = "huggingface_hub.constants.HF_HUB_CACHE", huggingface_hub.constants.HF_HUB_CACHE
    monkeypatch.setattr(place, str(tmp_path))
    monkeypatch.setattr(encoding, "fetch_models", Mock(side_effect=FetchError("No network.")))
    encoding.fetch_again()
    encoding.fetching().wait()
    session = session_on(from_address({}))
    app = render("compare", session)
    assert "No network." in shown(app)
    assert session.results.summaries[0].stated_settings["match"] == "words"
    monkeypatch.setattr(encoding, "fetch_models", lambda: monkeypatch.setattr(place, whole))
    press(app, "Try again")
    encoding.fetching().wait()
    app = render("compare", session)
    assert "No network." not in shown(app)
    assert session.results.summaries[0].stated_settings["match"] == "meaning"


@pytest.mark.parametrize("method", METHODS)
def test_any_method_can_be_compared_and_inspected(render, method):
    session = session_on(from_address({"method": [method, "sslda:paper"]}))
    for detail in DETAILS:
        assert len(render("compare", session, closer=detail).columns) == 2
    assert f'<option value="{method}" selected>' in board(session.results)
    render("inspector", session, colour="score")
    first = session.results.summaries[0].rows[0]
    assert "In the summary." in account(session.results, 0, first)


@pytest.mark.parametrize("query", ["", "Who will pay for the recovery?"])
def test_topics_are_called_the_questions_only_if_there_is_one(query):
    session = session_on(replace(from_address({}), query=query))
    session.refresh()
    results = session.results
    reasons = board(results, results.summaries[0].rows[0], 0).striptags()
    assert ("Its topic is the question's" if query else "Its topic is a main one") in reasons
    assert ("the question" in map_view(results, 0).striptags().lower()) == bool(query)


def test_text_is_escaped_even_after_markup_that_spells_the_same():
    marked, plain = (parts.remembered("named", "", kind("<b>")) for kind in (Markup, str))
    assert "<b>" in marked and "<b>" not in plain and "&lt;b&gt;" in plain
