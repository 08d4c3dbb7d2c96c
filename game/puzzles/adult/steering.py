"""Steering the adult shark: a step a second, by a key, a swipe or a tap."""

from collections.abc import Iterator
from functools import partial
from itertools import chain

from game.core.message import Message, Words, say
from game.engine.jobs import Worker
from game.engine.timeline import Moment
from game.problems.adult.story import named
from game.puzzles.adult import foresight, intentions
from game.puzzles.adult.foresight import Foreseen
from game.puzzles.adult.intentions import rivals_arriving, upcoming
from game.puzzles.adult.looks import ANGLES, CROWD, has_room_for_fins, look_of
from game.puzzles.adult.race import draw_ghost, rule_trail
from game.puzzles.adult.sharks import swum
from game.puzzles.adult.tips import tips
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
    options,
)
from game.rules.board import NOWHERE, Cell
from game.ui import theme
from game.ui.board.creatures import draw_shark
from game.ui.board.grid import Grid
from game.ui.board.race import Race
from game.ui.board.steering import Steering, Tip, Turn
from game.ui.controls import Control
from game.ui.motion import ahead
from game.ui.surface import Surface

KEYS = ("up", "w"), ("down", "s"), ("left", "a"), ("right", "d")  # by direction
SWIPE = 18


class Outlook:
    """What is worked out once for a reef, and the cell of it that the player has asked about."""

    def __init__(self, reef: Reef) -> None:
        self.reef, self.around = reef, neighbours(reef.side)[reef.shark]
        moves = [] if is_over(reef) else options(reef, reef.sharks[0])
        self.moves = {move.cell: foresight.foresee(reef, move) for move in moves}
        self.tapped: Cell | None = None
        self.refused: Direction | None = None
        self._course: list[Cell] = []

    def course(self, cell: Cell | None) -> list[Cell]:
        """Of the rival in a cell, if there is one."""
        if self._course[:1] != [cell]:
            rival = next((shark for shark in self.reef.rivals if shark.cell == cell), None)
            self._course = foresight.course(self.reef, rival) if rival else []
        return self._course


class Chasing(Steering[Reef]):
    keeps_note = True

    def __init__(self, board: Reef) -> None:
        self._race, self._outlook = Race(rule_trail(board)), Outlook(board)
        self._refused: Direction | None = None  # the one on show
        self._pointer: tuple[Cell | None, str | None] = None, None  # the mouse's cell, the focus
        self._swipe: tuple[float, float] | None = (0, 0)  # None once it has made its move

    def update(self, worker: Worker, racing: bool) -> None:
        self._race.update(worker, racing)

    def _of(self, reef: Reef) -> Outlook:
        if self._outlook.reef is not reef:
            self._outlook = Outlook(reef)
        return self._outlook

    def _go(self, turn: Turn[Reef], direction: Direction) -> None:
        outlook = self._of(turn.state)
        cell, outlook.tapped = outlook.around[direction], None
        outlook.refused = None if cell in outlook.moves else direction
        turn.move(cell)

    def draw_under(self, ui: Surface, grid: Grid, turn: Turn[Reef]) -> None:
        outlook, hovered = self._of(turn.state), grid.cell_at(ui.controls.mouse)
        pointer = hovered, ui.controls.focus
        if pointer != self._pointer and pointer != (None, None):  # the player has moved on
            outlook.tapped = outlook.refused = None
        self._pointer, self.pointed, self._refused = pointer, None, None
        if not outlook.moves:
            return
        self.pointed = hovered if outlook.tapped is None else outlook.tapped
        self._declare_moves(ui, grid, turn)
        if outlook.refused is not None:
            self.pointed, self._refused = None, outlook.refused

    def _declare_moves(self, ui: Surface, grid: Grid, turn: Turn[Reef]) -> None:
        """A way that is closed has a control too, which says why."""
        reef, outlook = turn.state, self._outlook
        for direction in DIRECTIONS:
            cell, keys = outlook.around[direction], KEYS[direction]
            foreseen, square = outlook.moves.get(cell), grid.square(max(cell, 0))
            rect = (grid.square(reef.shark) if cell == NOWHERE else square).within(grid.window)
            about = foreseen.says if foreseen else foresight.refusal(reef, direction)
            name, action = say(f"adult.swim.{direction}"), partial(self._go, turn, direction)
            control = Control(keys[0], name, rect, action, keys, description=about)
            ui.controls.add(control._replace(pointable=False))
            if ui.controls.focus == control.id:
                self.pointed, self._refused = (cell, None) if foreseen else (None, direction)
        if waiting := outlook.moves.get(reef.shark):
            rect, wait = grid.square(reef.shark).within(grid.window), partial(turn.move, reef.shark)
            control = Control("wait", say("adult.wait"), rect, wait, ("space",))
            ui.controls.add(control._replace(description=waiting.says, pointable=False))
        for number, cell in enumerate(outlook.moves, start=1):
            ui.controls.key(str(number), partial(turn.move, cell))

    def draw_over(self, ui: Surface, grid: Grid, turn: Turn[Reef], moment: Moment[Reef]) -> None:
        if trail := self._race.trail:
            draw_ghost(ui, grid, trail, moment)
        reef, outlook = turn.state, self._outlook
        if not outlook.moves or swum(moment) < 1:
            return
        intentions.draw_turn(ui, grid, reef, self.pointed)
        foreseen = None if self.pointed is None else outlook.moves.get(self.pointed)
        if foreseen:
            draw_foreseen(ui, grid, foreseen)
            intentions.draw_losers(ui, grid, reef, foreseen.moved)
        else:
            intentions.draw_losers(ui, grid, reef, upcoming(reef)[1:])
            self._draw_course(ui, grid)
        if self._refused is not None:
            draw_barrier(ui, grid, reef.shark, self._refused)

    def _draw_course(self, ui: Surface, grid: Grid) -> None:
        if cells := self._outlook.course(self.pointed):
            colour = look_of(self._outlook.reef.owners[cells[0]]).colour
            # Off the middle of each cell, where a shark's number or a scent's time is.
            points = [ahead(grid.centre(cell), 225, grid.cell * 0.4) for cell in cells]
            width = max(2.5, grid.cell * 0.06)
            ui.line(points, width + 3, theme.fade(theme.DARK, 0.7))
            ui.line(points, width, colour, 2.4 * width)
            ui.circle(points[-1], round(width * 1.5), colour)

    def prompt(self, ui: Surface, turn: Turn[Reef]) -> Message:
        reef, outlook = turn.state, self._of(turn.state)
        if reef.shark in outlook.moves:
            return say("adult.your_wait")
        arriving = rivals_arriving(reef)
        if meetings := [arriving[cell] for cell in outlook.moves if cell in arriving]:
            key = "adult.your_meeting" if len(meetings) == 1 else "adult.your_meetings"
            return say(key, sharks=named(sorted(chain(*meetings))))
        if any(map(reef.time_left, outlook.moves)):
            return say("adult.your_turn_back")
        if ui.controls.device != "touch":
            return say("adult.your_move")
        return say("adult.your_move_zoomed" if turn.zoomed else "adult.your_move_touch")

    def preview(self, turn: Turn[Reef]) -> Words:
        reef, cell, outlook = turn.state, self.pointed, self._of(turn.state)
        if self._refused is not None:
            return foresight.refusal(reef, self._refused)
        if cell is None:
            return ""
        return outlook.moves[cell].says if cell in outlook.moves else foresight.about(reef, cell)

    def look_away(self) -> None:
        self._outlook.tapped = self._outlook.refused = None

    def tips(self, state: Reef) -> Iterator[Tip]:
        return tips(state)

    def tap(self, turn: Turn[Reef], cell: Cell, touch: bool) -> None:
        """On any cell that is not a step away, it asks what is there."""
        reef, outlook = turn.state, self._of(turn.state)
        if cell in outlook.moves:
            turn.move(cell)
        elif cell in outlook.around and all(shark.cell != cell for shark in reef.rivals):
            self._go(turn, outlook.around.index(cell))
        else:
            outlook.tapped, outlook.refused = None if cell == outlook.tapped else cell, None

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
