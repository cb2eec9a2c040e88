"""The Compare page's board. A button or menu with `data-action` asks for that action."""

from html import escape

from summ_core.controls import PRESETS
from summ_core.methods.registry import DEFAULT_METHODS, METHODS
from summ_core.project.results import Results, title_of
from summ_core.project.state import STEERING, Project, Side
from summ_core.views import parts, summaries

_PIN_HELP = "Then move the controls, and see which sentences enter and leave."


def board(results: Results) -> str:
    hint = parts.quiet(f"{_source(results)} Click a sentence to see why it was chosen.")
    shared = parts.notes(summaries.shared_notes(results.summaries), "warning")
    sides = "".join(_side(results, index) for index in range(len(results.summaries)))
    return (
        f'<div class="board"><div class="row">{hint}{_buttons(results.project)}</div>'
        f'<div>{shared}</div><div class="sides">{sides}</div></div>'
    )


def side_titles(current: Side) -> dict[str, str]:
    """Everything that a side can show, each with its title."""
    offered = [
        Side(method, preset)
        for method in METHODS
        for preset in ("", *PRESETS * (method in DEFAULT_METHODS))
    ]
    return {str(side): title_of(side) for side in (*offered, current)}


def _source(results: Results) -> str:
    documents = summaries.counted(len(results.corpus.documents), "document")
    if results.project.sample:
        return f"{documents} of a fictional, model-written sample."
    return f"{documents}, {summaries.counted(len(results.corpus), 'sentence')}."


def _buttons(project: Project) -> str:
    words = dict(zip(STEERING, ("kept", "rejected", "left out"), strict=True))
    counts = [f"{len(project.values[n])} {words[n]}" for n in STEERING if n in project.values]
    clear = parts.button(f"Clear {', '.join(counts)}", "clear") if counts else ""
    pin = parts.button("Unpin" if project.pinned else "Pin this run", "pin", _PIN_HELP)
    return pin + clear


def _side(results: Results, index: int) -> str:
    side = results.project.sides[index]
    options = "".join(
        f'<option value="{value}"{" selected" * (value == str(side))}>{escape(title)}</option>'
        for value, title in side_titles(side).items()
    )
    label = "Right summary" if index else "Left summary"
    menu = f'<select data-action="show" aria-label="{label}">{options}</select>'
    # The two main models need no introduction: they have pages of their own.
    about = "" if side.method in DEFAULT_METHODS else parts.quiet(METHODS[side.method].meaning)
    notes = parts.notes(summaries.own_notes(results.summaries, index))
    return (
        f'<section data-side="{index}">'
        f'<div class="row">{menu}{parts.quiet(summaries.facts(results, index))}</div>'
        f'<div>{about}{notes}</div><div class="quotes">{summaries.side_by_side(results, index)}'
        f"</div></section>"
    )
