"""A cache for what every frame asks about the reef on show."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar, TypeVarTuple

from game.rules.adult import Reef

Rest = TypeVarTuple("Rest")
Result = TypeVar("Result")


class ReefCache(Generic[*Rest, Result]):
    """Keeps a function's last two results, since a second has a reef at each end.

    A large reef is slow to hash, so it is known by identity.
    """

    def __init__(self, function: Callable[[Reef, *Rest], Result]) -> None:
        self._function = function
        self._kept: list[tuple[Reef, Hashable, Result]] = []

    def __call__(self, reef: Reef, *rest: *Rest) -> Result:
        for known, arguments, result in self._kept:
            if known is reef and arguments == rest:
                return result
        result = self._function(reef, *rest)
        self._kept = [(reef, rest, result), *self._kept[:1]]
        return result
