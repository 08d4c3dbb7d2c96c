"""The daily puzzles: one day's three, and the calendar of all the days so far."""

from functools import partial

from game.core.message import Message, say
from game.engine import calendar
from game.engine.grade import MOST_STARS
from game.engine.saves.progress import COSTLY, FIRST_TRY, LATER_TRY
from game.puzzles import PUZZLES
from game.screens import opening
from game.screens.scrolling_page import ScrollingPage, prose
from game.screens.sharing import copy_day
from game.screens.shell import Shell
from game.ui import theme
from game.ui.board.creatures import draw_shark
from game.ui.controls import Control
from game.ui.geometry import Rect, around
from game.ui.scroll import Column
from game.ui.surface import Surface
from game.ui.widgets import Button, button, button_face, figure_row, stars

MARK_COLOURS = {FIRST_TRY: theme.MINT, LATER_TRY: theme.GOLD, COSTLY: theme.CORAL}


def numbered(day: str) -> Message:
    level = say(f"level.{calendar.difficulty(day)}")
    return say("daily.numbered", number=calendar.number(day), date=day, level=level)


class Day(ScrollingPage):
    title = say("level.daily")

    def __init__(self, shell: Shell, day: str) -> None:
        super().__init__(shell)
        self._day, self.subtitle = day, numbered(day)

    def draw_content(self, ui: Surface, column: Column) -> None:
        today = self._shell.host.today()
        if self._day <= today:
            self._draw_puzzles(ui, column)
        if self._day != today:
            words = say("daily.past" if self._day < today else "daily.future")
            prose(ui, column, words, theme.MUTED)
            ui.status.append(words)

    def _draw_puzzles(self, ui: Surface, column: Column) -> None:
        shell = self._shell
        for kind in PUZZLES:
            self._draw_puzzle(ui, column.take(64, theme.GAP), kind)
        if any(shell.player.progress.day(self._day, kind) for kind in PUZZLES):
            copy = partial(copy_day, shell, self._day)
            spec = Button(say("play.copy_result"), copy, "share", ("c",), look="primary")
            button(ui, column.take(48, theme.GAP), spec)

    def _draw_puzzle(self, ui: Surface, rect: Rect, kind: str) -> None:
        shell, name = self._shell, say(f"{kind}.name")
        done = shell.player.progress.day(self._day, kind)
        about = say("play.stars", count=done.stars) if done else say("daily.unplayed")
        play = partial(opening.daily, shell, kind, self._day)
        card, ink = button_face(ui, Control(kind, name, rect, play, description=about))
        art, words = card.inset(theme.GAP).cut_left(48, theme.GAP)
        draw_shark(ui, kind, art.centre, 46, 315)
        end, words = words.cut_right(72)
        stars(ui, end.centre, 20, done.stars if done else 0)
        top, under = words.rows([3, 2])
        ui.label(name, top, theme.LEAD, ink, "display")
        if not done:
            ui.label(about, under, theme.SMALL, ink)
            return
        pitch = min(17, under.width / max(1, len(done.marks)))
        for index, mark in enumerate(done.marks):
            at = under.x + pitch * (index + 0.5), under.centre[1]
            ui.box(around(at, pitch - 3), 3, MARK_COLOURS[mark], stroke=2 * (mark == COSTLY))


class Daily(Day):
    """Today, over the calendar."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, shell.host.today())
        self._month = calendar.month_of(self._day)

    def update(self, seconds: float) -> None:
        if (today := self._shell.host.today()) != self._day:
            self._day, self.subtitle, self._month = today, numbered(today), calendar.month_of(today)

    def draw_content(self, ui: Surface, column: Column) -> None:
        played = self._shell.player.progress.days_played
        streak, best = calendar.streak(played, self._day), calendar.best_streak(played)
        minutes, seconds = divmod(int(self._shell.host.seconds_to_midnight()), 60)
        clock = f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
        streaks = (say("daily.now"), streak), (say("daily.best"), best)
        figure_row(ui, column.take(60, theme.GAP), [*streaks, (say("daily.next"), clock)])
        ui.status += [say("daily.streak", count=streak), say("daily.best_streak", count=best)]
        ui.reading.append(say("daily.wait", hours=minutes // 60, minutes=minutes % 60))
        ui.ticking = True
        self._draw_puzzles(ui, column)
        self._draw_month(ui, column)
        prose(ui, column, say("daily.about"), theme.MUTED)

    def _draw_month(self, ui: Surface, column: Column) -> None:
        first, last = self._month[0], self._month[-1]
        before, row = column.take(theme.TOUCH).cut_left(theme.TOUCH)
        after, row = row.cut_right(theme.TOUCH)
        for rect, key, icon, day, there in (
            (
                before,
                "daily.earlier",
                "back",
                calendar.shifted(first, -1),
                first > calendar.FIRST_DAY,
            ),
            (after, "daily.later", "next", calendar.shifted(last, 1), last < self._day),
        ):
            turn = partial(setattr, self, "_month", calendar.month_of(day))
            button(ui, rect, Button(say(key), turn, icon, enabled=there, look="bare"), False)
        month = ui.spell(say("daily.months")).split()[int(first[5:7]) - 1]
        title = say("daily.month", month=month, year=first[:4])
        ui.label(title, row, theme.LEAD, font="display", align="center")
        names = ui.spell(say("daily.weekdays")).split()
        for name, slot in zip(names, column.take(22).columns(7, 3), strict=True):
            ui.label(name, slot, theme.SMALL, theme.MUTED, align="center")
        for day in self._month:
            if day == first or not calendar.weekday(day):
                week = column.take(48, 3).columns(7, 3)
            self._draw_day(ui, week[calendar.weekday(day)], day)
        column.take(theme.GAP)

    def _draw_day(self, ui: Surface, rect: Rect, day: str) -> None:
        shell, progress = self._shell, self._shell.player.progress
        if not calendar.FIRST_DAY <= day <= self._day:
            ui.label(int(day[8:]), rect, theme.BODY, theme.INK_DISABLED, align="center")
            return
        results = [result for kind in PUZZLES if (result := progress.day(day, kind))]
        earned, on_time = sum(it.stars for it in results), day in progress.days_played
        about = say("levels.stars", stars=earned, most=MOST_STARS * len(PUZZLES))
        open = partial(shell.navigation.open_under, day)
        rect, ink = button_face(ui, Control(f"day-{day}", day, rect, open, description=about))
        if on_time or day == self._day:
            ui.box(rect, theme.RADIUS, theme.MINT if on_time else theme.GOLD, stroke=2)
        top, under = rect.inset(4).rows([4, 3]) if results else (rect, None)
        ui.label(int(day[8:]), top, theme.BODY, ink, "bold", "center")
        if under:
            x, y = under.centre
            ui.sprite("icon-star", (x - 6, y), 14, theme.GOLD)
            ui.text(str(earned), (x + 7, y), theme.SMALL, theme.GOLD)
