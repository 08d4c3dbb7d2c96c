"""Today's puzzles: which are done, the streak, and a result to post."""

from functools import partial

from game.core.message import say
from game.engine.grade import MOST_STARS, Grade
from game.puzzles import PUZZLES, puzzle_of
from game.screens import addresses, opening
from game.screens.scrolling_page import ScrollingPage, prose
from game.screens.shell import Shell
from game.ui import theme
from game.ui.board.creatures import draw_shark
from game.ui.controls import Control
from game.ui.geometry import Rect
from game.ui.scroll import Column
from game.ui.surface import Surface
from game.ui.widgets import Button, button, button_face, stars


def copy_result(shell: Shell, kind: str, date: str, grade: Grade) -> None:
    """`grade` is the best of that day. It gives away neither the moves nor the best result."""
    earned = "★" * grade.stars + "☆" * (MOST_STARS - grade.stars)
    parts = [say("daily.result", puzzle=say(f"{kind}.name"), date=date, stars=earned)]
    if grade.gap > 0:
        parts.append(say("daily.short", gap=puzzle_of(kind).amount(grade.gap)))
    if (streak := shell.player.progress.streak(date)) > 1:
        parts.append(say("daily.streak", count=streak))
    site = shell.host.public_address()
    link = f"\n{site}#{addresses.DAILY}" if site else ""
    shell.copy(" · ".join(map(shell.catalogue.spell, parts)) + link, say("play.result_copied"))


class Daily(ScrollingPage):
    title = say("level.daily")

    def update(self, seconds: float) -> None:
        self.subtitle = self._shell.host.today()

    def draw_content(self, ui: Surface, column: Column) -> None:
        today = self._shell.host.today()
        streak = self._shell.player.progress.streak(today)
        ui.label(streak, column.take(64), theme.FIGURE, theme.GOLD, "display", "center")
        unit = say("daily.days", count=streak)
        ui.label(unit, column.take(24, theme.SPACE), theme.BODY, theme.MUTED, align="center")
        ui.status.append(say("daily.streak", count=streak))
        for kind in PUZZLES:
            self._draw_puzzle(ui, column.take(84, theme.GAP), kind, today)
        column.take(theme.GAP)
        prose(ui, column, say("daily.about"), theme.MUTED)

    def _draw_puzzle(self, ui: Surface, rect: Rect, kind: str, today: str) -> None:
        shell, name = self._shell, say(f"{kind}.name")
        done = shell.player.progress.day(today, kind)
        state = say("daily.done" if done else "daily.to_do")
        end, card = rect.cut_right(96, theme.GAP) if done else (rect, rect)
        about = say("play.stars", count=done.stars) if done else state
        control = Control(kind, name, card, partial(opening.daily, shell, kind), description=about)
        card, ink = button_face(ui, control)
        art, words = card.inset(theme.GAP).cut_left(60, theme.GAP)
        draw_shark(ui, kind, art.centre, 56, 315)
        top, under = words.centred(words.width, 52).rows([4, 3])
        ui.label(name, top, theme.LEAD, ink, "display")
        used = ui.label(state, under, theme.BODY, ink)
        if done:
            stars(ui, (under.x + used + 36, under.centre[1]), 16, done.stars)
            copy = partial(copy_result, shell, kind, today, done)
            button(
                ui,
                end,
                Button(say("play.copy_result"), copy, "copy", id=f"copy-{kind}", about=name),
            )
