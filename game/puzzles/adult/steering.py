"""Steering the adult shark: a step a second, by a key, a swipe or a tap."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain

from game.core.message import Message, Words, say
from game.engine.jobs import Worker
from game.engine.saves.progress import Settings
from game.engine.timeline import Moment
from game.problems.adult.story import named
from game.puzzles.adult import foresight, intentions
from game.puzzles.adult.foresight import Foreseen, foreseen_moves
from game.puzzles.adult.intentions import rivals_arriving, upcoming
from game.puzzles.adult.looks import ANGLES, CROWD, has_room_for_fins
from game.puzzles.adult.sharks import draw_ghost, rule_trail, swum
from game.rules.adult import (
    DIRECTIONS,
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Direction,
    Reef,
    is_over,
    neighbours,
)
from game.rules.board import NOWHERE, Cell
from game.ui import theme
from game.ui.board.creatures import draw_shark
from game.ui.board.grid import Grid
from game.ui.board.steering import Race, Steering, Tip, Turn
from game.ui.controls import Control
from game.ui.motion import ahead
from game.ui.surface import Surface

KEYS = ("up", "w"), ("down", "s"), ("left", "a"), ("right", "d")  # by direction
FOCUSED: dict[str | None, Direction] = {KEYS[it][0]: it for it in DIRECTIONS}  # by control
SWIPE = 18


def around(reef: Reef) -> Sequence[Cell]:
    """The cells beside the player, by direction."""
    return neighbours(reef.side)[reef.shark]


class ReefSteering(Steering[Reef]):
    """Its `refused` is a direction."""

    keeps_note = has_courses = True

    def __init__(self, board: Reef) -> None:
        self._race = Race(rule_trail(board))
        self._all_courses = False
        self._swipe: tuple[float, float] | None = (0, 0)  # None once it has made its move

    def update(self, worker: Worker, settings: Settings) -> None:
        self._race.update(worker, settings.race)
        self._all_courses = settings.courses

    def pointer_moved(self) -> None:
        self.look_away()

    def pointed(self, turn: Turn[Reef]) -> Cell | None:
        if not foreseen_moves(turn.state) or self._closed_way(turn) is not None:
            return None
        if (direction := FOCUSED.get(turn.controls.focus)) is not None:
            return around(turn.state)[direction]
        return turn.hovered if self.tapped is None else self.tapped

    def _closed_way(self, turn: Turn[Reef]) -> Direction | None:
        """One that has just been refused, or that has the focus."""
        direction = FOCUSED.get(turn.controls.focus) if self.refused is None else self.refused
        if direction is None or around(turn.state)[direction] in foreseen_moves(turn.state):
            return None
        return direction

    def _go(self, turn: Turn[Reef], direction: Direction) -> None:
        cell = around(turn.state)[direction]
        self.tapped, self.refused = None, None if cell in foreseen_moves(turn.state) else direction
        turn.move(cell)

    def draw_under(self, ui: Surface, grid: Grid, turn: Turn[Reef]) -> None:
        """A way that is closed has a control too, which says why."""
        reef, moves = turn.state, foreseen_moves(turn.state)
        if not moves:
            return
        for direction in DIRECTIONS:
            cell, keys = around(reef)[direction], KEYS[direction]
            foreseen, square = moves.get(cell), grid.square(max(cell, 0))
            rect = (grid.square(reef.shark) if cell == NOWHERE else square).within(grid.window)
            about = foreseen.says if foreseen else foresight.refusal(reef, direction)
            name, action = say(f"adult.swim.{direction}"), partial(self._go, turn, direction)
            control = Control(keys[0], name, rect, action, keys, description=about)
            ui.controls.add(control._replace(pointable=False))

        if waiting := moves.get(reef.shark):
            rect, wait = grid.square(reef.shark).within(grid.window), partial(turn.move, reef.shark)
            control = Control("wait", say("adult.wait"), rect, wait, ("space",))
            ui.controls.add(control._replace(description=waiting.says, pointable=False))
        for number, cell in enumerate(moves, start=1):
            ui.controls.key(str(number), partial(turn.move, cell))

    def draw_over(self, ui: Surface, grid: Grid, turn: Turn[Reef], moment: Moment[Reef]) -> None:
        if trail := self._race.trail:
            draw_ghost(ui, grid, trail, moment)
        reef, moves, pointed = turn.state, foreseen_moves(turn.state), self.pointed(turn)
        if not moves or swum(moment) < 1:
            return
        intentions.draw_turn(ui, grid, reef, pointed)
        foreseen = None if pointed is None else moves.get(pointed)
        if shown := [it.number for it in reef.rivals if self._all_courses or it.cell == pointed]:
            courses = foresight.courses(reef, foreseen.moved[0] if foreseen else None)
            intentions.draw_courses(ui, grid, tuple((it, courses[it]) for it in shown))
        if foreseen:
            draw_foreseen(ui, grid, foreseen._replace(then=[]) if shown else foreseen)
        intentions.draw_losers(ui, grid, reef, foreseen.moved if foreseen else upcoming(reef)[1:])
        if (closed := self._closed_way(turn)) is not None:
            draw_barrier(ui, grid, reef.shark, closed)

    def prompt(self, ui: Surface, turn: Turn[Reef]) -> Message:
        reef, moves = turn.state, foreseen_moves(turn.state)
        if reef.shark in moves:
            return say("adult.your_wait")
        arriving = rivals_arriving(reef)
        if meetings := [arriving[cell] for cell in moves if cell in arriving]:
            key = "adult.your_meeting" if len(meetings) == 1 else "adult.your_meetings"
            return say(key, sharks=named(sorted(chain(*meetings))))
        if any(map(reef.time_left, moves)):
            return say("adult.your_turn_back")
        if ui.controls.device != "touch":
            return say("adult.your_move")
        return say("adult.your_move_zoomed" if turn.zoomed else "adult.your_move_touch")

    def preview(self, turn: Turn[Reef]) -> Words:
        reef, cell, moves = turn.state, self.pointed(turn), foreseen_moves(turn.state)
        if (closed := self._closed_way(turn)) is not None:
            return foresight.refusal(reef, closed)
        if cell is None:
            return ""
        if cell not in moves:
            return foresight.about(reef, cell)
        says = moves[cell].says
        return say("adult.tap_again", outcome=says) if cell == self.tapped else says

    def tips(self, state: Reef) -> Iterator[Tip]:
        return foresight.tips(state)

    def tap(self, turn: Turn[Reef], cell: Cell, touch: bool) -> None:
        """A finger's first tap only looks. On a cell that is no step, a tap asks what is there."""
        reef, moves = turn.state, foreseen_moves(turn.state)
        swimming = any(shark.cell == cell for shark in reef.rivals)
        if cell in moves and (cell == self.tapped or not touch):
            turn.move(cell)
        elif cell in around(reef) and cell not in moves and not swimming:
            self._go(turn, around(reef).index(cell))
        else:
            self.tapped, self.refused = None if cell == self.tapped else cell, None

    def drag(self, turn: Turn[Reef], dx: float, dy: float) -> None:
        """However long, a swipe is one step: the next one has to be thought about."""
        if self._swipe is None:
            return
        x, y = self._swipe = self._swipe[0] + dx, self._swipe[1] + dy
        if max(abs(x), abs(y)) >= SWIPE and not is_over(turn.state):
            self._swipe = None
            self._go(turn, (RIGHT if x > 0 else LEFT) if abs(x) > abs(y) else DOWN if y > 0 else UP)

    def release(self) -> None:
        self._swipe = 0, 0


def draw_foreseen(ui: Surface, grid: Grid, foreseen: Foreseen) -> None:
    """The second after this one, in lilac: the player's choices, and the rivals' moves."""
    after, player = foreseen.after, foreseen.moved[0]
    for cell in foreseen.choices:
        ui.box(grid.rect(cell).inset(grid.cell * 0.09), grid.radius * 0.7, theme.LILAC, 1.5)
    width = max(2, grid.cell * 0.04)
    for shark, to in zip(after.rivals[:CROWD], foreseen.then, strict=False):
        if to.cell in foreseen.choices:
            ui.sprite("burst", grid.centre(to.cell), grid.cell * 0.6, theme.LILAC)
        if to.cell != shark.cell:  # to one side, since a shark that turns back passes its own arrow
            angle, aside = ANGLES[to.facing], grid.cell * 0.3
            start = ahead(grid.centre(shark.cell), angle + 90, aside)
            end = ahead(start, angle, grid.cell * 0.8)
            ui.line([start, end], width, theme.LILAC, 2.6 * width)
            ui.sprite("arrow-next", end, grid.cell * 0.26, theme.LILAC, angle)
    if has_room_for_fins(grid):
        at, angle = grid.centre(player.cell), ANGLES[player.facing]
        draw_shark(ui, "adult", at, grid.cell * 0.9, angle, alpha=0.6)


def draw_barrier(ui: Surface, grid: Grid, cell: Cell, direction: Direction) -> None:
    """A bar across the side of a cell by which it cannot be left."""
    x, y, length, _ = grid.square(cell)
    if direction in (UP, DOWN):
        y += length * (direction == DOWN)
        ends = [(x + length * 0.15, y), (x + length * 0.85, y)]
    else:
        x += length * (direction == RIGHT)
        ends = [(x, y + length * 0.15), (x, y + length * 0.85)]
    for edge, colour in (4, theme.DARK), (0, theme.CORAL):
        ui.line(ends, max(3, length * 0.09) + edge, colour)
