"""The Compare page's board. A button or menu with `data-action` asks for that action."""

from markupsafe import Markup

from summ_core.app.compare.picture import picture
from summ_core.app.html import parts, summaries
from summ_core.app.html.templating import Macros, joined
from summ_core.app.inspector import explanation
from summ_core.mkm_hmm.records import HmmRun, Turns
from summ_core.pipeline.catalogue import METHODS, MODELS
from summ_core.pipeline.result import SideResult
from summ_core.pipeline.running import UNKNOWN_WORDS
from summ_core.pipeline.side import Side
from summ_core.project.choices import BY_HAND, Project
from summ_core.project.results import ProjectResults
from summ_core.summarizing.settings.catalogue import PRESET

_HTML = Macros("compare/board")


def board(results: ProjectResults, why: int | None = None, side: int = 0) -> Markup:
    """`why` is the sentence whose account is open, as that side gives it."""
    project = results.project
    notes = project.notes + summaries.shared_notes(results.summaries)
    heads = [
        (side_titles(project, index), str(project.sides[index]), how_it_chose(summary))
        for index, summary in enumerate(results.summaries)
    ]
    drawn = _HTML.heads(heads) + picture(results, why)
    return _HTML.board(
        source=_source(results),
        is_sample=bool(project.sample),
        pinned=bool(project.pinned),
        asked=bool(project.query.strip()),
        is_column=project.has_column(project.query),
        steered=_steered(project),
        warnings=[note for note in notes if not note.startswith(UNKNOWN_WORDS)],
        unknown=[note for note in notes if note.startswith(UNKNOWN_WORDS)],
        figure=parts.figure("How the summaries were made", drawn, project.query),
        sides=joined(column(results, index, why) for index in range(len(project.sides))),
        account="" if why is None else explanation.beside(results, side, why),
    )


def how_it_chose(summary: SideResult) -> str:
    run = summary.run
    if summary.method not in MODELS:
        return summary.method.meaning
    if isinstance(run, HmmRun) and isinstance(run.choosing, Turns):
        return "Cuts the texts into themes, then quotes them in turn."
    if isinstance(run, HmmRun):
        return "Cuts the texts into segments, then quotes passages of the best."
    if run.headings is None:
        return "With its topics switched off, it ranks sentences by their features alone."
    whose = "the question's topics" if summary.request.query.text.strip() else "the main ones"
    return f"Sorts sentences into topics, then covers {whose}."


def side_titles(project: Project, index: int) -> dict[str, str]:
    """Everything that a side can show, each with its title."""
    own = (*project.brought, project.sides[index])
    return method_titles() | {str(side): side.title for side in own}


def method_titles() -> dict[str, str]:
    offered = [
        Side(method.name, preset)
        for method in METHODS.values()
        for preset in ("", *PRESET.options)
        if not preset or method in MODELS
    ]
    return {str(side): side.title for side in offered}


def _source(results: ProjectResults) -> str:
    documents = summaries.counted(len(results.corpus.documents), "document")
    if results.project.sample:
        return f"{documents} of a fictional, model-written sample."
    return f"{documents}, {summaries.counted(len(results.corpus), 'sentence')}."


def _steered(project: Project) -> str:
    words = dict(zip(BY_HAND, ("kept", "rejected", "left out"), strict=True))
    counts = [f"{len(project.values[n])} {words[n]}" for n in BY_HAND if n in project.values]
    return ", ".join(counts)


def _pin_note(results: ProjectResults, index: int) -> list[str]:
    project = results.project
    return [
        f"Entered and left are against the pinned summary by {pinned.side.title}."
        for pinned in project.pinned[index : index + 1]
        if str(pinned.side) != str(project.sides[index])
    ]


def column(results: ProjectResults, index: int, why: int | None = None) -> Markup:
    return _HTML.side(
        index,
        title=results.project.sides[index].title,
        facts=summaries.facts(results, index),
        own_notes=[*_pin_note(results, index), *summaries.own_notes(results.summaries, index)],
        quotes=summaries.side_by_side(results, index, why),
    )
