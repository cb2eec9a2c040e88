"""A lesson in progress. It borrows the project's controls, and gives them back at the end."""

from dataclasses import dataclass, replace

from summ_core.evaluation.rouge import mode_for
from summ_core.methods import HMM, SSLDA
from summ_core.project.choices import Project
from summ_core.project.results import Results
from summ_core.side import Side
from summ_core.teaching import findings
from summ_core.teaching.lesson import STEPS, Setup, Step


@dataclass
class LessonInProgress:
    project: Project
    before: Project  # as it was when the lesson began
    number: int = 0

    @classmethod
    def begin(cls, project: Project) -> "LessonInProgress":
        lesson = cls(project, replace(project, values=dict(project.values)))
        lesson.go_to(0)
        return lesson

    @property
    def step(self) -> Step:
        return STEPS[self.number]

    def go_to(self, number: int) -> None:
        self.number = number
        wanted = _set_up(self.project, self.step.live)
        self.project.values, self.project.sides, self.project.pinned = (
            wanted.values,
            wanted.sides,
            (),
        )

    def end(self) -> None:
        project, before = self.project, self.before
        before.set_documents(project.documents)  # which may have changed meanwhile
        project.values, project.sides, project.pinned = before.values, before.sides, before.pinned

    def both(self, results: Results) -> tuple[Results, Results]:
        """The step's fixed comparison, and its own method under the controls as they are now."""
        live = replace(self.project, sides=(Side(self.step.live.method),), pinned=())
        return results.of(_set_up(live, self.step.fixed)), results.of(live)

    def claims(self, both: tuple[Results, Results]) -> dict[str, list[str]]:
        """For each finding that applies, its figure on each side."""
        query, references = self.project.query, self.project.references_in_force
        found = {findings.LABELS[each]: [*map(each, both)] for each in self.step.findings}
        found["Sentences with a word of the question"] = [findings.on_query(r, query) for r in both]
        whose = "" if self.project.references else ", model-written references"
        rouge = f"ROUGE-2 recall ({mode_for(references)}{whose})"
        found[rouge] = [findings.rouge_2(results, references) for results in both]
        return {label: figures for label, figures in found.items() if all(figures)}


def _set_up(project: Project, setup: Setup) -> Project:
    """The length is the one control that the lesson leaves to the class."""
    length = {name: value for name, value in project.values.items() if name == "words"}
    other = SSLDA if setup.method == HMM.name else HMM
    return replace(
        project,
        query=project.query if setup.asks else "",
        values={**length, **setup.values},
        sides=(Side(setup.method), Side(other.name)),
    )
