"""The controls, as plain HTML inputs. `data-name` and `data-entry` say what each one sets."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

from markupsafe import Markup

from summ_core.app.html.templating import Macros, joined
from summ_core.pipeline.catalogue import METHODS, MODELS
from summ_core.pipeline.side import Side
from summ_core.project import controls
from summ_core.project.address import UNSHARED, to_address, unshared
from summ_core.project.choices import SIDE_NAMES, Project
from summ_core.project.history import History
from summ_core.project.results import ProjectResults
from summ_core.project.suggestions import suggested_questions
from summ_core.reading.samples import sample
from summ_core.summarizing.features.catalogue import FEATURES, Feature
from summ_core.summarizing.method import Author, Method, Tuning
from summ_core.summarizing.settings.catalogue import (
    BY_WORDS,
    ETA,
    MATCH,
    ORDER,
    PRESET,
    RERANK,
    SETTINGS,
    SWITCHES,
    TH_SEM,
    THEMES,
    TOPICS,
    TRAINED,
    WEIGHT_LIMIT,
    WEIGHTS,
    WORDS,
)
from summ_core.summarizing.settings.kinds import Choice, Number, Setting
from summ_core.summarizing.settings.switches import ALL_SWITCHES, TIED_ETA, Switch
from summ_core.summarizing.weights import shipped

_HTML = Macros("shell/panel")

SCOPES = {"Both": None, "Left": 0, "Right": 1}
_MAIN = (TOPICS, TH_SEM, THEMES)
_QUICK_TO_FIT = 500  # sentences; up to this, a slider that refits acts as it moves


class _Number(NamedTuple):
    """A box for a number and, given a span, a slider."""

    spoken: str
    value: float
    shown: str
    limits: tuple[float, float]
    span: tuple[float, float] | None
    whole: bool
    refits: bool
    step: float


class _Reading(NamedTuple):
    """How a control stands for one side."""

    side: Side
    value: Any
    idle: str | None = None  # why it cannot act


def sidebar(
    history: History, results: ProjectResults | None, methods: Sequence[Author], trouble: str = ""
) -> Markup:
    """With the controls of these methods only."""
    project, remarks = history.project, []
    if project.lesson is not None:
        remarks.append("The lesson sets the controls. End it to get your own back.")
    if methods and project.scope is not None:
        remarks.append(f"The controls act on the {SIDE_NAMES[project.scope]} side. See More.")
    return _HTML.sidebar(
        undo=history.past[-1].name if history.past else "",
        redo=history.future[-1].name if history.future else "",
        caveat=_link_caveat(project),
        warnings=[f"{trouble} Save a project to keep this work."] if trouble else [],
        remarks=remarks,
        controls=_controls(project, results, methods) if methods else "",
    )


def _link_caveat(project: Project) -> str:
    if not to_address(project):
        return "A link cannot hold your own texts, so it works in this browser only."
    if lacking := [UNSHARED[name] for name in unshared(project)]:
        return f"A link cannot hold your {' and '.join(lacking)}. A project file does."
    return "Whoever opens it sees what you see."


def question(project: Project, results: ProjectResults | None) -> Markup:
    if project.sample:
        return _HTML.question(project.query, sample(project.sample).references, in_view=False)
    examples = suggested_questions(results.topics) if results else []
    return _HTML.question(project.query, examples, in_view=not project.query.strip())


def offered(results: ProjectResults, names: Sequence[str]) -> Markup:
    """A second copy of a few controls, in a row, for use beside a text."""
    project, html = results.project, Markup()
    for name in names:
        if name in ALL_SWITCHES:
            html += _switch(project, ALL_SWITCHES[name])
        elif name in SETTINGS:
            html += _control(project, results, SETTINGS[name])
        else:
            method, feature = name.split(".")
            html += _weights(results, METHODS[method], [feature])
    return _HTML.offered(html)


def _controls(
    project: Project, results: ProjectResults | None, methods: Sequence[Author]
) -> Markup:
    """Each method's few main controls in view, and the rest under More."""
    general = [_control(project, None, PRESET)]
    if any(method.feels(MATCH) for method in methods):
        general.append(_control(project, results, MATCH))
    if any(d.date for d in project.documents) or controls.is_set(project, ORDER.name, ""):
        general.append(_control(project, None, ORDER))
    main: dict[str, Markup] = {}
    more: dict[str, Markup] = {}
    shown: set[Setting[Any]] = {MATCH, RERANK}
    for method in methods if results else ():
        own = [each for each in method.controls if each not in shown]
        shown.update(own)
        first = [each for each in own if each in _MAIN or not method.sliders]
        main[method.label] = joined(_control(project, results, each) for each in first)
        rest = joined(_control(project, results, each) for each in own if each not in first)
        if results and isinstance(method, Method) and method.sliders:
            tuning = results.tuning(method)
            names = _main_weights(
                [n for n in tuning.weights if method.weight_name(n) not in tuning.idle]
            )
            main[method.label] += _weights(results, method, names)
            in_reach = project.scope is None or project.side_for(method) in project.sides_in_scope
            rest += _HTML.eta() if ETA in tuning.resolved and in_reach else ""
            rest += _weights(results, method, (n for n in tuning.weights if n not in names))
        more[f"More of {method.label}"] = rest
    felt = (s for s in ALL_SWITCHES.values() if any(s in each.all_switches for each in methods))
    more[SWITCHES.label] = joined(_switch(project, switch) for switch in felt)
    description = (project.trained or shipped()).description
    more[TRAINED.label] = _HTML.trained(description, own=bool(project.trained))
    return _HTML.controls(
        _control(project, None, WORDS),
        main,
        {name: index == project.scope for name, index in SCOPES.items()},
        joined(general),
        more,
        changed=controls.all_reset(project) != project,
    )


def _main_weights(names: Sequence[str]) -> list[str]:
    """A model lists its strongest sign of an answer first. Position is the plainest to try."""
    plain = (name for name in names if name == "position")
    return list(dict.fromkeys([*names[:1], *plain, *names]))[:2]


def _waits(results: ProjectResults | None, refits: bool) -> bool:
    return refits and (results is None or len(results.corpus) > _QUICK_TO_FIT)


def _control(project: Project, results: ProjectResults | None, setting: Setting[Any]) -> Markup:
    """A number or a choice. Settings of other kinds have their own places in the app."""
    if not isinstance(setting, Choice | Number):
        return Markup()

    def read(side: Side) -> _Reading:
        tuning, asked = (
            results.tuning_of(side) if results else Tuning(),
            project.settings(side)[setting],
        )
        value = tuning.resolved.get(setting) if asked is None else asked
        if setting is MATCH and project.settings(side)[PRESET] == "paper":
            return _Reading(side, BY_WORDS, "The paper preset always matches by words.")
        return _Reading(side, value, tuning.idle.get(setting.name))

    methods = (*(side.summarizer for side in project.sides), *MODELS)
    readings = [*map(read, _acted_on(project, [m for m in methods if m.feels(setting)]))]
    control, value = _common(project, setting.name, "", setting.label, readings), readings[0].value
    if isinstance(setting, Choice):
        if setting is PRESET and project.scope is None:  # a side's own preset is part of its name
            value = project.settings()[PRESET]
        return control(setting.meaning, options=setting.options, chosen=value)
    number = _Number(
        setting.label,
        value,
        shown=str(value) if setting.whole else f"{value:.2f}",
        limits=(min(setting.low, value), setting.high),  # a tiny text may have a single topic
        span=setting.slider,
        whole=setting.whole,
        refits=_waits(results, setting.refits),
        step=1 if setting.whole else 0.01,
    )
    is_automatic = setting.refits and project.settings(readings[0].side)[setting] is None
    return control(setting.meaning + (" Automatic now." if is_automatic else ""), number=number)


def _weights(results: ProjectResults, method: Method, names: Iterable[str]) -> Markup:
    project = results.project
    tunings = [(side, results.tuning_of(side)) for side in _acted_on(project, [method])]
    first, reach = tunings[0][0], tunings[0][1].weight_range
    refits = TIED_ETA in method.switches and not project.settings(first).is_on(TIED_ETA)

    def weight(feature: Feature) -> Markup:
        entry = method.weight_name(feature.name)
        readings = [
            _Reading(side, tuning.weights[feature.name], tuning.idle.get(entry))
            for side, tuning in tunings
            if feature.name in tuning.weights
        ]
        number = _Number(
            f"{feature.label}, {method.label} weight",  # both models have some
            readings[0].value,
            shown=f"{readings[0].value:.2f}",
            limits=(-WEIGHT_LIMIT, WEIGHT_LIMIT),
            span=(-reach, reach),
            whole=False,
            refits=refits,
            step=reach / 500,
        )
        control = _common(project, WEIGHTS.name, entry, f"Weight: {feature.label}", readings)
        return control(feature.meaning, number=number)

    return joined(weight(FEATURES[name]) for name in names)


def _switch(project: Project, switch: Switch) -> Markup:
    methods = (*(side.summarizer for side in project.sides), *MODELS)
    sides = _acted_on(project, [method for method in methods if switch in method.all_switches])
    readings = [_Reading(side, project.settings(side).is_on(switch)) for side in sides]
    control = _common(project, SWITCHES.name, switch.name, switch.label, readings)
    return control(switch.meaning, ticked=readings[0].value)


def _acted_on(project: Project, methods: Sequence[Author]) -> list[Side]:
    """The sides in scope that show one of these methods, or else the side of the first's pages."""
    sides = [side for side in project.sides_in_scope if side.summarizer in methods]
    return sides or [project.side_for(methods[0] if methods else MODELS[0])]


def _common(
    project: Project, name: str, entry: str, label: str, readings: Sequence[_Reading]
) -> partial[Markup]:
    """The control's macro, told what it acts on."""
    first, values = readings[0], [_shown(reading.value) for reading in readings]
    idle = first.idle if all(reading.idle for reading in readings) else None
    in_scope, remark = first.side in project.sides_in_scope, ""
    if len(set(values)) > 1:
        remark = f"Left: {values[0]}. Right: {values[1]}."
    if name == PRESET.name and project.scope is None and all(s.preset for s in project.sides):
        idle = "Each side has a preset of its own."
    elif not in_scope and project.scope is not None:
        shown = project.sides[project.scope].summarizer.label
        idle = f"The {SIDE_NAMES[project.scope]} side shows {shown}, which does not use it."
    elif not in_scope:
        remark = f"Neither summary uses it: it acts on {first.side.summarizer.label}'s own pages."
    changed, disabled = (
        controls.is_set(project, name, entry),
        not in_scope and project.scope is not None,
    )
    return partial(_HTML.control, name, entry, label, changed, idle, remark, disabled)


def _shown(value: Any) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return f"{value:.2f}" if isinstance(value, float) else str(value)
