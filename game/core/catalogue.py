"""Turns messages into sentences, from the files in `assets/text/LANGUAGE/`.

An entry is a template with `{name}` fields, or `{"one": …, "other": …}` to be chosen by the
argument `count`. A message with a `default` argument needs no entry.

The folder `later/` holds what no game needs. It is read at its first use, so that the page can
start without it.
"""

import json
from functools import cached_property

from game.core.bundle import Bundle
from game.core.message import Argument, Message

LATER = "later"

Entries = dict[str, str | dict[str, str]]


class Catalogue:
    def __init__(self, bundle: Bundle, language: str = "en") -> None:
        self.language, self._bundle = language, bundle
        self._first = self._read(f"assets/text/{language}")

    @cached_property
    def entries(self) -> Entries:
        return self._first | self._read(f"assets/text/{self.language}/{LATER}")

    def _read(self, folder: str) -> Entries:
        files = (self._bundle.read(f"{folder}/{name}") for name in self._bundle.names(folder))
        return {key: entry for file in files for key, entry in json.loads(file).items()}

    def spell(self, words: Argument) -> str:
        if isinstance(words, list):
            return ", ".join(map(self.spell, words))
        if not isinstance(words, Message):
            return str(words)
        if "default" in words.arguments and words.key not in self._first:
            return self.spell(words.arguments["default"])
        template = self._first.get(words.key) or self.entries[words.key]
        if isinstance(template, dict):
            template = template["one" if words.arguments["count"] == 1 else "other"]
        if "{" not in template:
            return template
        return template.format_map({name: self.spell(it) for name, it in words.arguments.items()})
