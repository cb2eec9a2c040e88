"""The Compare page's board. A button or menu with `data-action` asks for that action."""

from time import monotonic

from markupsafe import Markup

from summ_core.app.compare.primer import primer
from summ_core.app.html import summaries
from summ_core.app.html.templating import Macros
from summ_core.pipeline.catalogue import METHODS, MODELS
from summ_core.pipeline.running import UNKNOWN_WORDS
from summ_core.pipeline.side import Side
from summ_core.project.choices import BY_HAND, Project
from summ_core.project.results import Results
from summ_core.summarizing.settings.catalogue import PRESET

_HTML = Macros("compare/board")


def board(results: Results) -> Markup:
    notes = results.project.notes + summaries.shared_notes(results.summaries)
    return _HTML.board(
        source=_source(results),
        pinned=bool(results.project.pinned),
        steered=_steered(results.project),
        warnings=[note for note in notes if not note.startswith(UNKNOWN_WORDS)],
        unknown=[note for note in notes if note.startswith(UNKNOWN_WORDS)],
        sides=[_side(results, index) for index in range(len(results.summaries))],
    )


def redrawable(drawn: Markup, token: str) -> Markup:
    """With a token, a slider may redraw this ahead of the next run.

    The time makes each run's HTML new, so that it always replaces what was drawn ahead.
    """
    return _HTML.redrawable(drawn, token, run=monotonic())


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


def _source(results: Results) -> str:
    documents = summaries.counted(len(results.corpus.documents), "document")
    if results.project.sample:
        return f"{documents} of a fictional, model-written sample."
    return f"{documents}, {summaries.counted(len(results.corpus), 'sentence')}."


def _steered(project: Project) -> str:
    words = dict(zip(BY_HAND, ("kept", "rejected", "left out"), strict=True))
    counts = [f"{len(project.values[n])} {words[n]}" for n in BY_HAND if n in project.values]
    return ", ".join(counts)


def _pin_note(results: Results, index: int) -> list[str]:
    project = results.project
    return [
        f"Entered and left are against the pinned summary by {pinned.side.title}."
        for pinned in project.pinned[index : index + 1]
        if str(pinned.side) != str(project.sides[index])
    ]


def _side(results: Results, index: int) -> Markup:
    side = results.project.sides[index]
    return _HTML.side(
        index,
        titles=side_titles(results.project, index),
        shown=str(side),
        facts=summaries.facts(results, index),
        about=primer(results, results.summaries[index]),
        own_notes=[*_pin_note(results, index), *summaries.own_notes(results.summaries, index)],
        quotes=summaries.side_by_side(results, index),
    )
