"""A feature, a method and a setting, each added from outside by one declaration."""

import json
from dataclasses import replace

import pytest

import summ_core
from summ_core.app.compare.board import board
from summ_core.app.shell import panel
from summ_core.app.shell.pages import PAGES
from summ_core.cli import main
from summ_core.pipeline.catalogue import METHODS
from summ_core.pipeline.side import Side
from summ_core.project.address import from_address, to_address
from summ_core.project.choices import Project
from summ_core.project.history import History
from summ_core.project.results import ProjectResults
from summ_core.reading.samples import SAMPLE_FOLDER
from summ_core.rivals.rival import rival_run
from summ_core.summarizing.features.catalogue import Family, sentence_feature
from summ_core.summarizing.method import Method
from summ_core.summarizing.settings import catalogue
from summ_core.summarizing.settings.kinds import Number

pytestmark = pytest.mark.usefixtures("declarations_undone")


@pytest.fixture
def analysis(flood):
    return summ_core.analyse(flood.documents)


def declare_by_length():
    wanted = catalogue.declare(
        Number("wanted_length", "Wanted length", "In words.", 20, low=1, high=60, slider=(1, 60))
    )

    def summarize(request):
        return rival_run(request, {"miss": -abs(request.corpus.lengths - request.settings[wanted])})

    METHODS["by_length"] = Method(
        "by_length", "By length", "Of one length.", summarize, controls=(wanted,)
    )


def test_a_feature_joins_the_tuned_models_and_not_the_papers(analysis):
    @sentence_feature("Names a sum of money.", Family.ADDED)
    def money(corpus):
        return ["million" in text for text in corpus.texts]

    summary = analysis.summarize("farms", words=40, weights={"sslda.money": 5})
    assert "million" in summary.sentences[0].text
    assert summ_core.explain(summary, summary.sentences[0]).parts["money"] > 0
    assert analysis.summarize(method="hmm").settings["weights"]["money"] == 0
    for other in ({"preset": "paper"}, {"method": "hmm", "preset": "paper"}):
        assert "money" not in analysis.summarize(**other).settings["weights"]
    project = Project(analysis.documents)
    assert "Names a sum of money." in panel.sidebar(
        History(project), ProjectResults(project, analysis._work), PAGES["compare"].methods(project)
    )


def test_a_method_and_its_setting_reach_the_command(capsys):
    declare_by_length()
    call = ["summarize", str(SAMPLE_FOLDER / "flood"), "--method", "by_length", "--json"]
    assert main([*call, "--wanted-length", "12", "--words", "24"]) == 0
    (summary,) = json.loads(capsys.readouterr().out)["summaries"]
    assert summary["settings"]["wanted_length"] == 12
    assert [len(sentence["text"].split()) for sentence in summary["sentences"]] == [12, 12]
    assert main([*call, "--wanted-length", "99"]) == 2


def test_a_method_and_its_setting_reach_the_app_and_its_links(analysis):
    declare_by_length()
    project = from_address({"method": ["by_length"], "wanted-length": ["12"]})
    results = ProjectResults(project, analysis._work)
    assert "Of one length." in board(results)
    assert 'data-name="wanted_length"' in panel.sidebar(
        History(project), results, PAGES["compare"].methods(project)
    )
    assert to_address(project)["wanted-length"] == ["12"]


def test_a_move_of_the_length_runs_only_the_two_methods_on_screen(analysis):
    ran = []
    for name, method in METHODS.items():

        def counted(request, method=method):
            ran.append(method.name)
            return method.summarize(request)

        METHODS[name] = replace(method, summarize=counted)
    for words in (150, 90):
        sides = (Side("lead"), Side("lexrank"))
        project = Project(analysis.documents, "levee", {"words": words}, sides=sides)
        results = ProjectResults(project, analysis._work)
        assert board(results) and panel.sidebar(
            History(project), results, PAGES["compare"].methods(project)
        )
    assert ran == ["lead", "lexrank"] * 2
