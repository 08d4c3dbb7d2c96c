"""One puzzle's campaign by chapter, with its daily puzzle and new ones."""

from functools import partial

from game.core.message import say
from game.generators import DIFFICULTIES
from game.play.grade import MOST_STARS
from game.screens import routes
from game.screens.board.grid import fitted
from game.screens.board.view import kit_of
from game.screens.chrome import heading, page
from game.screens.sheet import Sheet
from game.screens.shell import Shell
from game.ui import theme
from game.ui.controls import Control
from game.ui.geometry import Rect
from game.ui.scroll import Column, Scroll
from game.ui.surface import Surface
from game.ui.widgets import Button, button_row, pad, stars


class Levels:
    def __init__(self, shell: Shell, kind: str) -> None:
        self._shell, self._kind = shell, kind
        self._campaign = shell.campaign(kind)
        self._view = kit_of(kind).view
        self._scroll = Scroll()

    def draw(self, ui: Surface) -> None:
        shell, earned = self._shell, self._campaign.stars(self._shell.progress)
        tally = say("levels.stars", stars=sum(earned), most=MOST_STARS * len(earned))
        with page(ui, shell, self._scroll, say(f"{self._kind}.name"), tally, width=1040) as column:
            daily = Button(
                say("level.daily"), partial(routes.daily, shell, self._kind), "daily", ("d",)
            )
            new = Button(say("level.new"), self._offer_difficulties, "dice", ("n",))
            button_row(ui, column.take(52, 8), [daily, new])

            across = 6 if column.width >= 600 else 3
            for chapter, indices in self._campaign.chapters.items():
                heading(ui, column, say(f"chapter.{self._kind}.{chapter}"))
                for start in range(0, len(indices), across):
                    slots = column.take(column.width / across + 40, 8).columns(across, 8)
                    for index, slot in zip(indices[start:], slots, strict=False):
                        self._draw_card(ui, column, slot, index)

    def _draw_card(self, ui: Surface, column: Column, rect: Rect, index: int) -> None:
        entry, kind = self._campaign.entries[index], self._kind
        record = self._shell.progress.record(entry.level.board)
        about = say("play.stars", count=record.stars if record else 0)
        if record:
            about = say(
                "levels.record", stars=about, amount=say(f"{kind}.amount", count=record.result)
            )
        name = say("levels.card", number=index + 1, title=entry.title)
        action = partial(routes.play, self._shell, self._campaign.playlist, index)
        control = Control(f"level-{index}", name, rect, action, description=about)
        if not column.shows(rect):
            ui.controls.add(control)
            return
        rect, ink = pad(ui, control)
        picture, words = rect.inset(7).cut_top(rect.width - 14)
        title, row = words.cut_top(31)

        def thumbnail(local: Rect) -> None:
            ui.box(local, 8, theme.SOLID_PANEL)
            grid = fitted(local.inset(3), entry.level.board.side)
            for cell in range(grid.side**2):
                grid.fill(ui, cell, theme.CELL)
            self._view.draw_thumbnail(ui, grid, entry.level.board)

        ui.layer(entry.level.board, picture, thumbnail)
        numbered = say("levels.numbered", number=index + 1, title=entry.title)
        ui.paragraph(numbered, title, 15, ink, "bold", "center", middle=True)
        if record:
            row, best = row.cut_left(54)
            ui.label(say(f"{kind}.brief", count=record.result), best, 13, ink, align="right")
        stars(ui, row.centre, 16, record.stars if record else 0)

    def _offer_difficulties(self) -> None:
        buttons = []
        for key, name in enumerate(DIFFICULTIES, start=1):
            generate = partial(routes.generate, self._shell, self._kind, name)
            buttons.append(Button(say(f"level.{name}"), generate, "dice", (str(key),)))
        about = say(f"{self._kind}.generated")
        self._shell.push(Sheet(self._shell, say("level.new"), buttons, [about]))
