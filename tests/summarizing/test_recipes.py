"""Each switch is one choice of a recipe, and each stage has a memo of its own."""

import pytest

import summ_core
from summ_core.pipeline.catalogue import METHODS
from summ_core.pipeline.side import Side
from summ_core.project.choices import Project
from summ_core.summarizing.settings.switches import ALL_SWITCHES, STICKY
from summ_core.summarizing.settings.values import Settings


@pytest.mark.parametrize("method", METHODS)
def test_every_departure_off_is_the_paper(flood, question, method):
    printed = flood.summarize(question, method, preset="paper")
    undone = flood.summarize(question, method, switches=printed.settings["switches"], match="words")
    assert (undone.sentences, undone.candidates) == (printed.sentences, printed.candidates)


@pytest.mark.parametrize("method", ["sslda", "hmm"])
@pytest.mark.parametrize("preset", ["tuned", "paper"])
def test_a_model_has_few_switches_and_none_moves_another(flood, method, preset):
    usual = flood.summarize("", method, preset=preset, topics=5).settings["switches"]
    assert len(usual) <= 8
    for name, state in usual.items():
        turned = flood.summarize("", method, preset=preset, topics=5, switches={name: not state})
        assert turned.settings["switches"] == usual | {name: not state}


def test_only_the_switch_that_says_so_changes_k(flood):
    usual = flood.summarize().settings
    counts = {n: flood.summarize(switches={n: False}).settings["topics"] for n in usual["switches"]}
    assert {name for name, k in counts.items() if k != usual["topics"]} == {"sized_topics"}


def test_every_switch_belongs_to_a_model():
    assert {s for name in ("sslda", "hmm") for s in METHODS[name].all_switches} == {
        *ALL_SWITCHES.values()
    }


def test_a_side_with_a_preset_keeps_the_users_switches_in_the_app_as_in_the_commands():
    values, side = {"switches": {STICKY.name: True}}, Side.parse("hmm:paper")
    assert Project(values=values).settings(side) == side.settings(Settings(**values))
    assert side.settings(Settings(**values)) == Settings(preset="paper", **values)


def test_trying_many_settings_pushes_out_no_fit(flood, question):
    analysis = summ_core.analyse(flood.documents[:3])
    themes = analysis.summarize(question, "hmm")._result.run.fit
    summary = analysis.summarize(question, preset="paper", topics=4)
    summ_core.what_would_flip(summary, summary.sentences[0])
    summ_core.stability(summary)
    assert analysis.summarize(question, "hmm", words=90)._result.run.fit is themes
    again = analysis.summarize(question, preset="paper", topics=4, words=90)
    assert again._result.run.topics is summary._result.run.topics
