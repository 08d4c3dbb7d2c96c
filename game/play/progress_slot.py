"""One stored save, guarded so that a text that cannot be understood is never lost."""

from itertools import count
from typing import Generic

from game.core.message import Message, say
from game.play.progress_format import Content, Format, NewerSaveError
from game.play.storage import Storage


class Faults:
    """What the player has yet to be told. Nothing is said twice."""

    def __init__(self) -> None:
        self._all: list[Message] = []
        self._told = 0

    def add(self, notice: Message) -> None:
        if notice not in self._all:
            self._all.append(notice)

    def take(self) -> list[Message]:
        fresh, self._told = self._all[self._told :], len(self._all)
        return fresh


class Slot(Generic[Content]):
    """Call `load` before each `save`: it finds out whether the stored text may be replaced."""

    def __init__(self, storage: Storage, form: Format[Content], notices: Faults) -> None:
        self._storage, self._form, self._notices = storage, form, notices
        self._name = f"{form.name}.json"
        self._text: str | None = None  # as last read or written, so that it is parsed only once
        self._content = form.blank
        self._replaceable = False
        self._spoilt = False  # the stored text is unusable

    def load(self, fallback: Content) -> Content:
        """What is stored, or the fallback if that is missing or unusable."""
        self._replaceable = self._spoilt = False
        try:
            text = self._storage.read(self._name)
        except OSError:
            self._notices.add(say("progress.unsaved"))
            return fallback
        try:
            if text != self._text:
                self._content = self._form.blank if text is None else self._form.parse(text)
                self._text = text
        except ValueError as fault:
            self._spoilt = True
            self._replaceable = self._keep_aside(text or "", isinstance(fault, NewerSaveError))
            return fallback
        self._replaceable = True
        return fallback if text is None else self._content

    def save(self, content: Content) -> bool:
        """Whether storage now holds this content."""
        if not self._replaceable:
            return False
        if self._spoilt or content != self._content:
            text = self._form.spell(content)
            try:
                self._storage.write(self._name, text)
            except OSError:
                self._notices.add(say("progress.unsaved"))
                return False
            self._text, self._content = text, content
        return True

    def _keep_aside(self, text: str, newer: bool) -> bool:
        """Copy the text to a name that holds no other, and tell the player. False if that fails."""
        names = (f"{self._form.name}.kept-{number}.json" for number in count(1))
        try:
            name = next(name for name in names if self._storage.read(name) in (None, text))
            self._storage.write(name, text)
        except OSError:
            self._notices.add(say("progress.newer-left" if newer else "progress.damaged-left"))
            return False
        self._notices.add(say("progress.newer" if newer else "progress.damaged", name=name))
        return True
