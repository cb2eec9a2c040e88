"""A user's own method or feature: a function that gives each sentence a number."""

import runpy
import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext, redirect_stdout
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from summ_core.pipeline.catalogue import METHODS
from summ_core.rivals.rival import RivalRun, rival_run
from summ_core.summarizing.features import catalogue
from summ_core.summarizing.features.catalogue import FEATURES, Family, Feature
from summ_core.summarizing.method import Method
from summ_core.summarizing.query.reading import QUERIES_REMEMBERED
from summ_core.summarizing.request import Request
from summ_core.summarizing.workspace import Workspace, remembered
from summ_core.support.arrays import Floats, scale_to_one
from summ_core.support.errors import InputError, SettingsError

Scorer = Callable[[Sequence[str], str], Any]
"""From the sentences and the query to a number for each sentence."""

_Scorer = TypeVar("_Scorer", bound=Scorer)

LOADED: list[Path] = []  # the files that have run, for worker processes to run too


class PluginError(InputError):
    """The user's own code failed. The message names the function or the file."""


@dataclass(frozen=True, eq=False)
class OwnMethod(Method):
    """Unlike a built-in one, it may be declared again."""


@dataclass(frozen=True, eq=False, kw_only=True)
class OwnFeature(Feature):
    fault: Callable[[Request], str]  # why its column is all 0, or ""


def add_method(function: _Scorer) -> _Scorer:
    """Offer `function(sentences, query)` as a method under its own name. Use it as a decorator.

    It returns a score for each sentence, and the best are selected as for any other method.
    """
    _check_name(function, METHODS, OwnMethod)
    added = method_from(function)
    METHODS[added.name] = added
    return function


def add_feature(function: _Scorer) -> _Scorer:
    """Add `function(sentences, query)` to the features of both `tuned` models, as a decorator.

    Its numbers are scaled to lie from 0 to 1. Its weight is 0 until it is set or learned.
    """
    _check_name(function, FEATURES, OwnFeature)

    @remembered(QUERIES_REMEMBERED)
    def attempt(work: Workspace, query: str) -> tuple[Floats, str]:
        try:
            values = _called(function, work.corpus.texts, query)
        except PluginError as error:
            return np.zeros(len(work.corpus)), f"{error} It counts as 0 for every sentence."
        return scale_to_one(values - values.min()), ""

    catalogue.declare(
        OwnFeature(
            _name_of(function),
            _meaning_of(function, "Your own feature."),
            (Family.ADDED,),
            lambda request: attempt(request.work, request.query.text)[0],
            fault=lambda request: attempt(request.work, request.query.text)[1],
        )
    )
    return function


def method_from(function: Scorer) -> Method:
    name, meaning = _name_of(function), _meaning_of(function, "Your own method.")
    return OwnMethod(name, name.replace("_", " "), meaning, partial(_summarize, function))


def method_of_scores(name: str, scores: Floats) -> Method:
    """What is left of a user's method once its function has gone."""
    return replace(method_from(lambda sentences, query: scores), name=name)


def feature_faults(request: Request, names: Sequence[str]) -> list[str]:
    own = (FEATURES.get(name) for name in names)
    return [
        fault for each in own if isinstance(each, OwnFeature) and (fault := each.fault(request))
    ]


def load_plugin(path: Path) -> None:
    """Run a file that calls `add_method` or `add_feature`. It has all the rights of the user."""
    if not path.is_file():
        raise SettingsError(f"There is no plug-in file {path}.")
    LOADED.append(path.resolve())
    before = [*METHODS.values(), *FEATURES.values()]
    try:
        with _printing_aside():
            runpy.run_path(str(path), run_name=path.stem)
    except (Exception, SystemExit) as error:
        raise PluginError(f"The plug-in {path.name} failed{_cause(error, str(path))}") from error
    if before == [*METHODS.values(), *FEATURES.values()]:
        raise PluginError(
            f"The plug-in {path.name} adds nothing: put @summ_core.add_method or "
            "@summ_core.add_feature above a function of (sentences, query)."
        )


def _summarize(function: Scorer, request: Request) -> RivalRun:
    return rival_run(
        request, {"score": _called(function, request.corpus.texts, request.query.text)}
    )


def _called(function: Scorer, sentences: Sequence[str], query: str) -> Floats:
    blame = f"The plug-in {_name_of(function)}"
    try:
        with _printing_aside():
            values = np.array(list(function(list(sentences), query)), dtype=np.float64)
    except (Exception, SystemExit) as error:
        file = getattr(getattr(function, "__code__", None), "co_filename", "")
        raise PluginError(f"{blame} failed{_cause(error, file)}") from error
    if values.shape != (len(sentences),) or not np.isfinite(values).all():
        raise PluginError(
            f"{blame} must return one finite number for each of the {len(sentences)} sentences, "
            f"and returned {np.isfinite(values).sum()} among {values.size} values."
        )
    return values


def _printing_aside() -> AbstractContextManager[object]:
    """A plug-in file's `print` must not get into a command's JSON. A notebook's stays as it is."""
    return redirect_stdout(sys.stderr) if LOADED else nullcontext()


def _cause(error: BaseException, file: str) -> str:
    lines = [f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename == file]
    where = f" at line {lines[-1]}" if lines else ""
    return f"{where}: {type(error).__name__}: {str(error).rstrip('.')}."


def _check_name(function: Scorer, declared: dict[str, Any], own: type) -> None:
    """A plug-in may replace an earlier one, as when a notebook's cell runs again."""
    name = _name_of(function)
    if not callable(function) or not name.isidentifier():
        raise SettingsError("A plug-in is a function with a name, written with def.")
    if name in declared and not isinstance(declared[name], own):
        raise SettingsError(f'"{name}" is built in: give your function another name.')


def _name_of(function: Scorer) -> str:
    return getattr(function, "__name__", type(function).__name__)


def _meaning_of(function: Scorer, default: str) -> str:
    return (function.__doc__ or default).strip().partition("\n")[0]
