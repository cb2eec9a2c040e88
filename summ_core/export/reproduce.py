"""The address and the command line that reproduce a project's summaries."""

import shlex
from collections.abc import Mapping, Sequence
from itertools import groupby
from pathlib import Path

from summ_core.project.choices import Project
from summ_core.reading.samples import SAMPLE_FOLDER, SAMPLE_NAMES
from summ_core.settings.flags import from_flags, to_flags
from summ_core.settings.kinds import check_choice
from summ_core.side import Side

WEIGHTS_FILE = "weights.json"
_MOST_PATHS = 12


def to_address(project: Project) -> dict[str, list[str]]:
    """The parameters of a link. Only a sample has any: users' texts stay out of addresses."""
    if not project.sample:
        return {}
    parameters = {"sample": [project.sample], "query": [project.query]}
    if project.sides != Project().sides:
        parameters["method"] = [str(side) for side in project.sides]
    for name, text in to_flags(project.values):
        parameters.setdefault(name, []).append(text)
    return parameters


def from_address(parameters: Mapping[str, Sequence[str]]) -> Project:
    project, name = Project(), parameters.get("sample", SAMPLE_NAMES)[0]
    check_choice("sample", name, SAMPLE_NAMES)
    project.open_sample(name)
    project.query = parameters.get("query", [project.query])[0]
    project.values = from_flags(parameters)
    sides = [Side.parse(text) for text in parameters.get("method", ())]
    project.sides = (*sides, *project.sides[len(sides) :])[:2]
    project.settings()
    return project


def command_lines(project: Project) -> list[str]:
    """One command, or one for each side where their presets differ."""
    paths = list(dict.fromkeys(document.source or document.name for document in project.documents))
    if len(paths) > _MOST_PATHS or any("/" in path for path in paths):
        paths = ["."]  # which also keeps the folders in the documents' names
    languages = {document.language for document in project.documents}
    if project.sample:
        folder = SAMPLE_FOLDER / project.sample
        paths = [
            str(folder.relative_to(Path.cwd()) if folder.is_relative_to(Path.cwd()) else folder)
        ]
    lines = []
    for settings, sides in groupby(project.sides, key=project.settings):
        flags = [("query", project.query), *(("method", side.method) for side in sides)]
        flags += to_flags(settings.given)
        if project.trained:
            flags.append(("trained", WEIGHTS_FILE))
        flags += [("language", code) for code in languages if code and len(languages) == 1]
        words = [f"--{name}={shlex.quote(text)}" for name, text in flags]
        safe_paths = ["./" + path if path.startswith("-") else path for path in paths]
        lines.append(" ".join(["summlens summarize", shlex.join(safe_paths), *words]))
    return lines
