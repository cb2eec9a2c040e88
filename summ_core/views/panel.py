"""The controls, as plain HTML inputs. `data-name` and `data-entry` say what each one sets."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

from markupsafe import Markup

from summ_core.features.catalogue import FEATURES, Feature
from summ_core.method import Method, Tuning
from summ_core.methods import METHODS, MODELS
from summ_core.project.choices import EVERY_CONTROL, Project
from summ_core.project.results import Results
from summ_core.settings.catalogue import (
    ETA,
    PRESET,
    SETTINGS,
    SWITCHES,
    TRAINED,
    WEIGHT_LIMIT,
    WEIGHT_RANGE,
    WEIGHTS,
    WORDS,
)
from summ_core.settings.kinds import Choice, Number, Setting
from summ_core.settings.switches import ALL_SWITCHES, FIT_ONCE, Switch
from summ_core.settings.values import Settings
from summ_core.views.templating import Macros, joined
from summ_core.weights import shipped

_HTML = Macros("panel")

_NOTHING_RESOLVED = Tuning()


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
    main = joined(_control(project, settings, each) for each in (WORDS, PRESET))
    sections = _sections(results) if results else {}
    description = (project.trained or shipped()).description
    sections[TRAINED.label] = _HTML.trained(description, own=bool(project.trained))
    return _HTML.sidebar(EVERY_CONTROL, bool(project.changed_controls), in_lesson, main, sections)


def offered(results: Results, names: Sequence[str]) -> Markup:
    """A second copy of a few controls, in a row, for use beside a text."""
    project, settings, html = results.project, results.request.settings, Markup()
    for name in names:
        if name in ALL_SWITCHES:
            html += _switch(project, settings, ALL_SWITCHES[name])
        elif name in SETTINGS:
            model = next(model for model in MODELS if model.feels(SETTINGS[name]))
            html += _control(project, settings, SETTINGS[name], results.tuning(model))
        else:
            method, feature = name.split(".")
            html += _weights(results, METHODS[method], results.tuning(METHODS[method]), [feature])
    return _HTML.offered(html)


def _sections(results: Results) -> dict[str, Markup]:
    """The two models' controls, then any further ones of the methods on screen."""
    project, settings = results.project, results.request.settings
    sections: dict[str, Markup] = {}
    shown: set[Setting[Any]] = set()
    for method in dict.fromkeys([*MODELS, *(side.summarizer for side in project.sides)]):
        own = [each for each in method.controls if each not in shown]
        if not own:
            continue
        shown.update(own)
        tuning, sliders = results.tuning(method), method.sliders
        heading = sliders.headings[0] if sliders else method.label
        sections[heading] = joined(_control(project, settings, each, tuning) for each in own)
        if sliders:
            eta = _HTML.eta(ETA in tuning.resolved)
            sections[sliders.headings[1]] = eta + _weights(results, method, tuning, tuning.weights)
    switches = (_switch(project, settings, switch) for switch in ALL_SWITCHES.values())
    return sections | {SWITCHES.label: joined(switches)}


def _control(
    project: Project, settings: Settings, setting: Setting[Any], tuning: Tuning = _NOTHING_RESOLVED
) -> Markup:
    """A number or a choice. Settings of other kinds have their own places in the app."""
    name, changed = setting.name, setting.name in project.values
    value = project.values.get(name, tuning.resolved.get(setting, settings[setting]))
    control = partial(_HTML.control, name, "", setting.label, changed, idle=tuning.idle.get(name))
    if isinstance(setting, Choice):
        return control(setting.meaning, options=setting.options, chosen=value)
    if not isinstance(setting, Number):
        return Markup()
    number = _Number(
        setting.label,
        value,
        shown=str(value) if setting.whole else f"{value:.2f}",
        limits=(min(setting.low, value), setting.high),  # a tiny text may have a single topic
        span=setting.slider,
        whole=setting.whole,
        refits=setting.refits,
    )
    automatic = " Automatic now." if setting.refits and settings[setting] is None else ""
    return control(setting.meaning + automatic, number=number)


def _weights(results: Results, method: Method, tuning: Tuning, names: Iterable[str]) -> Markup:
    given = results.project.values.get(WEIGHTS.name, {})
    refits = FIT_ONCE in method.switches and not results.request.settings.is_on(FIT_ONCE)

    def weight(feature: Feature) -> Markup:
        entry, value = method.weight_name(feature.name), tuning.weights[feature.name]
        number = _Number(
            f"{feature.label}, {method.label} weight",  # both models have some
            value,
            shown=f"{value:.2f}",
            limits=(-WEIGHT_LIMIT, WEIGHT_LIMIT),
            span=(-WEIGHT_RANGE, WEIGHT_RANGE),
            whole=False,
            refits=refits,
        )
        changed, idle = entry in given, tuning.idle.get(entry)
        return _HTML.control(
            WEIGHTS.name, entry, feature.label, changed, feature.meaning, idle, number
        )

    return joined(weight(FEATURES[name]) for name in names)


def _switch(project: Project, settings: Settings, switch: Switch) -> Markup:
    changed = switch.name in project.values.get(SWITCHES.name, {})
    meaning, ticked = switch.meaning, settings.is_on(switch)
    if switch.follows and not changed:
        meaning += f" It follows “{switch.follows.label}” until you set it."
    return _HTML.control(
        SWITCHES.name, switch.name, switch.label, changed, meaning, "", ticked=ticked
    )
