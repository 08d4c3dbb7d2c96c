"""One puzzle's campaign by chapter, with its daily puzzle and new ones."""

from functools import partial

from game.core.message import say
from game.engine.generator import DIFFICULTIES
from game.engine.grade import MOST_STARS
from game.puzzles import PUZZLES
from game.screens import addresses, opening
from game.screens.scrolling_page import ButtonList, ScrollingPage, heading
from game.screens.shell import Shell
from game.ui import theme
from game.ui.controls import Control
from game.ui.geometry import Rect
from game.ui.scroll import Column
from game.ui.surface import Surface
from game.ui.widgets import Button, button_face, button_row, stars


class Levels(ScrollingPage):
    width = 1040

    def __init__(self, shell: Shell, kind: str) -> None:
        super().__init__(shell)
        self.title = say(f"{kind}.name")
        self._kind = kind
        self._campaign = shell.campaigns[kind]
        self._view = PUZZLES[kind].view

    def update(self, seconds: float) -> None:
        earned = self._shell.stars(self._kind)
        self.subtitle = say("levels.stars", stars=sum(earned), most=MOST_STARS * len(earned))

    def draw_content(self, ui: Surface, column: Column) -> None:
        shell = self._shell
        daily = Button(
            say("level.daily"), partial(opening.daily, shell, self._kind), "daily", ("d",)
        )
        new = shell.link_under(say("level.new"), addresses.NEW, "dice", "n")
        button_row(ui, column.take(52, 8), [daily, new])

        across = 6 if column.width >= 600 else 3
        for chapter, indices in self._campaign.chapters.items():
            heading(ui, column, say(f"chapter.{self._kind}.{chapter}"))
            for start in range(0, len(indices), across):
                slots = column.take(column.width / across + 40, 8).columns(across, 8)
                for index, slot in zip(indices[start:], slots, strict=False):
                    self._draw_card(ui, column, slot, index)

    def _draw_card(self, ui: Surface, column: Column, rect: Rect, index: int) -> None:
        board, kind = self._campaign.levels[index].board, self._kind
        title, _ = self._campaign.words(index)
        record = self._shell.player.progress.record(board)
        about = say("play.stars", count=record.stars if record else 0)
        if record:
            about = say(
                "levels.record", stars=about, amount=say(f"{kind}.amount", count=record.result)
            )
        saved = self._shell.player.games.get(board)
        if begun := bool(saved and saved.play.place and not saved.play.finished):
            about = say("levels.begun_with", about=about)
        name = say("levels.card", number=index + 1, title=title)
        action = partial(opening.play_level, self._shell, kind, index)
        control = Control(f"level-{index}", name, rect, action, description=about)
        if not column.shows(rect):
            ui.controls.add(control)
            return
        rect, ink = button_face(ui, control)
        picture, words = rect.inset(7).cut_top(rect.width - 14)
        label, row = words.cut_top(31)

        self._view.draw_card(ui, picture, board)
        if begun:
            width = ui.width_of(say("levels.begun"), theme.SMALL, "bold") + theme.SPACE
            tag = picture.inset(4).cut_bottom(22)[0].centred(width, 22)
            ui.box(tag, 11, theme.GOLD)
            ui.label(
                say("levels.begun"), tag.inset(4, 0), theme.SMALL, theme.DARK, "bold", "center"
            )
        numbered = say("levels.numbered", number=index + 1, title=title)
        ui.paragraph(numbered, label, theme.SMALL, ink, "bold", "center", middle=True)
        if record:
            row, best = row.cut_left(54)
            ui.label(
                say(f"{kind}.brief", count=record.result), best, theme.SMALL, ink, align="right"
            )
        stars(ui, row.centre, 16, record.stars if record else 0)


def difficulties(shell: Shell, kind: str) -> ButtonList:
    buttons = []
    for key, name in enumerate(DIFFICULTIES, start=1):
        generate = partial(opening.generate, shell, kind, name)
        buttons.append(Button(say(f"level.{name}"), generate, "dice", (str(key),)))
    return ButtonList(shell, say("level.new"), buttons, [say(f"{kind}.generated")])
