"""One history of named steps, with undo and redo."""

from dataclasses import dataclass, replace

from summ_core.project.choices import Project

MOST_STEPS = 200  # a step shares its documents with its neighbours, so each costs little


@dataclass(frozen=True)
class Step:
    name: str
    project: Project  # on the step's far side: before it in the past, after it in the future
    gesture: str = ""


@dataclass(frozen=True)
class History:
    project: Project
    past: tuple[Step, ...] = ()  # the nearest last
    future: tuple[Step, ...] = ()  # likewise

    def after(self, name: str, project: Project, gesture: str = "") -> "History":
        """With one more step. Those of one gesture, such as a slider's drag, count as one."""
        if project == self.project:
            return self
        past, before = self.past, self.project
        if gesture and past and past[-1].gesture == gesture:
            past, before = past[:-1], past[-1].project
        if project == before:
            return History(project, past)
        return History(project, (*past, Step(name, before, gesture))[-MOST_STEPS:])

    def undone(self) -> "History":
        if not self.past:
            return self
        step = self.past[-1]
        return History(step.project, self.past[:-1], (*self.future, Step(step.name, self.project)))

    def redone(self) -> "History":
        if not self.future:
            return self
        step = self.future[-1]
        return History(step.project, (*self.past, Step(step.name, self.project)), self.future[:-1])

    def amended(self, project: Project) -> "History":
        """With a change that is no step of its own."""
        return replace(self, project=project)


def excerpt(text: str) -> str:
    """Enough of a text to know it by in a step's name."""
    return f"“{' '.join(text.split()[:5])[:60]}…”"
