"""One history of named steps, with undo and redo."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from summ_core.project.choices import Project, new_key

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
        future = (*self.future, Step(step.name, self.project))
        return History(step.project.aimed_as(self.project), self.past[:-1], future)

    def redone(self) -> "History":
        if not self.future:
            return self
        step = self.future[-1]
        past = (*self.past, Step(step.name, self.project))
        return History(step.project.aimed_as(self.project), past, self.future[:-1])

    def amended(self, project: Project) -> "History":
        """With a change that is no step of its own."""
        return replace(self, project=project)

    def copied(self) -> "History":
        """As a piece of work of its own."""
        old, new = self.project.key, new_key()

        def own(step: Step) -> Step:
            is_own = step.project.key == old
            return replace(step, project=replace(step.project, key=new)) if is_own else step

        project = replace(self.project, key=new)
        return History(project, tuple(map(own, self.past)), tuple(map(own, self.future)))

    def without(self, keys: Collection[str]) -> "History":
        """With no way to those pieces of work, nor beyond them."""

        def reachable(steps: tuple[Step, ...]) -> tuple[Step, ...]:
            barred = (at + 1 for at, step in enumerate(steps) if step.project.key in keys)
            return steps[max(barred, default=0) :]

        past, future = reachable(self.past), reachable(self.future)
        whole = len(past) + len(future) == len(self.past) + len(self.future)
        return self if whole else History(self.project, past, future)


def excerpt(text: str, most: int = 40) -> str:
    """Enough of a text to know it by in a name: its whole words, within `most` characters."""
    line = " ".join(text.split())
    return f"“{line[:most].rsplit(' ', 1)[0]}…”" if line[most:] else f"“{line}”"
