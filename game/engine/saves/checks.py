"""Checks on what a save holds. Each raises `ValueError` for anything that we would never write."""

from collections.abc import Container
from typing import Any, TypeVar

from game.core.message import GameError

Value = TypeVar("Value")
Json = dict[str, Any]

DAMAGE = (ValueError, LookupError, TypeError, RecursionError, GameError)  # what decoding may raise

# Characters of a title or a note. A file's may run to megabytes, and crowd out all other saves.
LONGEST_WORDS = 10_000


def checked(value: object, kind: type[Value], allowed: Container[Value] | None = None) -> Value:
    # The exact type, since JSON's `true` would pass for an int.
    if type(value) is not kind or (allowed is not None and value not in allowed):
        raise ValueError(f"not an allowed {kind.__name__}")
    return value


def number_or_none(value: object) -> int | None:
    return None if value is None else checked(value, int)
