"""The first screen."""

from functools import partial
from math import cos, sin

from game.core.kinds import KINDS
from game.core.message import Message, say
from game.play.grade import MOST_STARS
from game.play.worker import Job
from game.screens import routes
from game.screens.backdrop import draw_kelp
from game.screens.board.creatures import draw_fish, draw_shark
from game.screens.chrome import safe_area
from game.screens.sheet import Sheet
from game.screens.shell import Shell
from game.ui import theme
from game.ui.controls import Action, Control
from game.ui.geometry import Rect
from game.ui.surface import Surface
from game.ui.widgets import Button, button, button_row, pad

SCHOOL = ((0.26, -0.2, 1), (0.36, 0.16, 3), (0.45, -0.1, 2))  # across, down, and the fish's look


class Menu:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._preloading = Job(routes.preloading())

    def draw(self, ui: Surface) -> None:
        ui.status += [say("app.name_spoken"), say("menu.tagline")]
        self._shell.worker.wait_for(self._preloading)
        draw_kelp(ui)
        area, tall = safe_area(ui), ui.bounds.height >= 700
        row, card, gap = (60, 104, 10) if tall else (48, 74, theme.GAP)
        height = 2 * row + 2 * card + (row + 4) + 4 * gap
        if ui.wide:
            hero, choices = area.centred(1120, area.height).columns([1, 1], 48 if ui.roomy else 8)
            choices = choices.centred(480, height)
        else:
            choices, hero = area.centred(480, 900).inset(6, 8).cut_bottom(height, gap)
        self._draw_hero(ui, hero)

        start, *cards, first, second = choices.rows([row + 4, *[card] * len(KINDS), row, row], gap)
        button(ui, start, self._start())
        for kind, rect in zip(KINDS, cards, strict=True):
            self._draw_card(ui, rect, kind)
        shell = self._shell
        guide = Button(say("menu.how_to_play"), partial(routes.how_to_play, shell), "help")
        errors = Button(say("menu.mistakes"), partial(routes.mistakes, shell), "bug")
        button_row(ui, first, [guide, errors])
        opener = Button(say("menu.open"), self._offer_opening, "open")
        editor = Button(say("menu.editor"), self._offer_editors, "edit")
        settings = Button(say("menu.settings"), partial(routes.settings, shell), "settings")
        button_row(ui, second, [opener, editor, settings])
        self._draw_corner(ui, area.cut_top(theme.TOUCH)[0])

    def _start(self) -> Button:
        """Continue the saved game, or else start the first level that has no star."""
        shell, saved = self._shell, self._shell.progress.game
        action: Action
        if saved:
            name, action = (
                say("menu.continue"),
                partial(routes.resume, shell, saved.level, saved.origin),
            )
        else:
            campaigns = [shell.campaign(kind) for kind in KINDS]
            campaign = next((it for it in campaigns if 0 in it.stars(shell.progress)), campaigns[0])
            stars = campaign.stars(shell.progress)
            index = min(range(len(stars)), key=stars.__getitem__, default=0)
            name = say("menu.play")
            action = partial(routes.play, shell, campaign.playlist, index)
        return Button(name, action, "play", ("enter", "space"), look="primary", id="start")

    def _draw_hero(self, ui: Surface, rect: Rect) -> None:
        size = min(rect.width / 7, 76)
        art_height = max(0, min(rect.width * 0.5, rect.height - size * 1.3 - 84))
        rect = rect.cut_top(30)[1].centred(rect.width, art_height + size * 1.3 + 50)
        art, words = rect.cut_top(art_height)
        title, tagline = words.cut_top(size * 1.3)
        ui.label(say("app.name"), title, size, font="display", align="center")
        ui.paragraph(say("menu.tagline"), tagline.inset(8, 1), 18, theme.MUTED, align="center")

        (x, y), unit = art.centre, art_height * 2
        for index, (across, down, look) in enumerate(SCHOOL):
            beat = ui.time * 1.3 + index * 2
            at = x + unit * (across - 0.08), y + art_height * (down + 0.04 * sin(beat))
            draw_fish(ui, at, unit * 0.15, look, 270 - round(6 * cos(beat)), effort=1)
        at = x - unit * 0.18, y + art_height * 0.03 * sin(ui.time)
        draw_shark(ui, "teen", at, unit * 0.44, 270 - round(3 * cos(ui.time)))

    def _draw_card(self, ui: Surface, rect: Rect, kind: str) -> None:
        stars = self._shell.campaign(kind).stars(self._shell.progress)
        pitch, earned, most = say(f"{kind}.pitch"), sum(stars), MOST_STARS * len(stars)
        action, about = (
            partial(routes.levels, self._shell, kind),
            say("menu.card", pitch=pitch, stars=earned, most=most),
        )
        rect, ink = pad(ui, Control(kind, say(f"{kind}.name"), rect, action, description=about))
        art, words = rect.inset(8).cut_left(min(rect.height - 16, rect.width / 5), 10)
        draw_shark(ui, kind, art.centre, art.width * 0.92, 315)
        top, under = words.centred(words.width, 54).rows([4, 3])
        tally, name = top.cut_right(68, 4)
        ui.label(say(f"{kind}.name"), name, 23, ink, "display")
        width = ui.label(f"{earned}/{most}", tally.inset(2, 0), 14, ink, "bold", "right")
        ui.sprite("icon-star", (tally.right - width - 14, tally.centre[1]), 16, theme.GOLD)
        ui.label(pitch, under, 16, ink)

    def _draw_corner(self, ui: Surface, strip: Rect) -> None:
        shell, on = self._shell, self._shell.settings.sound
        if ui.wide and not ui.roomy:
            strip = strip.cut_left(140)[0]
        speaker, strip = strip.cut_right(theme.TOUCH)
        other = "en" if shell.catalogue.language == "ko" else "ko"
        if other == "en" or shell.host.draws_hangul():
            switch = partial(shell.change, language=other)
            spec = Button(say(f"settings.language.{other}"), switch, look="bare", id="language")
            button(ui, strip.cut_right(84)[0], spec)
        name = say("menu.mute" if on else "menu.unmute")
        toggle = partial(shell.change, sound=not on)
        spec = Button(name, toggle, "sound" if on else "mute", look="bare", id="sound")
        button(ui, speaker, spec, labelled=False)

    def _offer_opening(self) -> None:
        host = self._shell.host
        buttons = [
            Button(say("open.choose"), host.choose_file, "open", look="primary"),
            Button(say("open.paste"), host.paste, "copy"),
        ]
        text = [say("open.anywhere"), *(say(f"{kind}.format") for kind in KINDS), say("open.forms")]
        self._offer(say("menu.open"), buttons, text)

    def _offer_editors(self) -> None:
        buttons = [
            Button(say(f"{kind}.name"), partial(routes.edit, self._shell, kind), "edit")
            for kind in KINDS
        ]
        self._offer(say("menu.editor"), buttons, [say("editor.about")])

    def _offer(self, title: Message, buttons: list[Button], text: list[Message]) -> None:
        self._shell.push(Sheet(self._shell, title, buttons, text))
