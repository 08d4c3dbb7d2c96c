"""The end of a game: the verdict, and a celebration in proportion."""

from game.core.message import Message, say
from game.engine.grade import MOST_STARS, Grade
from game.engine.puzzle import Puzzle
from game.engine.session import Session
from game.rules.board import Board
from game.ui import theme
from game.ui.board.creatures import colour_of
from game.ui.geometry import Rect, around
from game.ui.motion import ahead, between, ease_out, scatter, swell
from game.ui.ops import Point
from game.ui.surface import Surface

SECONDS = 2.6
SOUNDS = ("end", "end", "win", "perfect")  # by stars
CONFETTI = (0, 0, 16, 36)


def verdict(session: Session, grade: Grade) -> Message:
    puzzle, par = session.puzzle, session.coach.par.result
    result, gap = (
        puzzle.amount(puzzle.result(session.position.state)),
        puzzle.amount(abs(grade.gap)),
    )
    proven = bool(par and par.proven)
    if grade.given:
        return say("play.given", result=result)
    if grade.gap < 0:
        return say("play.beat_found", result=result, gap=gap)
    if grade.gap == 0:
        return say("play.optimal" if proven else "play.matched_found", result=result)
    return say("play.short" if proven else "play.short_of_found", result=result, gap=gap)


def daily_result(puzzle: Puzzle[Board], date: str, grade: Grade) -> Message:
    """Something to post that gives away neither the moves nor the best result."""
    stars = "★" * grade.stars + "☆" * (MOST_STARS - grade.stars)
    key = "play.daily_short" if grade.gap > 0 else "play.daily_result"
    name, gap = say(f"{puzzle.kind}.name"), puzzle.amount(grade.gap)
    return say(key, puzzle=name, date=date, stars=stars, gap=gap)


class ResultCard:
    """A card of stars, in the half of the board that the shark is not in."""

    def __init__(self, grade: Grade) -> None:
        self.grade, self.sound = grade, SOUNDS[grade.stars]
        self._age, self._shown = 0.0, True

    def toggle(self) -> None:
        """Put it away to see the board under it, or bring it back."""
        self._shown = not self._shown

    def update(self, seconds: float, reduced_motion: bool) -> None:
        before, self._age = self._age, max(self._age + seconds, SECONDS * reduced_motion)
        if self.grade.gap > 0 and before < SECONDS <= self._age and not reduced_motion:
            self._shown = False  # what went wrong on the board matters more

    def draw(self, ui: Surface, board: Rect, shark: Point) -> None:
        ui.moving |= self._age < SECONDS
        if not self._shown:
            return
        size, rise = min(64, board.width / 7.5), ease_out(between(self._age, 0, 0.3))
        half = board.rows(2)[shark[1] < board.centre[1]]
        card = around(half.centre, size * 5.2, size * 2.3).moved(0, 16 * (1 - rise))
        self._draw_confetti(ui, card.centre, size)
        ui.box(card, 18, "#08263ff2")
        ui.box(card, 18, theme.GOLD if self.grade.gap <= 0 else theme.FAINT, stroke=2)
        row, words = card.inset(10, size * 0.14).rows([3, 2])
        self._draw_stars(ui, row.centre, size)
        cheer = say("play.cheer_given" if self.grade.given else f"play.cheer.{self.grade.stars}")
        ui.label(cheer, words, size * 0.44, font="display", align="center")

    def _draw_confetti(self, ui: Surface, centre: Point, size: float) -> None:
        burst = between(self._age, 0.3, SECONDS)
        for index in range(CONFETTI[self.grade.stars] if 0 < burst < 1 else 0):
            reach = size * (1.7 + 2.2 * scatter(index, 2)) * ease_out(burst)
            x, y = ahead(centre, 360 * scatter(index), reach)
            at, fading = (x, y + 50 * burst**2), 1 - burst**3
            ui.sprite("icon-star", at, size * 0.3, colour_of(index), 40 * index, alpha=fading)

    def _draw_stars(self, ui: Surface, centre: Point, size: float) -> None:
        for index in range(MOST_STARS):
            at = centre[0] + (index - 1) * size * 1.1, centre[1]
            ui.sprite("icon-star-empty", at, size, theme.FAINT)
            if index < self.grade.stars:
                pop = between(self._age, 0.2 + 0.25 * index, 0.6 + 0.25 * index)
                ui.sprite("icon-star", at, size, theme.GOLD, zoom=ease_out(pop) + 0.3 * swell(pop))
