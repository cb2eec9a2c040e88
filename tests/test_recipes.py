"""Each switch is one choice of a recipe, and each stage has a memo of its own."""

from dataclasses import replace

import pytest

import summ_core
from summ_core.methods import METHODS
from summ_core.mkm_hmm import tuned as hmm_tuned
from summ_core.project.choices import Project
from summ_core.settings.switches import ALL_SWITCHES, FILL_BUDGET, FILTERS, SOFT_PHI, STICKY
from summ_core.settings.values import Settings
from summ_core.side import Side
from summ_core.sslda import tuned as sslda_tuned

RECIPES = [
    (sslda_tuned.recipe_for, sslda_tuned.DEPARTURES),
    (hmm_tuned.recipe_for, hmm_tuned.DEPARTURES),
    (hmm_tuned.theme_recipe_for, hmm_tuned.THEME_DEPARTURES),
]


@pytest.mark.parametrize("method", METHODS)
def test_every_departure_off_is_the_paper(flood, question, method):
    printed = flood.summarize(question, method, preset="paper")
    undone = flood.summarize(question, method, switches=printed.settings["switches"], match="words")
    assert (undone.sentences, undone.candidates) == (printed.sentences, printed.candidates)


@pytest.mark.parametrize(("recipe_for", "departures"), RECIPES)
def test_a_switch_changes_its_own_choices_and_no_other(recipe_for, departures):
    printed = Settings(preset="paper")
    states, paper = printed.states(ALL_SWITCHES.values()), recipe_for(printed)
    for switch, choices in departures.items():
        departed = recipe_for(printed.changed(switches=states | {switch.name: not switch.in_paper}))
        assert departed == replace(paper, **choices) != paper


def test_every_switch_is_in_a_recipe_or_is_a_rule_of_selection():
    used = {switch for _, departures in RECIPES for switch in departures}
    assert set(ALL_SWITCHES.values()) - used == {FILTERS, FILL_BUDGET}


def test_a_switch_follows_its_leader_until_it_is_set(flood):
    automatic = flood.summarize().settings["topics"]
    assert flood.summarize(switches={SOFT_PHI.name: False}).settings["topics"] == 100
    held = {SOFT_PHI.name: False, "sized_topics": True}
    assert flood.summarize(switches=held).settings["topics"] == automatic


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
