import operator
from dataclasses import replace
from functools import cache

import pytest

import summ_core
from summ_core.app.lesson import lesson
from summ_core.pipeline.side import Side
from summ_core.project.choices import Project
from summ_core.project.contents import with_sample
from summ_core.project.results import ProjectResults
from summ_core.project.teaching import findings, progress
from summ_core.project.teaching.lesson import (
    REWORDED,
    STEPS,
    SUMMARY,
    TOPICS,
    WORDS_AGAINST_MEANING,
)
from summ_core.reading.samples import SAMPLE_NAMES
from summ_core.summarizing.workspace import workspace_of

OWN = "Sentences that the other side lacks"


def walk(project):
    work = workspace_of(project.documents)
    for number, step in enumerate(STEPS):
        project = progress.at_step(project, number)
        both = progress.both(ProjectResults(project, work))
        yield step, progress.claims(project, both), both


@cache
def figures_of(name):
    """Each step's claims for the left and the right, by the step's title and the finding."""
    finding_of = {label: finding for finding, label in findings.LABELS.items()}
    return {
        (step.title, finding_of.get(label, label)): both
        for step, claims, _ in walk(with_sample(Project(), name))
        for label, both in claims.items()
    }


def number(claim):
    return float(claim.split()[0].strip("%"))


@pytest.mark.parametrize("name", SAMPLE_NAMES)
def test_on_each_sample_every_step_shows_what_it_is_about(name):
    figures = figures_of(name)
    for step in STEPS:
        assert all((step.title, finding) in figures for finding in step.findings)
        if SUMMARY in step.shows and TOPICS not in step.shows:
            assert number(figures[step.title, OWN][1]) > 0, step.title

    def change(title, finding):
        left, right = map(number, figures[title, finding])
        return right - left

    def rises(title, finding):
        return change(title, finding) > 0

    def falls(title, finding):
        return change(title, finding) < 0

    assert figures[WORDS_AGAINST_MEANING, findings.match] == ["words", "meaning"]
    assert falls("Are the first sentences enough?", findings.openings)
    assert rises("Too few topics", findings.nearest_topic)
    assert rises("Too many topics", findings.lonely_topics)
    assert rises("Th_sem: how alike is too alike?", findings.turned_away)
    unlimited, limited = map(
        float, figures["Th_sem: how alike is too alike?", findings.closest_pair]
    )
    assert limited <= 0.3 < unlimited
    assert falls("One feature's weight", findings.mean_place)
    assert change("S-sLDA as printed", findings.moved_by_a_weight) <= -2
    assert rises("Too many topics", findings.topics_quoted)
    assert rises("k-means against the HMM", findings.segment_length)
    assert falls("The HMM as printed", findings.first_pass)


def test_what_turns_on_a_close_call_shows_on_most_samples():
    """A processor's rounding can swap a summary's last picks, so one sample may not show it."""

    def on_most(title, finding, holds):
        found = [holds(*map(number, figures_of(name)[title, finding])) for name in SAMPLE_NAMES]
        return sum(found) >= len(found) - 1

    for title in ("Too few topics", "Too many topics"):
        assert on_most(title, OWN, lambda _, right: right > 0), title
    assert on_most("Two models, one question", findings.sources, operator.lt)
    assert on_most("Two models, one question", findings.in_passages, operator.gt)


@pytest.mark.parametrize("query", ["", "zebra", "levee"])
def test_the_lesson_runs_on_a_tiny_text_without_references(query):
    project = Project(tuple(summ_core.from_texts("The <b>levee</b> broke at dawn today.")), query)
    for step, claims, both in walk(project):
        of_summaries = query == "levee" and SUMMARY in step.shows
        assert ("Sentences with a word of the question" in claims) == of_summaries
        assert not any("ROUGE" in label for label in claims)
        assert "<b>levee" not in lesson.brief(step, claims) + lesson.side(step, *both)


@pytest.mark.parametrize("name", SAMPLE_NAMES)
def test_the_reworded_question_avoids_the_documents_words_and_parts_the_two_matches(name):
    project = replace(with_sample(Project(), name), query=REWORDED[name])
    both = next(both for step, _, both in walk(project) if step.title == WORDS_AGAINST_MEANING)
    query = both[0].request.query
    assert len(query.unknown) > len(query.matched)
    assert set(both[0].summaries[0].rows) != set(both[1].summaries[0].rows)


def test_the_departures_that_the_questions_point_at_move_their_figures(flood, question):
    def figure(finding, **switches):
        project = Project(flood.documents, question, {"preset": "paper", "switches": switches})
        return float(finding(ProjectResults(project, flood._work)).split()[0].strip("%"))

    assert figure(findings.moved_by_a_weight, tied_eta=True) > figure(findings.moved_by_a_weight)
    assert figure(findings.first_pass, leave_out=True) > figure(findings.first_pass)


def test_the_lesson_gives_the_controls_back():
    project = with_sample(Project(sides=(Side("icsi"), Side("lead"))), "flood")
    values = {"words": 80, "topics": 7, "without": ["01-levee-breaks.txt"]}
    project = progress.at_step(progress.at_step(replace(project, values=values), 0), 3)
    assert project.values == {"words": 80, "topics": 2}
    project = progress.ended(with_sample(project, "transit"))
    assert project.values == {"words": 80, "topics": 7}
    assert project.sides == (Side("icsi"), Side("lead"))
