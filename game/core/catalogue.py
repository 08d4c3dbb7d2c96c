"""Turns messages into sentences, from the files in `assets/text/LANGUAGE/`.

An entry is a template with `{name}` fields, or `{"one": …, "other": …}` to be chosen by the
argument `count`. A message with a `default` argument needs no entry.
"""

import json

from game.core.bundle import Bundle
from game.core.message import Argument, Message


class Catalogue:
    def __init__(self, bundle: Bundle, language: str = "en") -> None:
        self.language = language
        self.entries: dict[str, str | dict[str, str]] = {}
        folder = f"assets/text/{language}"
        for name in bundle.names(folder):
            self.entries.update(json.loads(bundle.read(f"{folder}/{name}")))

    def spell(self, words: Argument) -> str:
        if isinstance(words, list):
            return ", ".join(map(self.spell, words))
        if not isinstance(words, Message):
            return str(words)
        if "default" in words.arguments and words.key not in self.entries:
            return self.spell(words.arguments["default"])
        template = self.entries[words.key]
        if isinstance(template, dict):
            template = template["one" if words.arguments["count"] == 1 else "other"]
        if "{" not in template:
            return template
        return template.format_map({name: self.spell(it) for name, it in words.arguments.items()})
