"""A project on a sample as the parameters of a link. Users' texts stay out of addresses."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from urllib.parse import urlencode

from summ_core.pipeline.side import DEFAULT_SIDES, Side
from summ_core.project.choices import BY_HAND, SIDE_NAMES, Project
from summ_core.project.contents import with_sample
from summ_core.reading.samples import SAMPLE_NAMES
from summ_core.summarizing.features.catalogue import FEATURES
from summ_core.summarizing.settings.catalogue import WEIGHTS
from summ_core.summarizing.settings.flags import from_flags, to_flags
from summ_core.summarizing.settings.kinds import check_choice
from summ_core.support.errors import SettingsError

Parameters = Mapping[str, Sequence[str]]

UNSHARED = {
    "pinned": "pinned run",
    "names": "names of topics and themes",
    "trained": "trained weights",
    "references": "references",
    "labels": "labels",
    "columns": "table",
    "lesson": "place in the lesson",
}
"""The fields of a project that a link does not hold, and what each is called."""


def unshared(project: Project) -> list[str]:
    return [field for field in UNSHARED if getattr(project, field)]


def to_address(project: Project) -> dict[str, list[str]]:
    """A side's own settings are spelled `left.topics`."""
    if not project.is_whole_sample or any(side.text for side in project.sides):
        return {}
    parameters = {"sample": [project.sample], "query": [project.query]}
    if [*map(str, project.sides)] != [*map(str, DEFAULT_SIDES)]:
        parameters["method"] = [str(side) for side in project.sides]
    tables = {f"{at}.": side.own for at, side in zip(SIDE_NAMES, project.sides, strict=False)}
    for prefix, values in ({"": project.values} | tables).items():
        for name, text in to_flags(values):
            parameters.setdefault(prefix + name, []).append(text)
    return parameters


def from_address(parameters: Parameters) -> Project:
    name = parameters.get("sample", SAMPLE_NAMES)[0]
    check_choice("sample", name, SAMPLE_NAMES)
    project = with_sample(Project(), name)
    named = [Side.parse(text) for text in parameters.get("method", ())]
    sides = zip(SIDE_NAMES, (*named, *DEFAULT_SIDES[len(named) :]), strict=False)
    project = replace(
        project,
        query=parameters.get("query", [project.query])[0],
        values=from_flags(parameters),
        sides=tuple(replace(side, own=_own(parameters, f"{at}.")) for at, side in sides),
    )
    for side in project.sides:
        project.settings(side)
    for values in (project.values, *(side.own for side in project.sides)):
        for weight in values.get(WEIGHTS.name, ()):
            if weight.partition(".")[2] not in FEATURES:
                raise SettingsError(f'There is no weight named "{weight}".')
    return project


def spelled(parameters: Parameters) -> str:
    """The same text whatever the order of the parameters."""
    return urlencode(sorted(parameters.items()), doseq=True)


def link_of(project: Project) -> str:
    return spelled(to_address(project))


def _own(parameters: Parameters, prefix: str) -> dict[str, object]:
    own = {n.removeprefix(prefix): texts for n, texts in parameters.items() if n.startswith(prefix)}
    return {name: value for name, value in from_flags(own).items() if name not in BY_HAND}
