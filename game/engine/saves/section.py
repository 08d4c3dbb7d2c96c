"""One section of a save: entries by key, each changed by itself."""

import json
from collections.abc import Callable
from typing import Generic, TypeVar

from game.engine.saves.file import DAMAGE, Json, SaveFile

Entry = TypeVar("Entry")

UNWRITTEN = float("inf")


class Section(Generic[Entry]):
    """`entries` has those that this build understands, the most recently changed last."""

    def __init__(
        self,
        file: SaveFile,
        name: str,
        decode: Callable[[str, object], Entry | None],  # None: not for this build to understand
        encode: Callable[[Entry], object],
        merge: Callable[[Entry, Entry], Entry] = lambda ours, theirs: ours,
        join: Callable[[Entry, Entry], Entry] | None = None,  # for `both`, if not by `merge`
    ) -> None:
        self._file, self.name = file, name
        self._decode, self._encode, self._merge = decode, encode, merge
        self._join = join or merge
        self.entries: dict[str, Entry] = {}
        self._stored: Json = {}
        self._json: dict[str, str] = {}  # so that a move costs the same however many are saved
        self._found: dict[str, Entry] = {}  # the entries as somebody else last wrote them
        self._changed: dict[str, float] = {}  # by us, each with the write that first held it
        file.sections.append(self)

    def change(
        self, key: str, edit: Callable[[Entry | None], Entry | None], to_end: bool = False
    ) -> None:
        """`edit` gives the new entry from the stored one. None is no entry."""
        with self._file.changing():
            old = self.entries.get(key)
            new = edit(old)
            if new is not None and old is not None:
                new = self._merge(new, old)
            if new != old or (to_end and key != next(reversed(self.entries), None)):
                self._set(key, new)

    def put(self, key: str, entry: Entry | None) -> None:
        self.change(key, lambda _: entry)

    def both(self, key: str, ours: Entry, theirs: Entry) -> dict[str, Entry]:
        """The entries that stand for two different ones, after an import or a race."""
        return {key: self._join(ours, theirs)}

    def _set(self, key: str, entry: Entry | None) -> None:
        self.entries.pop(key, None)
        self._stored.pop(key, None)
        self._json.pop(key, None)
        self._changed.pop(key, None)
        self._changed[key] = UNWRITTEN
        if entry is not None:
            self.entries[key], self._stored[key] = entry, self._encode(entry)
        self._file.unsaved = True

    def to_json(self) -> str:
        for key in self._stored.keys() - self._json.keys():
            self._json[key] = json.dumps({key: self._stored[key]}, separators=(",", ":"))[1:-1]
        return "{" + ",".join(map(self._json.__getitem__, self._stored)) + "}"

    def saved(self, write: int) -> None:
        self._changed = {key: min(number, write) for key, number in self._changed.items()}

    def load(self, save: Json, last_write: int) -> bool:
        """Take in the stored section, less any damaged entries. False if there are some.

        It has our changes up to `last_write`, and the later ones are made again.
        """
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
        lost = [key for key, write in self._changed.items() if write > last_write]
        ours, self.entries, self._stored, self._json = self.entries, entries, stored, {}
        before, self._found = self._found, dict(entries)
        for key in lost:
            self._put_back(key, ours.get(key), before.get(key))
        return len(stored) == len(found)

    def _put_back(self, key: str, ours: Entry | None, before: Entry | None) -> None:
        """Where both sides changed an entry, neither change is lost, but for a removal."""
        theirs = self.entries.get(key)
        if theirs is None or theirs in (before, ours):
            self._set(key, ours)
        elif ours is None:
            self._set(key, theirs)
        else:
            for place, entry in self.both(key, ours, theirs).items():
                self._set(place, entry)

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
            if theirs is None:
                self._file.unsaved |= key not in self._stored
                self._stored.setdefault(key, value)
            elif (ours := self.entries.get(key)) != theirs:
                joined = {key: theirs} if ours is None else self.both(key, ours, theirs)
                for place, entry in joined.items():
                    if entry != self.entries.get(place):
                        self._set(place, entry)
        return whole
