"""The controls, as plain HTML inputs. `data-name` and `data-entry` say what each one sets."""

from collections.abc import Mapping, Sequence
from html import escape

from summ_core import controls
from summ_core.features.catalogue import FEATURES
from summ_core.methods.registry import METHODS
from summ_core.project.results import Results
from summ_core.project.state import EVERY_CONTROL, Project
from summ_core.settings import Settings, is_on
from summ_core.summary import Summary
from summ_core.views import parts
from summ_core.weights import shipped

# What a slider spans. The box beside it takes any value that the setting allows.
_SPANS = {"words": (10, 500), "themes": (1, 20), "stories": (1, 20), "seed": None}
_COUNTS = ("topics", "themes", "stories")  # automatic until set, and each new value is a refit


def sidebar(project: Project, results: Results | None, in_lesson: bool) -> str:
    settings = project.settings()
    reset = _reset("all controls", bool(project.changed_controls), "Reset all")
    html = f'<div class="row" data-name="{EVERY_CONTROL}"><h2>SummLens</h2>{reset}</div>'
    lesson = "The lesson sets the controls. End it to get your own back."
    html += f"<div>{parts.notes([lesson] * in_lesson)}</div>"
    html += _number(project, "words", settings.words)
    html += _choice(project, "preset", settings.preset, controls.PRESETS, controls.PRESET_MEANING)
    sections = _sections(results) if results else {}
    for title, body in (sections | {"Trained weights": _trained(project)}).items():
        html += f"<details><summary>{title}</summary>{body}</details>"
    return f'<div class="panel">{html}</div>'


def offered(results: Results, names: Sequence[str]) -> str:
    """A second copy of a few controls, in a row, for use beside a text."""
    project, html = results.project, ""
    for name in names:
        if name in controls.SWITCHES:
            html += _switch(project, results.sslda._asked, name)
        elif name in controls.NUMBERS:
            html += _number(project, name, (results.hmm.settings | results.sslda.settings)[name])
        else:
            html += _weight(project, results.sslda, name.partition(".")[2])
    return f'<div class="panel offered">{html}</div>'


def _sections(results: Results) -> dict[str, str]:
    project, sslda, hmm = results.project, results.sslda, results.hmm

    def numbers(summary: Summary, *names: str) -> str:
        return "".join(_number(project, n, summary.settings[n], summary._run.idle) for n in names)

    def weights(summary: Summary) -> str:
        return "".join(_weight(project, summary, name) for name in summary.settings["weights"])

    switches = "".join(_switch(project, sslda._asked, name) for name in controls.SWITCHES)
    emission = hmm.settings["emission"], controls.EMISSIONS, controls.EMISSION_MEANING
    eta = parts.quiet("The sliders set η for the topic nearest the query. The table has every row.")
    eta += parts.button("Edit the η table", "eta")
    return {
        "S-sLDA: K, Th_sem, seed": numbers(sslda, "topics", "th_sem", "seed"),
        "S-sLDA weights": f"<div>{eta * ('eta' in sslda.settings)}</div>{weights(sslda)}",
        "HMM: themes, emission": numbers(hmm, "themes", "stories")
        + _choice(project, "emission", *emission, hmm._run.idle.get("emission")),
        "HMM weights": weights(hmm),
        "Departures from the papers": switches,
    }


def _trained(project: Project) -> str:
    html = parts.quiet((project.trained or shipped()).description)
    html += parts.button("Load a weights file", "load")
    return html + parts.button("Use the shipped weights", "unload") * bool(project.trained)


def _number(project: Project, name: str, resolved: float, idle: Mapping[str, str] = {}) -> str:
    number, value = controls.NUMBERS[name], project.values.get(name, resolved)
    limits = (min(number.low, value), number.high)  # a tiny text may have a single topic
    box = _box(number.label, value, limits, number.whole)
    span = _SPANS.get(name, (number.low, number.high))
    slider = _slider(number.label, value, span, number.whole, name in _COUNTS) if span else ""
    meaning = number.meaning + " Automatic now." * (name in _COUNTS and name not in project.values)
    return _control(project, name, "", number.label, slider + _note(meaning, idle.get(name)), box)


def _weight(project: Project, summary: Summary, name: str) -> str:
    feature, entry = FEATURES[name], f"{summary.method}.{name}"
    value = summary.settings["weights"][name]
    refits = summary.method == "sslda" and not is_on("soft_phi", summary._asked)
    spoken = f"{feature.label}, {METHODS[summary.method].label} weight"  # both models have some
    box = _box(spoken, value, (-controls.WEIGHT_LIMIT, controls.WEIGHT_LIMIT), whole=False)
    span = (-controls.WEIGHT_RANGE, controls.WEIGHT_RANGE)
    below = _slider(spoken, value, span, whole=False, refits=refits)
    below += _note(feature.meaning, summary._run.idle.get(entry))
    return _control(project, "weights", entry, feature.label, below, box)


def _choice(
    project: Project,
    name: str,
    value: str,
    options: Sequence[str],
    meaning: str,
    idle: str | None = None,
) -> str:
    label = name.capitalize()
    buttons = "".join(
        f'<label><input type="radio" name="{name}" value="{option}"'
        f"{' checked' * (option == value)}>{option}</label>"
        for option in options
    )
    group = f'<div class="choice" role="radiogroup" aria-label="{label}">{buttons}</div>'
    return _control(project, name, "", label, group + _note(meaning, idle))


def _switch(project: Project, settings: Settings, name: str) -> str:
    switch, checked = controls.SWITCHES[name], " checked" * is_on(name, settings)
    tick, note = f'<input type="checkbox"{checked}>', _note(switch.meaning, None)
    return _control(project, "switches", name, switch.label, note, tick=tick)


def _control(
    project: Project, name: str, entry: str, label: str, below: str, box: str = "", tick: str = ""
) -> str:
    changed = entry in project.values.get(name, {}) if entry else name in project.values
    return (
        f'<div class="control" data-name="{name}" data-entry="{entry}"><div class="row">'
        f"<label>{tick}{escape(label)}</label>{_reset(label, changed)}{box}</div>{below}</div>"
    )


def _reset(what: str, changed: bool, text: str = "Reset") -> str:
    hidden = "" if changed else " hidden"
    return f'<button class="reset" aria-label="Reset {escape(what)}"{hidden}>{text}</button>'


def _box(label: str, value: float, limits: tuple[float, float], whole: bool) -> str:
    shown = value if whole else f"{value:.2f}"
    return (
        f'<input type="number" aria-label="{escape(label)}" min="{limits[0]}" max="{limits[1]}" '
        f'step="{1 if whole else "any"}" value="{shown}">'
    )


def _slider(label: str, value: float, span: tuple[float, float], whole: bool, refits: bool) -> str:
    """One that refits a model acts when it is let go. The others act as they move."""
    return (
        f'<input type="range" aria-label="{escape(label)}" min="{span[0]}" max="{span[1]}" '
        f'step="{1 if whole else 0.01}" value="{value}"{" data-refits" * refits}>'
    )


def _note(meaning: str, idle: str | None) -> str:
    why = f" <b>No effect now.</b> {escape(idle)}" if idle else ""
    return f'<p class="quiet">{escape(meaning)}{why}</p>'
