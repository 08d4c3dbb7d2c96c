"""The end of a game: stars that land one by one, and a celebration in proportion."""

from collections.abc import Iterator

from game.core.message import Message, say
from game.engine.grade import MOST_STARS, Grade
from game.engine.session import Session
from game.screens.shell import Shell
from game.ui import theme
from game.ui.board.creatures import colour_of
from game.ui.geometry import Rect, around
from game.ui.motion import ahead, between, ease_out, scatter, swell
from game.ui.ops import Point
from game.ui.surface import Surface

FIRST_STAR, NEXT_STAR, FALL = 0.55, 0.4, 0.25  # seconds: when each lands, and how long it falls
SECONDS = 4
FANFARES = ("end", "end", "win", "perfect")  # by stars
CONFETTI = (0, 0, 20, 44)


def facts(session: Session, raced: bool) -> Iterator[Message]:
    """How the game was played, and who won the race with the rule."""
    puzzle, answer, used = session.puzzle, session.coach.answer.result, session.take_backs_used
    if not (session.finish and session.grade) or session.grade.given or session.grade.lost:
        return
    if used:
        yield say("play.take_backs", count=used)
    elif session.grade.gap <= 0:  # after a loss it would read as a ban
        yield say("play.no_take_backs")
    if raced and answer == puzzle.loss is not None:
        yield say("play.race_unfinished")
    elif raced and answer is not None:
        behind = puzzle.shortfall(session.finish.result, answer)
        key = "play.race_lost" if behind > 0 else "play.race_won" if behind else "play.race_tied"
        yield say(key, gap=puzzle.amount(abs(behind)))


class ResultCard:
    def __init__(self, shell: Shell, session: Session, grade: Grade, raced: bool) -> None:
        self._shell, self.grade, self._facts = shell, grade, list(facts(session, raced))
        self._won, self._flawless = grade.stars >= 2, session.flawless
        self._age, self._shown = 0.0, True

    @property
    def spoken(self) -> list[Message]:
        flawless = [say("play.flawless")] * self._flawless
        return [say("play.stars", count=self.grade.stars), *flawless, *self._facts]

    def toggle(self) -> None:
        """Put it away to see the board, or bring it back. A tap while stars fall lands them."""
        if self._age < landing(self.grade.stars - 1):
            self.update(landing(self.grade.stars - 1) - self._age)
        else:
            self._shown = not self._shown

    def update(self, seconds: float) -> None:
        before, stars = self._age, self.grade.stars
        self._age = SECONDS if self._shell.reduced_motion else self._age + seconds
        if before < landing(stars - 1) <= self._age:
            self._shell.sound(FANFARES[stars])
        elif any(before < landing(index) <= self._age for index in range(stars)):
            self._shell.sound("star")

    def draw(self, ui: Surface, board: Rect, shark: Point) -> None:
        """A win takes the whole board. Anything less leaves the shark in sight, to see why."""
        ui.moving |= self._age < SECONDS
        if not self._shown:
            return
        rise, size = ease_out(between(self._age, 0, 0.3)), board.width / (4.6 if self._won else 9)
        words = 40 + 22 * len(self._facts)
        room = board if self._won else board.rows(2)[shark[1] < board.centre[1]]
        card = around(
            room.centre, min(board.width - theme.SPACE, 340), size * 1.25 + words + theme.SPACE
        )
        row, below = card.moved(0, round(12 * (1 - rise))).inset(theme.GAP).cut_top(size * 1.25)
        if self._won:
            ui.box(board, 18, theme.fade(theme.CURTAIN, rise))
            self._draw_celebration(ui, board, row.centre, size)
        else:
            ui.box(card, 18, theme.fade(theme.CURTAIN, rise))
            ui.box(card, 18, theme.FAINT, stroke=1)
        self._draw_stars(ui, row.centre, size)
        if self._age >= landing(self.grade.stars - 1):
            self._draw_words(ui, below)

    def _draw_words(self, ui: Surface, rect: Rect) -> None:
        cheer = say("play.cheer_given" if self.grade.given else f"play.cheer.{self.grade.stars}")
        cheer = say("play.flawless") if self._flawless else cheer
        cheer = say("play.cheer_lost") if self.grade.lost else cheer
        if self._won:  # confetti passes behind the words
            backing = rect.cut_top(48 + 22 * len(self._facts))[0].centred(280, rect.height)
            ui.box(backing, 18, theme.fade(theme.CURTAIN, 0.85))
        title, rect = rect.cut_top(40)
        size, colour = (theme.TITLE, theme.GOLD) if self._won else (theme.LEAD, theme.INK)
        ui.label(
            cheer, title, size * (1.4 if self._won and ui.roomy else 1), colour, "display", "center"
        )
        for fact in self._facts:
            line, rect = rect.cut_top(22)
            ui.label(fact, line, theme.BODY, theme.MUTED, align="center")

    def _draw_celebration(self, ui: Surface, board: Rect, centre: Point, size: float) -> None:
        last = landing(self.grade.stars - 1)
        ui.sprite(
            "rays",
            centre,
            board.width * 0.72,
            theme.GOLD,
            alpha=between(self._age, last, last + 0.2),
        )
        burst = between(self._age, last, SECONDS)
        for index in range(CONFETTI[self.grade.stars] if 0 < burst < 1 else 0):
            reach = size * (0.8 + 1.8 * scatter(index, 2)) * ease_out(min(1, 2.5 * burst))
            x, y = ahead(centre, 360 * scatter(index), reach)
            at, fading = (x, y + board.height * 0.4 * burst**2), 1 - burst**3
            ui.sprite(
                "icon-star", at, 14 + 6 * (index % 3), colour_of(index), 24 * index, alpha=fading
            )

    def _draw_stars(self, ui: Surface, centre: Point, size: float) -> None:
        for index in range(MOST_STARS):
            at = centre[0] + (index - 1) * size * 1.05, centre[1] + (index != 1) * size * 0.14
            ui.sprite("icon-star-empty", at, size, theme.FAINT)
            if index < self.grade.stars:
                falling = between(self._age, landing(index) - FALL, landing(index))
                landed = between(self._age, landing(index), landing(index) + 0.25)
                # In few sizes, since a painter draws each anew.
                zoom = round(8 * (2 - falling**2 - 0.14 * swell(landed))) / 8
                ui.sprite("icon-star", at, size, theme.GOLD, zoom=zoom, alpha=falling)
                if 0 < landed < 1:
                    reach = round(size * (0.5 + round(landed * 4) / 12))
                    ui.circle(at, reach, theme.fade(theme.GOLD, 1 - landed), 3)


def landing(star: int) -> float:
    return FIRST_STAR + NEXT_STAR * star
