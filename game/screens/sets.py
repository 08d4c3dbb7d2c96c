"""A set of boards: its grid, and the ways to change it, save it and share it."""

import re
from collections.abc import Sequence
from functools import lru_cache, partial

from game.boards import share
from game.boards.level import Level, Pack, plain
from game.boards.writer import write_level
from game.core.message import GameError, Words, say
from game.core.work import Work
from game.engine.grade import MOST_STARS
from game.engine.saves.packs import SavedPack
from game.screens import addresses
from game.screens.level_info import headings
from game.screens.levels import card_slots, draw_card
from game.screens.options import Options
from game.screens.screen import Screen
from game.screens.scrolling_page import ButtonList, ScrollingPage, prose
from game.screens.shell import Shell
from game.ui import theme
from game.ui.fields import text_field
from game.ui.scroll import Column
from game.ui.surface import Surface
from game.ui.widgets import Button, button, button_row

LONGEST_LINK = 32_000  # characters: an address bar shows no more
LONGEST_NAME, MOST_LISTED = 60, 40  # characters, and boards in a line of results
SETS_OFFERED = 8
FILE_ENDING = "(set).txt"  # a level file has no place for a set's name, so its own name holds that


def name_of(pack: SavedPack) -> Words:
    """Every problem's page calls its first board the same, so a pasted one goes by its puzzle."""
    if name := pack.name.removesuffix(FILE_ENDING).strip():
        return name
    kind, *others = {level.puzzle for level in pack.levels}
    return say("recent.mixed") if others else say("recent.pasted", puzzle=say(f"{kind}.name"))


def levels_of(pack: SavedPack) -> list[Level]:
    return [pack.level(index) for index in range(len(pack.levels))]


def set_screen(shell: Shell, first: str, rest: Sequence[str]) -> Work[Screen | None]:
    form, _, id = first.partition("-")
    if form == addresses.SET:
        name, levels = yield from share.decoding_set(id)
        id = yield from shell.player.packs.add(Pack(levels), name)
        shell.navigation.correct(addresses.pack(id))
    if not (pack := shell.player.packs.entries.get(id)):
        raise GameError(say("open.no_pack"))
    match rest:
        case []:
            return SetScreen(shell, id, pack)
        case [addresses.MORE]:
            return Options(shell, [], shell.navigation.beneath)
        case [addresses.WORDS]:
            return NameScreen(shell, id, pack)
    return None


def storing(shell: Shell, old: str, name: str, levels: Sequence[Level]) -> Work[None]:
    """A set's id follows from its boards, so a changed one is stored anew, and opened in place."""
    packs = shell.player.packs
    new = (yield from packs.add(Pack(tuple(levels)), name)) if levels else ""
    if old and old != new:
        packs.put(old, None)
    if new:
        shell.navigation.replace(addresses.pack(new))
        shell.navigation.top.screen = None
    else:
        shell.navigation.back()


def sets_to_add_to(shell: Shell, level: Level) -> ButtonList:
    def add(id: str, name: str, pack: SavedPack | None) -> None:
        levels = {it.board: it for it in [*(levels_of(pack) if pack else []), level]}
        shell.task.start(say("open.opening"), storing(shell, id, name, [*levels.values()]))

    packs = shell.player.packs.entries
    name = shell.catalogue.spell(say("set.usual_name", number=len(packs) + 1))
    buttons = [Button(say("set.new"), partial(add, "", name, None), "plus", look="primary")]
    for id, pack in [*reversed(packs.items())][:SETS_OFFERED]:
        words = say("set.entry", name=name_of(pack), count=len(pack.levels))
        buttons.append(Button(words, partial(add, id, pack.name, pack), "open", id=f"set-{id}"))
    return ButtonList(shell, say("set.add"), buttons, [say("set.about")])


class SetScreen(ScrollingPage):
    width = 1040

    def __init__(self, shell: Shell, id: str, pack: SavedPack) -> None:
        super().__init__(shell)
        self._id, self._pack, self._level = id, pack, lru_cache(maxsize=128)(pack.level)
        self._removing = self._link_too_long = False
        self._stars: list[int] = []

    def update(self, seconds: float) -> None:
        player = self._shell.player
        self._pack = player.packs.entries.get(self._id, self._pack)  # it may have a new name
        self._stars = [player.progress.stars(it.board) for it in self._pack.levels]
        self.title, most = name_of(self._pack), MOST_STARS * len(self._stars)
        self.subtitle = say("levels.stars", stars=sum(self._stars), most=most)

    def options(self, ui: Surface) -> list[Button]:
        return [
            Button(say("options.save"), self._save, "save"),
            Button(say("set.rename"), self._rename, "edit"),
            Button(say("set.remove"), partial(setattr, self, "_removing", True), "erase"),
        ]

    def draw_content(self, ui: Surface, column: Column) -> None:
        shell, row = self._shell, column.take(52, 8)
        if self._removing:
            done = Button(say("play.done"), partial(setattr, self, "_removing", False), "check")
            button(ui, row, done._replace(look="primary"))
            prose(ui, column, say("set.removing"), theme.GOLD)
            ui.status.append(say("set.removing"))
        else:
            link = Button(say("set.share"), self._share, "share")
            results = Button(say("set.results"), self._copy_results, "copy")
            button_row(ui, row, [link, results, shell.more_button()])
        if self._link_too_long:
            prose(ui, column, say("set.too_long"), theme.GOLD)
            button(ui, column.take(48, 8), self.options(ui)[0]._replace(look="primary"))
            ui.status.append(say("set.too_long"))
        ui.status.append(self.subtitle)
        for index, slot in card_slots(column, len(self._pack.levels)):
            level, address = self._level(index), addresses.in_pack(self._id, index)
            open = partial(shell.navigation.open, address)
            action = partial(self._remove, index) if self._removing else open
            draw_card(ui, shell, slot, index, level.board, headings(level)[0], action)

    def _rename(self) -> None:
        self._shell.navigation.open_under(addresses.WORDS)
        self._shell.navigation.top.focus = "set.name"

    def _remove(self, index: int) -> None:
        shell, levels = self._shell, levels_of(self._pack)

        def removing() -> Work[None]:
            shell.player.games.add(level := levels.pop(index), "")
            yield from storing(shell, self._id, self._pack.name, levels)
            shell.notices.tell(say("set.removed", title=headings(level)[0]))

        shell.task.start(say("open.opening"), removing())

    def _save(self) -> None:
        text = "\n".join(map(write_level, levels_of(self._pack)))
        name = re.sub(
            r"[^\w -]+", " ", self._pack.name.removesuffix(FILE_ENDING).removesuffix(".txt")
        )[:LONGEST_NAME]
        self._shell.host.save_file(" ".join([*name.split(), FILE_ENDING]), text)

    def _share(self) -> None:
        shell, levels = self._shell, map(self._pack.level, range(len(self._pack.levels)))
        code = share.encode_set(self._pack.name[:LONGEST_NAME], levels, LONGEST_LINK)
        self._link_too_long = code is None
        if code and (address := shell.host.public_address()):
            shell.copy(share.link(address, f"{addresses.SET}-{code}"), say("set.link_copied"))
        elif code:
            shell.copy(f"{addresses.SET}-{code}", say("set.code_copied"))

    def _copy_results(self) -> None:
        listed = self._stars if len(self._stars) <= MOST_LISTED else []
        each = " ".join("★" * stars + "☆" * (MOST_STARS - stars) for stars in listed)
        parts = [say("app.name"), self.title, self.subtitle, *filter(None, [each])]
        line = " · ".join(plain(self._shell.catalogue.spell(it)) for it in parts)
        self._shell.copy(line, say("set.results_copied"))


class NameScreen(ScrollingPage):
    title = say("set.rename")

    def __init__(self, shell: Shell, id: str, pack: SavedPack) -> None:
        super().__init__(shell)
        self._id, self._pack = id, pack

    def draw_content(self, ui: Surface, column: Column) -> None:
        text_field(ui, column.take(48, 8), say("set.name"), self._pack.name, self._rename)
        done = Button(say("play.done"), self._shell.navigation.back, "check", ("enter",))
        button(ui, column.take(48), done._replace(look="primary"))

    def _rename(self, name: str) -> None:
        self._pack = self._pack._replace(name=name[:LONGEST_NAME])
        self._shell.player.packs.put(self._id, self._pack)
