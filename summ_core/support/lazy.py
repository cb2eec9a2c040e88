"""A property that is worked out when it is first read, and then kept.

In Python 3.11, `functools.cached_property` has one lock for all the instances of a class. On a
server, every visitor would then wait for the one whose documents take longest.
"""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

_Value = TypeVar("_Value")


class lazy(Generic[_Value]):
    def __init__(self, compute: Callable[[Any], _Value]) -> None:
        self._compute, self.__doc__ = compute, compute.__doc__

    def __get__(self, instance: object, owner: type | None = None) -> _Value:
        if instance is None:
            return self  # type: ignore[return-value]
        # Two threads may both work it out. Both then get the value of the first.
        value: _Value = vars(instance).setdefault(self._compute.__name__, self._compute(instance))
        return value
