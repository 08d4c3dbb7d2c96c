"""`progress.json`: settings, records, daily results, and the rules that have been taught."""

from typing import Any, NamedTuple

from game.core.message import LANGUAGES
from game.engine.deferred import day_before, key_of
from game.engine.grade import MOST_STARS, Finish, Grade, Help
from game.engine.saves import migrations
from game.engine.saves.file import SaveFile, Section, checked
from game.engine.saves.storage import SaveContext
from game.rules.board import Board

CHOICES = {
    "language": ("", *LANGUAGES),
    "motion": ("", "full", "reduced"),
    "code": ("pseudocode", "python", "java", "cpp"),
}
SLOWEST, FASTEST = 0.25, 16

Setting = str | bool | float


class Settings(NamedTuple):
    language: str = ""  # "" follows the system
    sound: bool = True
    motion: str = ""  # "" follows the system
    coaching: bool = False
    speed: float = 1  # of auto-play and lessons
    race: bool = False  # against a ghost that follows the judge's rule
    courses: bool = False  # of every rival
    # The rest are for the code screen.
    code: str = "pseudocode"
    questions: bool = True
    large_text: bool = False
    light_theme: bool = False


class Record(NamedTuple):
    stars: int
    result: int
    puzzle: str  # its kind, which says which results are better


class Ungraded(NamedTuple):
    """A finish whose stars wait for the solver. It is saved, as the player may leave first."""

    puzzle: str
    board: str
    finish: Finish


class SavedProgress:
    def __init__(self, context: SaveContext) -> None:
        self._context = context
        self.file = file = SaveFile(context, "progress", migrations.PROGRESS)
        self._settings: Section[Any] = Section(file, "settings", decode_setting, lambda it: it)
        self._records = Section(file, "records", self._decode_record, Record._asdict, self._best_of)
        self._ungraded = Section(file, "ungraded", self._decode_ungraded, encode_ungraded)
        self._days = Section(file, "days", decode_day, encode_day, better_day)
        self._learned = Section(file, "learned", lambda _, it: checked(it, bool), bool)
        file.refresh()

    @property
    def settings(self) -> Settings:
        return Settings(**self._settings.entries)

    def change_setting(self, name: str, value: Setting) -> None:
        self._settings.put(name, value)

    @property
    def record_count(self) -> int:
        return len(self._records.entries)

    def record(self, board: Board) -> Record | None:
        return self._records.entries.get(key_of(board))

    def stars(self, key: str) -> int:
        """Of a board by its key, for a list too long to parse."""
        record = self._records.entries.get(key)
        return record.stars if record else 0

    @property
    def ungraded(self) -> list[Ungraded]:
        return list(self._ungraded.entries.values())

    def add_finish(self, board: Board, finish: Finish) -> None:
        waiting = Ungraded(board.kind, key_of(board), finish)
        self._ungraded.put(ungraded_key(waiting), waiting)

    def award(self, waiting: Ungraded, stars: int) -> None:
        self._records.put(waiting.board, Record(stars, waiting.finish.result, waiting.puzzle))
        self._ungraded.put(ungraded_key(waiting), None)

    def day(self, date: str, kind: str) -> Grade | None:
        """The best finish of a daily puzzle."""
        return self._days.entries.get(f"{date} {kind}")

    def note_day(self, date: str, kind: str, grade: Grade) -> None:
        self._days.put(f"{date} {kind}", grade)

    def streak(self, today: str) -> int:
        """Days in a row with a daily puzzle finished. Today's may be still to come."""
        if not (dates := {key.partition(" ")[0] for key in self._days.entries}):
            return 0

        day, count = today if today in dates else day_before(today), 0
        while day in dates:
            day, count = day_before(day), count + 1
        return count

    def has_learned(self, rule: str) -> bool:
        return rule in self._learned.entries

    def learn(self, rule: str) -> None:
        self._learned.put(rule, True)

    def _best_of(self, one: Record, other: Record) -> Record:
        """The most stars and the best result, which may come from different games."""
        better = self._context.puzzle_of(one.puzzle).shortfall(one.result, other.result) < 0
        return (one if better else other)._replace(stars=max(one.stars, other.stars))

    def _decode_record(self, _: str, value: object) -> Record | None:
        fields = checked(value, dict)
        if checked(fields["puzzle"], str) not in self._context.kinds:
            return None
        stars = checked(fields["stars"], int, range(MOST_STARS + 1))
        return Record(stars, checked(fields["result"], int), fields["puzzle"])

    def _decode_ungraded(self, key: str, value: object) -> Ungraded | None:
        fields = checked(value, dict)
        if checked(fields["puzzle"], str) not in self._context.kinds:
            return None
        board, result, help = key.split(";")
        waiting = Ungraded(fields["puzzle"], board, Finish(int(result), Help(int(help))))
        checked(key, str, [ungraded_key(waiting)])
        return waiting


def ungraded_key(waiting: Ungraded) -> str:
    return f"{waiting.board};{waiting.finish.result};{waiting.finish.help:d}"


def encode_ungraded(waiting: Ungraded) -> object:
    return {"puzzle": waiting.puzzle}


def decode_day(_: str, value: object) -> Grade:
    fields = checked(value, dict)
    return Grade(checked(fields["gap"], int), checked(fields["stars"], int, range(MOST_STARS + 1)))


def encode_day(grade: Grade) -> object:
    return {"stars": grade.stars, "gap": grade.gap}


def better_day(one: Grade, other: Grade) -> Grade:
    return max(one, other, key=lambda grade: (grade.stars, -grade.gap))


def decode_setting(name: str, value: object) -> Setting | None:
    if name in CHOICES:
        return checked(value, str, CHOICES[name])
    if name == "speed":
        speed = value if type(value) is float else checked(value, int)
        if not SLOWEST <= speed <= FASTEST:
            raise ValueError("not an allowed speed")
        return speed
    return checked(value, bool) if name in Settings._fields else None
