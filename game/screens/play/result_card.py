"""The end of a game: stars that land one by one, and a celebration in proportion."""

from math import sin

from game.core.message import Message
from game.engine.grade import MOST_STARS
from game.screens.shell import Shell
from game.ui import theme
from game.ui.board.creatures import colour_of, draw_shark
from game.ui.board.marks import kept_inside
from game.ui.geometry import Rect, around
from game.ui.motion import ahead, between, ease, ease_out, scatter, slide, swell
from game.ui.ops import Point
from game.ui.surface import Surface

FIRST_STAR, NEXT_STAR, FALL = 0.55, 0.4, 0.25  # seconds: when each lands, and how long it falls
SECONDS = 4
FANFARES = ("end", "end", "win", "perfect")  # by stars
CONFETTI = (0, 0, 20, 44)
BUBBLES = 8


class ResultCard:
    def __init__(self, shell: Shell, kind: str, stars: int, cheer: Message) -> None:
        self._shell, self._kind, self._stars, self._cheer = shell, kind, stars, cheer
        self._won, self._age, self._shown = stars >= 2, 0.0, True
        self.facts: list[Message] = []

    @property
    def spoken(self) -> list[Message]:
        return [self._cheer, *self.facts]

    def toggle(self) -> None:
        """Put it away to see the board, or bring it back. A tap while stars fall lands them."""
        if self._age < landing(self._stars - 1):
            self.update(landing(self._stars - 1) - self._age)
        else:
            self._shown = not self._shown

    def update(self, seconds: float) -> None:
        before, stars = self._age, self._stars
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
        rise, size = ease_out(between(self._age, 0, 0.3)), board.width / (6.5 if self._won else 9)
        height = size * 1.25 + 40 + 22 * len(self.facts) + theme.SPACE
        room = board.rows(2)[not self._won and shark[1] < board.centre[1]]
        card = around(room.centre, min(board.width - theme.SPACE, 340), height)
        card = kept_inside(card, board.inset(theme.GAP))
        row, below = card.moved(0, round(12 * (1 - rise))).inset(theme.GAP).cut_top(size * 1.25)
        if self._won:
            ui.box(board, 18, theme.fade(theme.PAGE, rise))
            stage = board.cut_top(card.bottom - board.y)[1]
            self._draw_celebration(ui, board, stage.centre, size)
            self._draw_shark(ui, stage, shark)
        ui.box(card, 18, theme.fade(theme.CURTAIN, rise))
        ui.box(card, 18, theme.FAINT, stroke=1)
        self._draw_stars(ui, row.centre, size)
        if self._age >= landing(self._stars - 1):
            self._draw_words(ui, below)

    def _draw_shark(self, ui: Surface, stage: Rect, start: Point) -> None:
        """It swims out from where it won, loops the loop, and bobs among its bubbles."""
        out, loop = ease(between(self._age, 0, 0.6)), ease(between(self._age, 0.6, 2))
        full = min(stage.height * 0.82, stage.width * 0.5)
        x, y = ahead(slide(start, stage.centre, out), 360 * loop + 90, full * 0.2 * swell(loop))
        at, angle = (x, y + 4 * sin(3 * ui.time)), 15 * round(24 * loop)
        zoom = round(8 * (0.4 + 0.6 * out)) / 8  # in few sizes, since a painter draws each anew
        draw_shark(ui, self._kind, at, full, angle, effort=1, zoom=zoom)
        for index in range(BUBBLES if out == 1 else 0):
            risen = (scatter(index, 1) + ui.time * 0.35) % 1
            side = (-1) ** index * full * (0.45 + 0.4 * scatter(index))
            place = stage.centre[0] + side, stage.bottom - 14 - (stage.height - 28) * risen
            ui.sprite("bubble", place, 10 + 5 * (index % 3), alpha=1 - risen**3)

    def _draw_words(self, ui: Surface, rect: Rect) -> None:
        title, rect = rect.cut_top(40)
        size, colour = (theme.TITLE, theme.GOLD) if self._won else (theme.LEAD, theme.INK)
        ui.label(self._cheer, title, size, colour, "display", "center")
        for fact in self.facts:
            line, rect = rect.cut_top(22)
            ui.label(fact, line, theme.BODY, theme.MUTED, align="center")

    def _draw_celebration(self, ui: Surface, board: Rect, centre: Point, size: float) -> None:
        last = landing(self._stars - 1)
        ui.sprite(
            "rays",
            centre,
            2 * (board.bottom - centre[1]),
            theme.GOLD,
            alpha=between(self._age, last, last + 0.2),
        )
        burst = between(self._age, last, SECONDS)
        for index in range(CONFETTI[self._stars] if 0 < burst < 1 else 0):
            reach = size * (0.8 + 2.2 * scatter(index, 2)) * ease_out(min(1, 2.5 * burst))
            x, y = ahead(centre, 360 * scatter(index), reach)
            at, fading = (x, y + board.height * 0.15 * burst**2), 1 - burst**3
            ui.sprite(
                "icon-star", at, 14 + 6 * (index % 3), colour_of(index), 24 * index, alpha=fading
            )

    def _draw_stars(self, ui: Surface, centre: Point, size: float) -> None:
        for index in range(MOST_STARS):
            at = centre[0] + (index - 1) * size * 1.05, centre[1] + (index != 1) * size * 0.14
            ui.sprite("icon-star-empty", at, size, theme.FAINT)
            if index < self._stars:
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
