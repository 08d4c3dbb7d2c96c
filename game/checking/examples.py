"""The wrong programs that come with the game, for somebody with none of their own to check."""

from typing import NamedTuple

from game.core.bundle import Bundle
from game.core.message import Message, say

FOLDER = "assets/examples"


class Example(NamedTuple):
    file: str  # N-KIND-WORD.py or .js

    @property
    def kind(self) -> str:
        return self.file.split("-")[1]

    @property
    def title(self) -> Message:
        return say(f"examples.{self.file.partition('.')[0]}")

    def source(self, bundle: Bundle) -> str:
        return bundle.read(f"{FOLDER}/{self.file}")


def examples(bundle: Bundle) -> list[Example]:
    return [Example(name) for name in bundle.names(FOLDER)]
