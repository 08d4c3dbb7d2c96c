"""Things to tell a person, kept as a key and arguments until the moment they are shown."""

from typing import NamedTuple

LANGUAGES = ("en", "ko")


class Message(NamedTuple):
    key: str
    arguments: "dict[str, Argument]"


# A plain string is somebody's own text, and is shown as it is. A list is joined with commas.
Argument = int | str | Message | list["Argument"]
Words = str | Message


def say(key: str, /, **arguments: Argument) -> Message:
    return Message(key, arguments)


class GameError(Exception):
    """Bad input, with a message that names the cause."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message
