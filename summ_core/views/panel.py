"""The controls, as plain HTML inputs. `data-name` and `data-entry` say what each one sets."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from summ_core import controls
from summ_core.features.catalogue import FEATURES
from summ_core.methods.registry import METHODS
from summ_core.project.results import Results
from summ_core.project.state import EVERY_CONTROL, Project
from summ_core.settings import Settings, is_on
from summ_core.summary import Summary
from summ_core.views.templating import Macros, joined
from summ_core.weights import shipped

_HTML = Macros("panel")

# What a slider spans. The box beside it takes any value that the setting allows.
_SPANS = {"words": (10, 500), "themes": (1, 20), "stories": (1, 20), "seed": None}
_COUNTS = ("topics", "themes", "stories")  # automatic until set, and each new value is a refit


class _Number(NamedTuple):
    """A box for a number and, given a span, a slider."""

    spoken: str
    value: float
    shown: str
    limits: tuple[float, float]
    span: tuple[float, float] | None
    whole: bool
    refits: bool


def sidebar(project: Project, results: Results | None, in_lesson: bool) -> Markup:
    settings = project.settings()
    main = _number(project, "words", settings.words)
    main += _choice(project, "preset", settings.preset, controls.PRESETS, controls.PRESET_MEANING)
    sections = _sections(results) if results else {}
    description = (project.trained or shipped()).description
    sections["Trained weights"] = _HTML.trained(description, own=bool(project.trained))
    return _HTML.sidebar(EVERY_CONTROL, bool(project.changed_controls), in_lesson, main, sections)


def offered(results: Results, names: Sequence[str]) -> Markup:
    """A second copy of a few controls, in a row, for use beside a text."""
    project, html = results.project, Markup()
    for name in names:
        if name in controls.SWITCHES:
            html += _switch(project, results.sslda._asked, name)
        elif name in controls.NUMBERS:
            html += _number(project, name, (results.hmm.settings | results.sslda.settings)[name])
        else:
            html += _weight(project, results.sslda, name.partition(".")[2])
    return _HTML.offered(html)


def _sections(results: Results) -> dict[str, Markup]:
    project, sslda, hmm = results.project, results.sslda, results.hmm

    def numbers(summary: Summary, *names: str) -> Markup:
        return joined(_number(project, n, summary.settings[n], summary._run.idle) for n in names)

    def weights(summary: Summary) -> Markup:
        return joined(_weight(project, summary, name) for name in summary.settings["weights"])

    switches = joined(_switch(project, sslda._asked, name) for name in controls.SWITCHES)
    emission = hmm.settings["emission"], controls.EMISSIONS, controls.EMISSION_MEANING
    return {
        "S-sLDA: K, Th_sem, seed": numbers(sslda, "topics", "th_sem", "seed"),
        "S-sLDA weights": _HTML.eta("eta" in sslda.settings) + weights(sslda),
        "HMM: themes, emission": numbers(hmm, "themes", "stories")
        + _choice(project, "emission", *emission, hmm._run.idle.get("emission")),
        "HMM weights": weights(hmm),
        "Departures from the papers": switches,
    }


def _number(project: Project, name: str, resolved: float, idle: Mapping[str, str] = {}) -> Markup:
    control, value = controls.NUMBERS[name], project.values.get(name, resolved)
    number = _Number(
        control.label,
        value,
        shown=str(value) if control.whole else f"{value:.2f}",
        limits=(min(control.low, value), control.high),  # a tiny text may have a single topic
        span=_SPANS.get(name, (control.low, control.high)),
        whole=control.whole,
        refits=name in _COUNTS,
    )
    changed, meaning = name in project.values, control.meaning
    if name in _COUNTS and not changed:
        meaning += " Automatic now."
    return _HTML.control(name, "", control.label, changed, meaning, idle.get(name), number)


def _weight(project: Project, summary: Summary, name: str) -> Markup:
    feature, entry = FEATURES[name], f"{summary.method}.{name}"
    value = summary.settings["weights"][name]
    number = _Number(
        f"{feature.label}, {METHODS[summary.method].label} weight",  # both models have some
        value,
        shown=f"{value:.2f}",
        limits=(-controls.WEIGHT_LIMIT, controls.WEIGHT_LIMIT),
        span=(-controls.WEIGHT_RANGE, controls.WEIGHT_RANGE),
        whole=False,
        refits=summary.method == "sslda" and not is_on("soft_phi", summary._asked),
    )
    changed, idle = entry in project.values.get("weights", {}), summary._run.idle.get(entry)
    return _HTML.control("weights", entry, feature.label, changed, feature.meaning, idle, number)


def _choice(
    project: Project,
    name: str,
    value: str,
    options: Sequence[str],
    meaning: str,
    idle: str | None = None,
) -> Markup:
    label, changed = name.capitalize(), name in project.values
    return _HTML.control(name, "", label, changed, meaning, idle, options=options, chosen=value)


def _switch(project: Project, settings: Settings, name: str) -> Markup:
    switch, changed = controls.SWITCHES[name], name in project.values.get("switches", {})
    ticked = is_on(name, settings)
    return _HTML.control("switches", name, switch.label, changed, switch.meaning, "", ticked=ticked)
