"""Stars, settings and the game in progress, saved as they change.

Every save first reads what is stored and merges it, since another tab or window may have written
in between. A storage fault never raises: play goes on in memory, and the player gets a notice.
"""

from typing import Any

from game.core.message import Message
from game.play import progress_format as saves
from game.play.progress_format import Achievements, Record, SavedGame, Settings, board_key
from game.play.progress_slot import Faults, Slot
from game.play.storage import Storage
from game.puzzles import puzzle_of
from game.rules.board import Board

__all__ = ["Progress", "Record", "SavedGame", "Settings"]


class Progress:
    def __init__(self, storage: Storage) -> None:
        self.settings = Settings()
        self.game: SavedGame | None = None
        self._records: dict[str, Record] = {}
        self._unsaved_settings: dict[str, Any] = {}
        self._game_is_unsaved = False
        self._notices = Faults()
        self._achievements = Slot(storage, saves.ACHIEVEMENTS, self._notices)
        self._game = Slot(storage, saves.GAME, self._notices)
        self.refresh()
        self._own_game: SavedGame | None = self.game  # not one that another tab saved since

    @property
    def has_records(self) -> bool:
        return bool(self._records)

    def record(self, board: Board) -> Record | None:
        return self._records.get(board_key(board))

    def finish(self, board: Board, record: Record) -> None:
        key = board_key(board)
        self._records[key] = best_of(self._records.get(key, record), record)
        self._sync_achievements()

    def change_settings(self, settings: Settings) -> None:
        for name, old, new in zip(Settings._fields, self.settings, settings, strict=True):
            if new != old:
                self._unsaved_settings[name] = new
        self.settings = settings
        self._sync_achievements()

    def keep(self, game: SavedGame | None) -> None:
        """Save the game in progress. None ends this tab's game, but not another tab's."""
        if game is None:
            self._sync_game()
            if self.game != self._own_game:
                return
        self.game = self._own_game = game
        self._game_is_unsaved = True
        self._sync_game()

    def refresh(self) -> None:
        """Take in what another tab wrote, and write what storage lacks."""
        self._sync_achievements()
        self._sync_game()

    def take_notices(self) -> list[Message]:
        return self._notices.take()

    def _sync_achievements(self) -> None:
        stored = self._achievements.load(fallback=Achievements(self.settings, {}))
        for key, record in stored.records.items():
            self._records[key] = best_of(record, self._records.get(key, record))
        self.settings = stored.settings._replace(**self._unsaved_settings)
        if self._achievements.save(Achievements(self.settings, dict(self._records))):
            self._unsaved_settings.clear()

    def _sync_game(self) -> None:
        stored = self._game.load(fallback=self.game)
        if not self._game_is_unsaved:
            self.game = stored
        if self._game.save(self.game):
            self._game_is_unsaved = False


def best_of(old: Record, new: Record) -> Record:
    """The most stars and the best result, which may come from different games."""
    improved = new != old and puzzle_of(old.puzzle).shortfall(new.result, old.result) < 0
    return (new if improved else old)._replace(stars=max(old.stars, new.stars))
