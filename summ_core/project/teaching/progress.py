"""A lesson in progress. It borrows the project's controls, and gives them back at the end."""

from dataclasses import replace

from summ_core.evaluation.rouge import mode_for
from summ_core.pipeline.catalogue import HMM, SSLDA, method_named
from summ_core.pipeline.side import Side
from summ_core.project.choices import Lesson, Project
from summ_core.project.results import ProjectResults
from summ_core.project.teaching import findings
from summ_core.project.teaching.lesson import REWORDED, STEPS, SUMMARY, LessonStep, Setup


def step_of(project: Project) -> LessonStep:
    return STEPS[number_of(project)]


def number_of(project: Project) -> int:
    """Counted from 0. A project may come from a version whose lesson was longer."""
    return min(project.lesson.step, len(STEPS) - 1) if project.lesson else 0


def at_step(project: Project, number: int) -> Project:
    """It begins the lesson, if need be. Every step starts from the question that it began with."""
    lesson = project.lesson or Lesson(
        number, project.values, project.sides, project.pinned, project.query
    )
    query = lesson.query or ("" if project.query in REWORDED.values() else project.query)
    wanted = _set_up(project, STEPS[number].live)
    return replace(wanted, query=query, pinned=(), lesson=replace(lesson, step=number))


def ended(project: Project) -> Project:
    if (lesson := project.lesson) is None:
        return project
    before = replace(project, values=lesson.values, sides=lesson.sides, pinned=lesson.pinned)
    return replace(before, query=lesson.query, lesson=None)


def both(results: ProjectResults) -> tuple[ProjectResults, ProjectResults]:
    """The step's fixed comparison, and its own method under the controls as they are now."""
    project, step = results.project, step_of(results.project)
    side = project.side_for(method_named(step.live.method))
    live = replace(project, sides=(side,), scope=None, pinned=())
    fixed = replace(_set_up(live, step.fixed), sides=(Side(step.fixed.method),))
    return results.of(fixed), results.of(live)


def claims(project: Project, runs: tuple[ProjectResults, ProjectResults]) -> dict[str, list[str]]:
    """For each finding that applies, its figure on each side."""
    step = step_of(project)
    found = {findings.LABELS[each]: [*map(each, runs)] for each in step.findings}
    if SUMMARY in step.shows:
        found |= _of_summaries(project, runs)
    return {label: figures for label, figures in found.items() if all(figures)}


def _of_summaries(
    project: Project, runs: tuple[ProjectResults, ProjectResults]
) -> dict[str, list[str]]:
    query, references = project.query, project.references_in_force
    whose = "" if project.own_references else ", model-written references"
    rouge = f"ROUGE-2 recall ({mode_for(references)}{whose})"
    return {
        "Sentences that the other side lacks": [findings.own(*runs), findings.own(*runs[::-1])],
        "Sentences with a word of the question": [findings.on_query(r, query) for r in runs],
        rouge: [findings.rouge_2(results, references) for results in runs],
    }


def _set_up(project: Project, setup: Setup) -> Project:
    """The length is the one control that the lesson leaves to the class."""
    length = {name: value for name, value in project.values.items() if name == "words"}
    other = SSLDA if setup.method == HMM.name else HMM
    return replace(
        project,
        query=project.query if setup.asks else "",
        values={**length, **setup.values},
        sides=(Side(setup.method), Side(other.name)),
        scope=None,
    )
