"""A save: a JSON object of sections, each of which maps keys to entries.

Another tab or window may write at any time, so each change takes the lock, reads what is stored,
and touches one entry. Entries of a puzzle that this build does not know are written back unchanged.
A fault never raises: play goes on in memory, and nothing that is stored is lost.
"""

import json
from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import count
from typing import Any, Generic, NamedTuple, TypeVar

from game.core.message import GameError, Message, say
from game.engine.saves.storage import SaveContext

Value = TypeVar("Value")
Entry = TypeVar("Entry")
Json = dict[str, Any]
Migration = Callable[[Json], Json]  # from one version to the next

DAMAGE = (ValueError, LookupError, TypeError, RecursionError, GameError)  # what decoding may raise

# Characters of a title or a note. A file's may run to megabytes, and crowd out all other saves.
LONGEST_WORDS = 10_000
UNWRITTEN = float("inf")  # the number of the write that holds a change not yet saved
MOST_VISITS = 16  # in a `WriteLog`


def checked(value: object, kind: type[Value], allowed: Container[Value] | None = None) -> Value:
    """The value, or a `ValueError` if the game would never have written it."""
    # The exact type, since JSON's `true` would pass for an int.
    if type(value) is not kind or (allowed is not None and value not in allowed):
        raise ValueError(f"not an allowed {kind.__name__}")
    return value


def number_or_none(value: object) -> int | None:
    return None if value is None else checked(value, int)


class WriteLog(NamedTuple):
    """The number of the last write from each visit that a save includes.

    A browser has no lock for its storage, so one tab can write over what another wrote a moment
    before. By this log the other tab notices that its write is missing, and makes it again.
    """

    by_visit: dict[str, int]  # the oldest first

    @classmethod
    def read(cls, found: object) -> "WriteLog":
        entries = found.items() if isinstance(found, dict) else ()
        return cls({visit: number for visit, number in entries if type(number) is int})

    @property
    def latest(self) -> int:
        return max(self.by_visit.values(), default=0)

    def last_of(self, visit: str) -> int:
        """A visit that has dropped off a full list wrote before all that are on it."""
        full = len(self.by_visit) >= MOST_VISITS
        return self.by_visit.get(visit, min(self.by_visit.values()) if full else 0)

    def including(self, visit: str, number: int) -> "WriteLog":
        others = [entry for entry in self.by_visit.items() if entry[0] != visit]
        return WriteLog(dict([*others, (visit, number)][-MOST_VISITS:]))


class NewerSaveError(ValueError):
    """A later version of the game wrote this save."""


class SaveFile:
    """Its version is one more than the number of its migrations."""

    def __init__(
        self,
        context: SaveContext,
        name: str,
        migrations: Sequence[Migration] = (),
        if_unsaved: Message | None = None,
    ) -> None:
        self._storage, self._tell, self._visit = context.storage, context.tell, context.visit
        self.name, self._migrations = name, migrations
        self._if_unsaved = if_unsaved or say("progress.unsaved")
        self.version = len(migrations) + 1
        self.sections: list[Section[Any]] = []
        self.unsaved = False
        self._text: str | None = None  # as last read or written, so that it is parsed only once
        self._replaceable = False
        self._writes = WriteLog({})
        self._last_write = 0

    def refresh(self) -> None:
        """Take in what another tab wrote, and write what storage lacks."""
        self.load()
        if self.unsaved:
            with self.changing():
                pass

    @contextmanager
    def changing(self) -> Iterator[None]:
        """What is changed inside is saved, now or by a later refresh."""
        with ExitStack() as stack:
            try:
                stack.enter_context(self._storage.lock())
                locked = True
            except OSError:
                locked = False
            self.load()
            yield
            if self.unsaved and self._replaceable and not (locked and self._write()):
                self._tell(self._if_unsaved)

    def load(self) -> None:
        self._replaceable = False
        try:
            text = self._storage.read(f"{self.name}.json")
        except OSError:
            self._tell(self._if_unsaved)
            return
        if text is None:
            self.unsaved |= self._text is not None
        elif text != self._text and (fault := self._take_in(text)):
            self.unsaved = True
            if not self._keep_aside(text, newer=isinstance(fault, NewerSaveError)):
                return
        self._text, self._replaceable = text, True

    def _write(self) -> bool:
        number = max(self._last_write, self._writes.latest) + 1
        writes = self._writes.including(self._visit, number)
        text = self.to_json(f'"writes":{json.dumps(writes.by_visit)}') + "\n"
        try:
            self._storage.write(f"{self.name}.json", text)
        except OSError:
            return False
        self._text, self._writes, self._last_write, self.unsaved = text, writes, number, False
        for section in self.sections:
            section.saved(number)
        return True

    def to_json(self, *fields: str) -> str:
        sections = (f'"{section.name}":{section.to_json()}' for section in self.sections)
        return "{" + ",".join([f'"version":{self.version}', *sections, *fields]) + "}"

    def migrated(self, found: object) -> Json:
        """A save of any version that this build knows, as the present one."""
        save = checked(found, dict)
        if checked(save["version"], int) > self.version:
            raise NewerSaveError
        version = checked(save["version"], int, range(1, self.version + 1))
        for migrate in self._migrations[version - 1 :]:
            save = migrate(save)
        return save

    def absorb(self, save: Json) -> bool:
        """Add what a save from elsewhere holds. False if some of it was damaged."""
        with self.changing():
            whole = [section.absorb(save) for section in self.sections]
        return all(whole)

    def _take_in(self, text: str) -> Exception | None:
        """Use all of the text that can be used, and give the fault if there is one."""
        try:
            # As bytes, so that an editor's byte order mark passes and undecodable text does not.
            save = self.migrated(json.loads(text.encode()))
        except DAMAGE as fault:
            return fault
        self._writes = WriteLog.read(save.get("writes"))
        last_write = self._writes.last_of(self._visit)
        whole = [section.load(save, last_write) for section in self.sections]
        return None if all(whole) else ValueError("a damaged entry")

    def _keep_aside(self, text: str, newer: bool) -> bool:
        """Copy the text to a name that holds no other, and tell the player. False if that fails."""
        names = (f"{self.name}.kept-{number}.json" for number in count(1))
        try:
            name = next(name for name in names if self._storage.read(name) in (None, text))
            self._storage.write(name, text)
        except OSError:
            self._tell(say("progress.newer-left" if newer else "progress.damaged-left"))
            return False
        self._tell(say("progress.newer" if newer else "progress.damaged", name=name))
        return True


class Section(Generic[Entry]):
    """`entries` has those that this build understands, the most recently changed last."""

    def __init__(
        self,
        file: SaveFile,
        name: str,
        decode: Callable[[str, object], Entry | None],  # None: not for this build to understand
        encode: Callable[[Entry], object],
        merge: Callable[[Entry, Entry], Entry] = lambda ours, theirs: ours,
        join: Callable[[Entry, Entry], Entry]
        | None = None,  # after an import or a race, if not `merge`
    ) -> None:
        self._file, self.name = file, name
        self._decode, self._encode, self._merge = decode, encode, merge
        self._join = join or merge
        self.entries: dict[str, Entry] = {}
        self._stored: Json = {}
        self._json: dict[str, str] = {}  # so that a move costs the same however many are saved
        self._found: dict[str, Entry] = {}  # the entries as somebody else last wrote them
        self._changed: dict[
            str, float
        ] = {}  # the keys that we changed -> the first write to hold each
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
        """What to keep when an import or another tab has a different entry under this key."""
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
        """Where both sides changed an entry, both changes are kept. An edit beats a removal."""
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
