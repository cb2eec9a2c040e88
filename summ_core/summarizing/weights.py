"""Trained weights and their file: versioned JSON, plain data."""

import json
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from summ_core.reading.plain import decode, read_bytes
from summ_core.support.arrays import Floats
from summ_core.support.errors import InputError
from summ_core.support.storage import check_version

_FORMAT = "summlens-weights"
_VERSION = 1
BY_MEANING, RERANKED = ".meaning", ".reranked"  # the endings of a table's name
_LARGEST = 1e6  # HierSum's table counts uses in a million; no weight comes near
BEFORE_NUDGING = "before_nudging"  # in the training record: the description and tables replaced
_NUMBER_LIST = re.compile(r"\[\n[-+\d.,e\s]+\]")  # written on one line each

WeightTable = Mapping[str, Sequence[float]]
"""A column for each feature: one number, or one for each rank of topic."""


@dataclass(frozen=True, eq=False)
class Weights:
    """What `summlens train` learned. Get one from `load_weights`."""

    description: str
    """What the weights were trained on, with credit."""
    _tables: Mapping[str, WeightTable]
    _training: Mapping[str, Any]


def table(weights: Weights | None, name: str, features: Sequence[str]) -> Floats:
    """Rows × features of the named table.

    Weights that were learned with fewer models serve with more. Any other table that they lack is
    the shipped one, and so is the weight of any feature that they lack.
    """
    own, usual = weights._tables if weights else {}, shipped()._tables[name]
    fewer = name.removesuffix(RERANKED)
    columns = own.get(name) or own.get(fewer) or own.get(fewer.removesuffix(BY_MEANING)) or usual
    rows = len(next(iter(columns.values())))
    found = (columns.get(feature) or usual.get(feature, [0.0]) for feature in features)
    return np.array([_stretched(column, rows) for column in found]).T


def _stretched(column: Sequence[float], rows: int) -> Floats:
    return np.interp(np.linspace(0, len(column) - 1, rows), np.arange(len(column)), column)


@cache
def shipped() -> Weights:
    stored = json.loads(Path(__file__).with_name("weights.json").read_bytes())
    return Weights(stored["description"], stored["tables"], stored["training"])


def are_shipped(weights: Weights) -> bool:
    """In whatever order their features stand."""
    return bool(json.loads(to_json(weights)) == json.loads(to_json(shipped())))


def load_weights(path: str | os.PathLike[str]) -> Weights:
    """Read a file that `summlens train` wrote."""
    return parse_weights(Path(path).name, read_bytes(Path(path)))


def parse_weights(name: str, data: bytes) -> Weights:
    try:
        stored = json.loads(decode(name, data))
    except (ValueError, RecursionError) as error:
        raise InputError(f"{name} is not a weights file: it is not valid JSON.") from error
    if not isinstance(stored, dict) or stored.get("format") != _FORMAT:
        raise InputError(f'{name} is not a weights file: its "format" is not "{_FORMAT}".')
    check_version(name, stored.get("version"), _VERSION)
    training = stored.get("training", {})
    if not isinstance(training, dict):
        raise InputError(f'{name} is damaged: its "training" is not an object.')
    _check_tables(name, stored)
    if BEFORE_NUDGING in training:
        _check_tables(name, training[BEFORE_NUDGING])
    return Weights(str(stored.get("description", "")), stored["tables"], training)


def _check_tables(name: str, stored: Any) -> None:
    tables = stored.get("tables") if isinstance(stored, dict) else None
    if not isinstance(tables, dict) or not tables:
        raise InputError(f'{name} is damaged: it has no "tables".')
    for title, columns in tables.items():
        if not _is_table(columns, one_row=".ranked" not in title):
            raise InputError(f'{name} is damaged: "{title}" is not a table of numbers.')


def to_json(weights: Weights) -> str:
    stored = {
        "format": _FORMAT,
        "version": _VERSION,
        "description": weights.description,
        "training": weights._training,
        "tables": weights._tables,
    }
    text = json.dumps(stored, indent=1, ensure_ascii=False)
    return _NUMBER_LIST.sub(lambda match: "".join(match[0].split()), text) + "\n"


def _is_table(columns: Any, one_row: bool) -> bool:
    if not isinstance(columns, dict) or not all(isinstance(c, list) for c in columns.values()):
        return False
    heights = {len(column) for column in columns.values()}
    numbers = (value for column in columns.values() for value in column)
    return (heights == {1} if one_row else len(heights) == 1 and 0 not in heights) and all(
        isinstance(value, int | float) and abs(value) <= _LARGEST for value in numbers
    )
