"""Words for the terminal. The command line speaks English, so that scripts can rely on it."""

import sys
from collections.abc import Callable
from functools import cache

from game.core.message import Argument, Words


@cache
def english() -> Callable[[Argument], str]:
    # Imported here because a plain `solve` says nothing, and should not pay for it.
    from game.core.catalogue import Catalogue
    from game.files import DiskBundle

    return Catalogue(DiskBundle()).spell


def spell(words: Words) -> str:
    return english()(words)


def complain(words: Words) -> None:
    print(f"sharks: {spell(words)}", file=sys.stderr)
