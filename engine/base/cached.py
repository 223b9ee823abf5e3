"""`functools.cached_property` without the lock that it takes before Python 3.12, which costs more than most do."""

from collections.abc import Callable
from typing import Any, Generic, Self, TypeVar, overload

T = TypeVar("T")


class cached(Generic[T]):
    def __init__(self, work_out: Callable[[Any], T]) -> None:
        self._work_out, self._name, self.__doc__ = work_out, work_out.__name__, work_out.__doc__

    @overload
    def __get__(self, owner: None, _kind: type) -> Self: ...

    @overload
    def __get__(self, owner: object, _kind: type) -> T: ...

    def __get__(self, owner: object, _kind: type) -> Self | T:
        if owner is None:
            return self
        value = owner.__dict__[self._name] = self._work_out(owner)
        return value
