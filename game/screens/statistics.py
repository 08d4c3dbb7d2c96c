"""One page of how the player is doing."""

from game.core.message import say
from game.engine import calendar
from game.engine.grade import MOST_STARS
from game.engine.saves.progress import FIRST_TRY
from game.puzzles import PUZZLES
from game.screens.scrolling_page import ScrollingPage, heading, prose
from game.ui import theme
from game.ui.scroll import Column
from game.ui.surface import Surface
from game.ui.widgets import figure_row

WEEKS = 6


class Statistics(ScrollingPage):
    title = say("statistics.title")

    def draw_content(self, ui: Surface, column: Column) -> None:
        shell, progress = self._shell, self._shell.player.progress
        earned = [stars for kind in PUZZLES for stars in shell.stars(kind)]
        played = progress.days_played
        for row in (
            {
                "statistics.stars": f"{sum(earned)}/{MOST_STARS * len(earned)}",
                "statistics.perfect": f"{earned.count(MOST_STARS)}/{len(earned)}",
                "statistics.finished": progress.record_count,
            },
            {
                "statistics.days": len(played),
                "daily.best": calendar.best_streak(played),
                "statistics.rush": progress.run.best if progress.run else 0,
            },
        ):
            figures = [(say(key), str(value)) for key, value in row.items()]
            figure_row(ui, column.take(60, theme.SPACE), figures)
            ui.status += [say("stage.figure", label=name, value=value) for name, value in figures]
        heading(ui, column, say("statistics.weeks"))
        prose(ui, column, say("statistics.weeks_about"), theme.MUTED)
        self._draw_weeks(ui, column)

    def _draw_weeks(self, ui: Surface, column: Column) -> None:
        today = self._shell.host.today()
        for age, slot in enumerate(reversed(column.take(200).columns(WEEKS, theme.GAP))):
            monday = calendar.shifted(today, -calendar.weekday(today) - 7 * age)
            name, room = slot.cut_bottom(24)
            ui.label(monday[5:], name, theme.SMALL, theme.MUTED, align="center")
            ui.box(room, 8, theme.PANEL)
            if marks := self._marks(monday):
                percent = round(100 * marks.count(FIRST_TRY) / len(marks))
                bar, above = room.inset(4).cut_bottom((room.height - 32) * percent / 100)
                ui.box(bar, 6, theme.MINT)
                ui.label(
                    f"{percent}%", above.cut_bottom(24)[0], theme.SMALL, font="bold", align="center"
                )
                ui.reading.append(say("statistics.week", date=monday, percent=percent))

    def _marks(self, monday: str) -> str:
        days = [calendar.shifted(monday, count) for count in range(7)]
        results = (self._shell.player.progress.day(day, kind) for day in days for kind in PUZZLES)
        return "".join(result.marks for result in results if result)
