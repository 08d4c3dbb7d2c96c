"""The boards from outside the campaign that have been opened, newest first."""

from collections.abc import Collection
from functools import cache, partial
from typing import NamedTuple

from game.boards.level import Level
from game.core.message import GameError, Words, say
from game.engine.deferred import key_of
from game.engine.saves.games import FILE, LEVEL, PACK, Origin, SavedGame
from game.engine.saves.packs import SavedPack
from game.puzzles import view_of
from game.screens import addresses, level_info
from game.screens.level_info import headings
from game.screens.scrolling_page import RemoveButtons, ScrollingPage, heading, prose
from game.screens.sets import name_of
from game.screens.shell import Shell
from game.ui import theme
from game.ui.controls import Action, Control
from game.ui.geometry import Rect
from game.ui.scroll import Column
from game.ui.surface import Surface
from game.ui.widgets import button_face

ROW = 64


class RecentRow(NamedTuple):
    level: Level
    title: Words
    about: Words
    open: Action
    remove: Action


class Recent(ScrollingPage):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.title = say("recent.title")
        campaigns = shell.campaigns.values()
        self._levels = {key_of(level.board): level for it in campaigns for level in it.levels}
        self._row = cache(self._row_of)  # each is made as it comes into sight
        self._ids: dict[str, str] = {}  # of the rows' controls, which a removal must not shift
        self._removing = RemoveButtons()

    def update(self, seconds: float) -> None:
        player = self._shell.player
        self._games = {
            key: saved
            for key, saved in player.games.newest_first()
            if key not in self._levels or self._is_retitled(key, saved)
        }
        self._packs = dict(reversed(player.packs.entries.items()))
        for key in *self._packs, *self._games:
            self._ids.setdefault(key, f"recent-{len(self._ids)}")

    def draw_content(self, ui: Surface, column: Column) -> None:
        packs, games = self._packs, self._games
        prose(ui, column, say("recent.about" if games or packs else "recent.none"), theme.MUTED)
        self._draw_group(ui, column, say("recent.packs"), packs)
        self._draw_group(ui, column, say("recent.boards"), games)

    def _is_retitled(self, key: str, saved: SavedGame) -> bool:
        own = self._levels[key]
        return saved.title not in ("", own.title) or saved.note not in ("", own.note)

    def _draw_group(self, ui: Surface, column: Column, name: Words, keys: Collection[str]) -> None:
        if keys:
            heading(ui, column, name)
        for key in keys:
            rect = column.take(ROW, theme.GAP)
            # Those just out of sight are there too, for the keyboard to move on to.
            if column.shows(rect.inset(0, -2 * ROW)) and (row := self._row(key)):
                self._draw_row(ui, rect, self._ids[key], row)

    def _row_of(self, key: str) -> RecentRow | None:
        shell, saved = self._shell, self._packs.get(key) or self._games[key]
        try:
            level = saved.level(0) if isinstance(saved, SavedPack) else saved.level(key)
        except GameError:  # somebody has edited the save
            return None
        if isinstance(saved, SavedPack):
            return self._pack_row(key, saved, level)
        title, subtitle = headings(level, Origin.read(saved.origin))
        state = "finished" if saved.play.finished else "begun" if saved.play.moves else "new"
        about = say(f"recent.{state}", subtitle=subtitle)
        info = level_info.of_level(shell, level, Origin.read(saved.origin))
        remove = partial(shell.player.remove_game, level.board)
        if key in self._levels:  # its moves are those of a level too, so only its words can go
            remove = partial(shell.player.games.add, Level(level.board), LEVEL)
        address = Origin.read(saved.origin).detail_if(PACK) or info.address
        return RecentRow(level, title, about, partial(shell.navigation.open, address), remove)

    def _pack_row(self, id: str, pack: SavedPack, first: Level) -> RecentRow:
        """Those of one name are numbered, from the oldest."""
        shell, name = self._shell, name_of(pack)
        namesakes = [key for key, it in shell.player.packs.entries.items() if name_of(it) == name]
        if number := namesakes.index(id):
            name = say("recent.again", name=name, number=number + 1)
        about = say("recent.count", count=len(pack.levels), first=headings(first, Origin(FILE))[0])
        open = partial(shell.navigation.open, addresses.pack(id))
        return RecentRow(first, name, about, open, partial(shell.player.packs.put, id, None))

    def _draw_row(self, ui: Surface, rect: Rect, id: str, row: RecentRow) -> None:
        end, rect = self._removing.cut(rect, id)
        rect, ink = button_face(ui, Control(id, row.title, rect, row.open, description=row.about))
        picture, words = rect.inset(6).cut_left(ROW - 12, 10)
        view_of(row.level.board.kind).draw_card(ui, picture, row.level.board)
        title, about = words.inset(0, 3).rows([4, 3])
        ui.label(row.title, title, theme.BODY, ink, "bold")
        ui.label(row.about, about, theme.SMALL, ink)
        self._removing.draw(ui, end, id, row.title, row.remove)
