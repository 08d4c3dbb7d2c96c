"""A cache for what every frame asks about the reef on show."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar, TypeVarTuple

from game.rules.adult import Reef

Rest = TypeVarTuple("Rest")
Result = TypeVar("Result")


class Latest(Generic[*Rest, Result]):
    """Keeps a function's last result. A large reef is slow to hash, so it is known by identity."""

    def __init__(self, function: Callable[[Reef, *Rest], Result]) -> None:
        self._function = function
        self._last: tuple[Reef, Hashable, Result] | None = None

    def __call__(self, reef: Reef, *rest: *Rest) -> Result:
        if not self._last or self._last[0] is not reef or self._last[1] != rest:
            self._last = reef, rest, self._function(reef, *rest)
        return self._last[2]
