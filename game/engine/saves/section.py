"""One section of a save: entries by key, each changed by itself."""

import json
from collections.abc import Callable
from typing import Generic, TypeVar

from game.engine.saves.checks import DAMAGE, Json
from game.engine.saves.file import SaveFile

Entry = TypeVar("Entry")


class Section(Generic[Entry]):
    """`entries` has those that this build understands, the most recently changed last."""

    def __init__(
        self,
        file: SaveFile,
        name: str,
        decode: Callable[[str, object], Entry | None],  # None: not for this build to understand
        encode: Callable[[Entry], object],
        merge: Callable[[Entry, Entry], Entry] = lambda ours, theirs: ours,
        insists: bool = False,  # what we changed is put back even if a write that raced drops it
        join: Callable[[Entry, Entry], Entry] | None = None,  # with an import, if not by `merge`
    ) -> None:
        self._file, self.name = file, name
        self._decode, self._encode, self._merge, self._insists = decode, encode, merge, insists
        self._join = join or merge
        self.entries: dict[str, Entry] = {}
        self._stored: Json = {}
        self._json: dict[str, str] = {}  # so that a move costs the same however many are saved
        self._ours: dict[str, Entry | None] = {}  # changes that storage may lack
        file.sections.append(self)

    def change(
        self, key: str, edit: Callable[[Entry | None], Entry | None], to_end: bool = False
    ) -> None:
        """`edit` gives the new entry from the stored one. None is no entry."""
        self._file.load()
        old = self.entries.get(key)
        new = edit(old)
        if new is not None and old is not None:
            new = self._merge(new, old)
        if new != old or (to_end and key != next(reversed(self.entries), None)):
            self._ours[key] = new
            self._set(key, new)
        self._file.save()

    def put(self, key: str, entry: Entry | None) -> None:
        self.change(key, lambda _: entry)

    def _set(self, key: str, entry: Entry | None) -> None:
        self.entries.pop(key, None)
        self._stored.pop(key, None)
        self._json.pop(key, None)
        if entry is not None:
            self.entries[key], self._stored[key] = entry, self._encode(entry)
        self._file.unsaved = True

    def to_json(self) -> str:
        for key in self._stored.keys() - self._json.keys():
            self._json[key] = json.dumps({key: self._stored[key]}, separators=(",", ":"))[1:-1]
        return "{" + ",".join(map(self._json.__getitem__, self._stored)) + "}"

    def saved(self) -> None:
        if not self._insists:
            self._ours.clear()

    def load(self, save: Json) -> bool:
        """Take in the stored section, less any damaged entries. False if there are some."""
        found = save.get(self.name)
        if not isinstance(found, dict):
            return False
        entries, stored = {}, {}
        for key, value in found.items():
            try:
                unchanged = key in self.entries and self._stored[key] == value
                entry = self.entries[key] if unchanged else self._decode(key, value)
            except DAMAGE:
                continue
            stored[key] = value
            if entry is not None:
                entries[key] = entry
        self.entries, self._stored, self._json = entries, stored, {}
        whole = len(stored) == len(found)
        for key, ours in self._ours.items():
            theirs = entries.get(key)
            merged = ours if ours is None or theirs is None else self._merge(ours, theirs)
            if merged != theirs:
                self._set(key, merged)
        return whole

    def absorb(self, save: Json) -> bool:
        """Add the same section of a save from elsewhere. False if some entries are damaged."""
        found = save.get(self.name)
        if not isinstance(found, dict):
            return False
        whole = True
        for key, value in found.items():
            try:
                theirs = self._decode(key, value)
            except DAMAGE:
                whole = False
                continue
            ours = self.entries.get(key)
            if theirs is None:
                self._file.unsaved |= key not in self._stored
                self._stored.setdefault(key, value)
            elif (joined := theirs if ours is None else self._join(ours, theirs)) != ours:
                self._ours[key] = joined
                self._set(key, joined)
        return whole
