"""What a program passes, as a query and settings. It takes the forms that notebooks produce."""

from collections.abc import Iterable, Mapping
from typing import Any

from summ_core.pipeline.catalogue import check_weights
from summ_core.pipeline.quotation import Quotation, place_of
from summ_core.pipeline.running import AUTOMATIC
from summ_core.summarizing.method import Method
from summ_core.summarizing.settings.catalogue import KEEP, REJECT, WEIGHTS, WITHOUT
from summ_core.summarizing.settings.kinds import check_choice
from summ_core.summarizing.settings.values import Settings
from summ_core.support.errors import SettingsError


def query_from(given: object) -> str:
    """A missing value, as an empty cell of a table is, means no query."""
    if not isinstance(given, str) and str(given) in ("None", "nan", "<NA>"):
        return ""
    if not isinstance(given, str):
        raise SettingsError(f"A query is text, not {type(given).__name__}.")
    return given


def settings_from(given: Mapping[str, Any], method: Method) -> Settings:
    """A summary's own `settings` are taken too: bare features are the method's."""
    values = dict(given)
    for name, resolved in _mapping(AUTOMATIC, values.pop(AUTOMATIC, None)).items():
        if values.get(name) == resolved:
            values[name] = None
    for name in (KEEP.name, REJECT.name, WITHOUT.name):
        values[name] = [*map(place_of, _listed(name, values.get(name)))]
    weights = _mapping(WEIGHTS.name, values.get(WEIGHTS.name))
    named = {name: weight for name, weight in weights.items() if "." in str(name)}
    own = {method.weight_name(name): w for name, w in weights.items() if name not in named}
    check_weights(Settings(**values | {WEIGHTS.name: named}))
    return Settings(**values | {WEIGHTS.name: own | named})


def check_used(settings: Settings, method: Method, features: Iterable[str]) -> None:
    """Refuse a weight of the method that its run had no feature for."""
    for name in method.felt(settings)[WEIGHTS]:
        check_choice(f"{method.name} feature", name.partition(".")[2], tuple(features))


def _listed(name: str, given: Any) -> list[Any]:
    """None is no item, and one document or sentence needs no list around it."""
    is_place = isinstance(given, tuple) and [*map(type, given)] == [str, int]
    if isinstance(given, str | Quotation) or is_place:
        return [given]
    if given is not None and not isinstance(given, Iterable):
        raise SettingsError(f"{name} must be a list, not {type(given).__name__}.")
    return [] if given is None else list(given)


def _mapping(name: str, given: Any) -> Mapping[Any, Any]:
    if given is not None and not isinstance(given, Mapping):
        raise SettingsError(f"{name} must be a dict, not {type(given).__name__}.")
    return given or {}
