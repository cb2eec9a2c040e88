"""Moving the controls, for both sides or for one."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from summ_core.pipeline.catalogue import METHODS, SSLDA
from summ_core.pipeline.side import Side
from summ_core.project.choices import BY_HAND, SIDE_NAMES, Project
from summ_core.summarizing.features.catalogue import FEATURES
from summ_core.summarizing.settings.catalogue import (
    ETA,
    PRESET,
    SETTINGS,
    SWITCHES,
    WEIGHT_LIMIT,
    WEIGHTS,
)
from summ_core.summarizing.settings.flags import flags
from summ_core.summarizing.settings.kinds import Number, check_choice, checked_number
from summ_core.summarizing.settings.switches import ALL_SWITCHES

Columns = Mapping[str, Sequence[float]]


def edited(project: Project, name: str, value: Any, entry: str = "") -> Project:
    """With a value, or one entry of a table such as the weights, set on the sides in scope.

    None resets it, and a wrong value is refused.
    """
    check_choice("control", name, [each.name for each in flags() if each.name not in BY_HAND])
    _check_by_its_label(name, value, entry)
    if name == SWITCHES.name and value is not None:
        # A switch that is put back follows the preset again.
        check_choice("switch", entry, tuple(ALL_SWITCHES))
        unforced = _with_value(project, name, None, entry)
        if unforced.settings(side_with(unforced, entry)).is_on(ALL_SWITCHES[entry]) == value:
            return unforced
    changed = _with_value(project, name, value, entry)
    for side in (None, *changed.sides):
        changed.settings(side)
    return changed


def edited_for(project: Project, index: int, name: str, value: Any, entry: str = "") -> Project:
    """With a change that only one side may feel. It is that side's own if it has to be."""
    method = project.sides[index].summarizer
    others = [side.summarizer for at, side in enumerate(project.sides) if at != index]
    shared = method in others if entry else any(other.feels(SETTINGS[name]) for other in others)
    aimed = replace(project, scope=index if shared else None)
    return replace(edited(aimed, name, value, entry), scope=project.scope)


def side_with(project: Project, switch: str) -> Side:
    """The side in scope whose state a switch shows."""
    sides = project.sides_in_scope
    return next((s for s in sides if ALL_SWITCHES[switch] in s.summarizer.all_switches), sides[0])


def is_set(project: Project, name: str, entry: str = "") -> bool:
    """Whether a reset would change anything."""
    if name == PRESET.name and project.scope is not None:
        return bool(project.sides[project.scope].preset)
    tables = [side.own for side in project.sides_in_scope]
    if project.scope is None:
        tables.append(project.values)
    return any(entry in values.get(name, ()) if entry else name in values for values in tables)


def all_reset(project: Project) -> Project:
    """What was chosen by hand stays."""
    sides = tuple(replace(side, own={}) for side in project.sides)
    values = {name: value for name, value in project.values.items() if name in BY_HAND}
    return replace(project, values=values, sides=sides, retired=())


def with_eta(project: Project, shown: Columns, typed: Columns | None) -> Project:
    """With the edited columns of η in place of their sliders. None resets every column."""
    for feature, column in shown.items():
        if typed is None or typed[feature] != column:
            project = edited(project, ETA.name, None if typed is None else typed[feature], feature)
            project = edited(project, WEIGHTS.name, None, SSLDA.weight_name(feature))
    return project


def showing(project: Project, index: int, method: str) -> Project:
    """With one side changed to a method or a method:preset. Its own settings stay."""
    return project.showing(index, project.side_named(method))


def by_hand(
    project: Project, name: str, item: Any, listed: bool = True, alike: Sequence[Any] = ()
) -> Project:
    """With an item on one of the `BY_HAND` lists, or off it.

    Keep undoes reject, of the item and of those that are `alike`.
    """
    values, undone = project.values, [item, *alike]
    for each in BY_HAND if listed else [name]:
        values = _set(
            values, each, [other for other in values.get(each, []) if other not in undone]
        )
    if listed:
        values = _set(values, name, [*values.get(name, []), item])
    return replace(project, values=values)


def nothing_by_hand(project: Project) -> Project:
    return replace(project, values={n: v for n, v in project.values.items() if n not in BY_HAND})


def edit_name(project: Project, name: str, value: Any, entry: str = "") -> str:
    """What the history calls an edit."""
    check_choice("control", name, tuple(SETTINGS))
    label = _label(name, entry)
    where = "" if project.scope is None else f" on the {SIDE_NAMES[project.scope]}"
    if value is None:
        return f"Reset {label}{where}"
    if isinstance(value, bool):
        return f"Switch {label} {'on' if value else 'off'}{where}"
    return f"Set {label} to {value}{where}"


def _label(name: str, entry: str) -> str:
    method, _, feature = entry.partition(".")
    if entry in ALL_SWITCHES:
        return f"“{ALL_SWITCHES[entry].label}”"
    if method in METHODS and feature in FEATURES:
        return f"{METHODS[method].label}'s weight “{FEATURES[feature].label}”"
    label = SETTINGS[name].label
    return f"“{label}”" if len(label.split()) > 2 else label


def _check_by_its_label(name: str, value: Any, entry: str) -> None:
    """The settings would refuse the same numbers, but under the names that code has for them."""
    setting, label = SETTINGS[name], _label(name, entry)
    if value is not None and isinstance(setting, Number):
        checked_number(label, value, setting.low, setting.high, setting.whole)
    elif value is not None and setting is WEIGHTS:
        checked_number(label, value, -WEIGHT_LIMIT, WEIGHT_LIMIT)


def _with_value(project: Project, name: str, value: Any, entry: str) -> Project:
    if project.scope is None:
        sides = tuple(replace(s, own=_set(s.own, name, None, entry)) for s in project.sides)
        return replace(project, values=_set(project.values, name, value, entry), sides=sides)
    side = project.sides[project.scope]
    if name == PRESET.name:
        return _with_side(project, project.scope, replace(side, preset=value or ""))
    return _with_side(project, project.scope, replace(side, own=_set(side.own, name, value, entry)))


def _with_side(project: Project, index: int, side: Side) -> Project:
    return replace(project, sides=(*project.sides[:index], side, *project.sides[index + 1 :]))


def _set(values: Mapping[str, Any], name: str, value: Any, entry: str = "") -> dict[str, Any]:
    if entry:
        table = {**values.get(name, {}), entry: value}
        value = {key: item for key, item in table.items() if item is not None}
    return {
        key: item for key, item in {**values, name: value}.items() if item not in (None, [], {})
    }
