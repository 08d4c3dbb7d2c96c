"""The first screen."""

from collections.abc import Callable
from functools import partial
from math import cos, sin
from typing import TYPE_CHECKING

from game.core.message import Message, say
from game.engine.grade import MOST_STARS
from game.engine.saves.games import SavedGame
from game.puzzles import PUZZLES
from game.screens import addresses
from game.screens.chrome import draw_kelp, safe_area
from game.screens.screen import Screen
from game.screens.scrolling_page import ButtonList
from game.screens.shell import Shell
from game.ui import theme
from game.ui.board.creatures import draw_fish, draw_shark
from game.ui.controls import Control
from game.ui.geometry import Rect
from game.ui.surface import Surface
from game.ui.widgets import Button, as_control, button, button_face

if TYPE_CHECKING:
    from game.screens.level_info import LevelInfo

SCHOOL = ((0.26, -0.2, 1), (0.36, 0.16, 3), (0.45, -0.1, 2))  # across, down, and the fish's look


class Menu(Screen):
    def __init__(
        self,
        shell: Shell,
        listing_of: Callable[[str, SavedGame], "LevelInfo | None"],
        play_level: Callable[[str, int], None],
    ) -> None:
        self._shell, self._listing_of, self._play_level = shell, listing_of, play_level
        self._saved: tuple[str, SavedGame] | None = None
        self._unfinished: LevelInfo | None = None

    def update(self, seconds: float) -> None:
        if (saved := self._shell.player.games.unfinished()) != self._saved:
            self._saved, self._unfinished = saved, saved and self._listing_of(*saved)

    def draw(self, ui: Surface) -> None:
        ui.status += [say("app.name_spoken"), say("menu.tagline")]
        draw_kelp(ui)
        area, tall = safe_area(ui), ui.bounds.height >= 700
        row, card = (56, 88) if tall else (48, 64)
        heights = [row + 8, *[card] * len(PUZZLES), row + 8, row + 8]
        height = sum(heights) + theme.GAP * (len(heights) - 1)
        if ui.wide:
            hero, choices = area.centred(1120, area.height).columns(
                2, 2 * theme.MARGIN if ui.roomy else theme.GAP
            )
            choices = choices.centred(480, height)
        else:
            choices, hero = area.centred(480, 900).inset(theme.GAP).cut_bottom(height, theme.GAP)
        if choices.height < height:  # a phone on its side
            heights = [1] * len(heights)
        start, *cards, modes, rest = choices.rows(heights, theme.GAP if tall else 6)
        self._draw_hero(ui, hero)
        self._draw_start(ui, start)
        for kind, rect in zip(PUZZLES, cards, strict=True):
            self._draw_card(ui, rect, kind)
        (daily, rush), (learn, more) = modes.columns(2, theme.GAP), rest.columns(2, theme.GAP)
        self._draw_daily(ui, daily)
        run = self._shell.player.progress.run
        best = say("rush.best", count=run.best) if run and run.best else say("rush.pitch")
        self._draw_tile(ui, rush, addresses.RUSH, say("rush.title"), best, "rush", "r")
        self._draw_tile(
            ui, learn, addresses.LEARN, say("learn.title"), say("learn.pitch"), "code", "l"
        )
        self._draw_tile(ui, more, addresses.MORE, say("stage.more"), say("menu.rest"), "more")

    def _draw_start(self, ui: Surface, rect: Rect) -> None:
        spec = Button(
            say("menu.play"), self._play, "play", ("enter", "space"), look="primary", id="start"
        )
        if not (info := self._unfinished):
            button(ui, rect, spec)
            return
        resume = partial(self._shell.navigation.open, info.address)
        name = say("menu.continue", title=info.title)
        spec = spec._replace(name=name, action=resume, about=info.subtitle)
        rect, ink = button_face(ui, as_control(rect, spec), "primary")
        icon, words = rect.inset(theme.SPACE, 0).cut_left(24, theme.SPACE)
        ui.sprite("icon-play", icon.centre, 24, ink)
        top, under = words.centred(words.width, 42).rows([3, 2])
        ui.label(name, top, theme.BODY, ink, "bold")
        ui.label(info.subtitle, under, theme.SMALL, ink)

    def _draw_daily(self, ui: Surface, rect: Rect) -> None:
        progress, today = self._shell.player.progress, self._shell.host.today()
        done, streak = sum(bool(progress.day(today, it)) for it in PUZZLES), progress.streak(today)
        key = "daily.done" if done == len(PUZZLES) else "daily.some" if done else "daily.to_do"
        state = say(key, done=done, count=len(PUZZLES))
        about = say("daily.with_streak", state=state, count=streak) if streak else state
        icon = "check" if done == len(PUZZLES) else "daily"
        self._draw_tile(ui, rect, addresses.DAILY, say("level.daily"), about, icon, "d")

    def _draw_tile(
        self,
        ui: Surface,
        rect: Rect,
        address: str,
        name: Message,
        about: Message,
        icon: str,
        *keys: str,
    ) -> None:
        open = partial(self._shell.navigation.open, address)
        rect, ink = button_face(ui, Control(address, name, rect, open, keys, description=about))
        top, under = rect.centred(rect.width - 20, 42).rows([3, 2])
        picture, title = top.cut_left(22, 6)
        ui.sprite(f"icon-{icon}", picture.centre, 22, ink)
        ui.label(name, title, theme.BODY, ink, "bold")
        ui.label(about, under, theme.SMALL, theme.GOLD)

    def _play(self) -> None:
        kind = min(PUZZLES, key=lambda kind: min(self._shell.stars(kind)))
        self._play_level(kind, self._shell.next_level(kind) or 0)

    def _draw_hero(self, ui: Surface, rect: Rect) -> None:
        size = min(rect.width / 7, 76)
        below = size * 1.3 + ui.height_of(say("menu.tagline"), rect.width - 16, theme.BODY) + 4
        art_height = max(0, min(rect.width * 0.5, rect.height - below - 34))
        rect = rect.cut_top(30)[1].centred(rect.width, art_height + below)
        art, words = rect.cut_top(art_height)
        title, tagline = words.cut_top(size * 1.3)
        ui.label(say("app.name"), title, size, font="display", align="center")
        ui.paragraph(
            say("menu.tagline"), tagline.inset(8, 1), theme.BODY, theme.MUTED, align="center"
        )

        (x, y), unit = art.centre, art_height * 2
        for index, (across, down, look) in enumerate(SCHOOL):
            beat = ui.time * 1.3 + index * 2
            at = x + unit * (across - 0.08), y + art_height * (down + 0.04 * sin(beat))
            draw_fish(ui, at, unit * 0.15, look, 270 - round(6 * cos(beat)), effort=1)
        at = x - unit * 0.18, y + art_height * 0.03 * sin(ui.time)
        draw_shark(ui, next(iter(PUZZLES)), at, unit * 0.44, 270 - round(3 * cos(ui.time)))

    def _draw_card(self, ui: Surface, rect: Rect, kind: str) -> None:
        stars = self._shell.stars(kind)
        pitch, earned, most = say(f"{kind}.pitch"), sum(stars), MOST_STARS * len(stars)
        action = partial(self._shell.navigation.open, kind)
        about = say("menu.card", pitch=pitch, stars=earned, most=most)
        rect, ink = button_face(
            ui, Control(kind, say(f"{kind}.name"), rect, action, description=about)
        )
        art, words = rect.inset(8).cut_left(min(rect.height - 16, rect.width / 5), 10)
        draw_shark(ui, kind, art.centre, art.width * 0.92, 315)
        top, under = words.centred(words.width, 50).rows([4, 3])
        tally, name = top.cut_right(68, 4)
        ui.label(say(f"{kind}.name"), name, theme.LEAD, ink, "display")
        width = ui.label(f"{earned}/{most}", tally.inset(2, 0), theme.SMALL, ink, "bold", "right")
        ui.sprite("icon-star", (tally.right - width - 14, tally.centre[1]), 16, theme.GOLD)
        ui.label(pitch, under, theme.BODY, ink)


def the_rest(shell: Shell) -> ButtonList:
    buttons = [
        shell.link(say("menu.how_to_play"), addresses.HELP, "help"),
        shell.link(say("statistics.title"), addresses.STATISTICS, "chart"),
        shell.link(say("menu.open"), addresses.OPEN, "open"),
        shell.link(say("menu.editor"), addresses.EDITOR, "edit"),
        shell.link(say("menu.settings"), addresses.SETTINGS, "settings"),
    ]
    # In its own language, for somebody who cannot read the rest.
    other = "en" if shell.catalogue.language == "ko" else "ko"
    if other == "en" or shell.host.draws_hangul():
        switch = partial(shell.navigation.back_and, partial(shell.change, "language", other))
        buttons.append(Button(say(f"settings.language.{other}"), switch, "globe", id="language"))
    return ButtonList(shell, say("stage.more"), buttons)


def ways_to_open(shell: Shell) -> ButtonList:
    buttons = [
        Button(say("open.choose"), shell.host.choose_file, "open", look="primary"),
        Button(say("open.paste"), shell.host.paste, "copy"),
        shell.link(say("recent.title"), addresses.RECENT, "restart"),
    ]
    text = [say("open.anywhere"), *(say(f"{kind}.format") for kind in PUZZLES), say("open.forms")]
    return ButtonList(shell, say("menu.open"), buttons, text)


def editor_choice(shell: Shell) -> ButtonList:
    buttons = [shell.link_under(say(f"{kind}.name"), kind, "edit") for kind in PUZZLES]
    return ButtonList(shell, say("menu.editor"), buttons, [say("editor.about")])
