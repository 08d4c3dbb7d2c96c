"""Words for the terminal. They are English unless asked for, so that scripts can rely on them."""

import sys
from collections.abc import Callable
from functools import cache

from game.core.message import LANGUAGES, Argument

_language = [LANGUAGES[0]]


def speak(language: str) -> None:
    _language[0] = language


@cache
def speller(language: str) -> Callable[[Argument], str]:
    # Imported here because a plain `solve` says nothing, and should not pay for it.
    from game.core.catalogue import Catalogue
    from game.files import DiskBundle

    return Catalogue(DiskBundle(), language).spell


def spell(words: Argument) -> str:
    return speller(_language[0])(words)


def complain(words: Argument) -> None:
    print(f"sharks: {spell(words)}", file=sys.stderr)
