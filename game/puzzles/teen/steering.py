"""Choosing a jump, with foresight: the board shows the sea that a jump would leave.

A finger's first tap holds a jump in a plan, as F and the mouse's handle do. From then on each jump
picked joins the plan, and nothing is played until the last is picked again, or Enter is pressed.
"""

from collections.abc import Iterator
from functools import partial

from game.core.message import Message, Words, say
from game.engine.timeline import Moment
from game.problems.teen.story import heading_words
from game.puzzles.teen import foresight, pieces, poses
from game.puzzles.teen.foresight import foresee, is_last_bite
from game.puzzles.teen.nudge import SIGHT
from game.rules.board import Cell
from game.rules.teen import HEADINGS, Sea, jumps
from game.solvers.teen import Line
from game.ui import theme
from game.ui.board.grid import Grid
from game.ui.board.marks import draw_key, draw_tag
from game.ui.board.steering import Steering, Tip, Turn
from game.ui.controls import ARROWS, Control
from game.ui.surface import Surface
from game.ui.widgets import Button, button

GLIDE_SECONDS = 0.3
FIRST_JUMP = "jump-1"


def jump_numbers(sea: Sea, line: Line) -> list[int]:
    """The place of each jump in its lane, from 1."""
    return [jumps(foresee(sea, line[:depth])).index(it) + 1 for depth, it in enumerate(line)]


def jump_id(sea: Sea, line: Line) -> str:
    return "-".join(["jump", *map(str, jump_numbers(sea, line))])


class SeaSteering(Steering[Sea]):
    def __init__(self) -> None:
        self._plan: Line = ()
        self._focus: str | None = None  # as last seen
        self._resting = False  # that focus shows nothing, so that a move's outcome can be seen
        self._glide: tuple[Line, Line, float] = (), (), 1  # from one future to another, and how far

    def look_away(self) -> None:
        self.tapped, self._plan, self._glide, self._resting = None, (), ((), (), 1), True

    def follow_pointer(self, turn: Turn[Sea]) -> None:
        if turn.controls.device == "keys":
            self.tapped = None
        if turn.controls.focus != self._focus:
            self._focus, self._resting = turn.controls.focus, False

    def _onward(self, turn: Turn[Sea]) -> list[Line]:
        """The plan with each jump that could join it."""
        cells = jumps(foresee(turn.state, self._plan)) if len(self._plan) < SIGHT else []
        return [(*self._plan, cell) for cell in cells]

    def _line(self, turn: Turn[Sea]) -> Line:
        """The plan, and any further jump that is pointed at."""
        onward, focus = self._onward(turn) if turn.lit else [], turn.controls.focus
        focus = None if self._resting and focus == self._focus else focus
        pointed = [it for it in onward if it[-1] == turn.hovered]
        pointed += [it for it in onward if jump_id(turn.state, it) == focus]
        return pointed[0] if pointed else self._plan

    def pointed(self, turn: Turn[Sea]) -> Cell | None:
        return next(iter(self._line(turn)), None)

    def replaces_board(self, turn: Turn[Sea]) -> bool:
        return bool(self._line(turn)) or self._gliding(turn)[2] < 1

    def _gliding(self, turn: Turn[Sea]) -> tuple[Line, Line, float]:
        shown, line = self._glide[1], self._line(turn)
        return self._glide if line == shown else (shown, line, 0)

    def _tick(self, turn: Turn[Sea], at_once: bool, seconds: float) -> None:
        old, new, progress = self._gliding(turn)
        self._glide = old, new, 1 if at_once else min(1, progress + seconds / GLIDE_SECONDS)

    def draw_under(self, ui: Surface, grid: Grid, turn: Turn[Sea]) -> None:
        sea, controls, onward = turn.state, ui.controls, self._onward(turn)
        for line in [self._plan] * bool(self._plan) + onward:
            numbers, action = jump_numbers(sea, line), partial(self._choose, turn, line)
            name, about = say("teen.jump", number=[*numbers]), foresight.spoken_outlook(sea, line)
            control = Control(jump_id(sea, line), name, grid.square(line[-1]), action)
            controls.add(control._replace(description=about, lit=turn.lit))
        for number, line in enumerate(onward, start=1):
            controls.key(str(number), partial(self._hold if self._plan else self._play, turn, line))
        for key, (right, down) in ARROWS.items() if jumps(sea) else ():
            controls.key(key, partial(self._move_focus, turn, right, down))
        controls.timer(partial(self._tick, turn, ui.reduced_motion))

        if line := self._line(turn):
            controls.key("f", partial(self._hold, turn, line))
            if controls.focus:
                controls.key("escape", partial(self._hold, turn, ()))
            foresight.draw_future_water(ui, grid, sea, line)
        elif turn.lit and onward:
            pieces.draw_lane(ui, grid, sea, theme.GOLD)

    def draw_over(self, ui: Surface, grid: Grid, turn: Turn[Sea], moment: Moment[Sea]) -> None:
        old, line, progress = self._gliding(turn)
        before, sea = foresee(turn.state, old), foresee(turn.state, line)
        ui.moving |= progress < 1
        if self.replaces_board(turn):
            glided = 1 if ui.reduced_motion else progress
            pieces.draw_poses(ui, grid, poses.changing(grid, before, sea, glided))
        for number, cell in enumerate(jumps(sea) if turn.lit else (), start=1):
            pieces.draw_ring(ui, grid, grid.centre(cell), theme.LILAC if line else theme.GOLD)
            if (*line, cell) in self._onward(turn):
                draw_key(ui, grid, cell, number)
            if is_last_bite(sea, cell):
                foresight.draw_last_bite(ui, grid, sea, cell)
        if line:
            pieces.draw_ring(ui, grid, grid.centre(line[-1]), theme.GOLD, 2)
            draw_tag(ui, grid, line[-1], f"+{sea.score - turn.state.score}", theme.GOLD)
        if line and not self._plan and turn.hovered == line[-1] and jumps(sea):
            size = min(theme.TOUCH, grid.cell * 0.4)
            corner = grid.rect(line[-1]).cut_bottom(size)[0].cut_right(size)[0]
            hold = Button(say("teen.hold"), partial(self._hold, turn, line), "plus")
            button(ui, corner, hold, labelled=False)
        if self.tapped is not None and not line:
            grid.outline(ui, self.tapped, theme.MUTED)

    def plan_buttons(self, turn: Turn[Sea]) -> list[Button]:
        if not (plan := self._plan):
            return []
        back, cancel = partial(self._hold, turn, plan[:-1]), partial(self._hold, turn, ())
        play = partial(self._play, turn, plan)
        return [
            Button(say("teen.plan_back"), back, "undo", ("z", "backspace")),
            Button(say("teen.plan_cancel"), cancel, "close", ("escape",)),
            Button(
                say("teen.plan_play", count=len(plan)), play, "check", ("enter",), look="primary"
            ),
        ]

    def prompt(self, ui: Surface, turn: Turn[Sea]) -> Message:
        return say("teen.your_move", count=len(jumps(turn.state)))

    def preview(self, turn: Turn[Sea]) -> Words:
        sea, tapped = turn.state, self.tapped
        if line := self._line(turn):
            return foresight.outlook(sea, line)
        if tapped is None or not turn.lit:
            return ""
        if tapped == sea.shark:
            return say("teen.tapped_shark", heading=heading_words(sea.facing))
        fish = sea.grid[tapped]
        return say("teen.tapped_fish", fish=fish) if fish else say("teen.tapped_water")

    def next_step(self, turn: Turn[Sea]) -> Words:
        line, device = self._line(turn), turn.controls.device
        if not line or (device == "touch" and not self._plan):
            return ""
        if device == "mouse" and self._plan and line != self._plan:
            return say("teen.step.add")
        if not jumps(foresee(turn.state, line)):
            return say(f"teen.step.jump.{device}")
        if len(line) == SIGHT:
            return say("teen.step.deepest", jump=say(f"teen.step.jump.{device}"))
        return say(
            "teen.step.handle" if device == "mouse" and not self._plan else f"teen.step.{device}"
        )

    def tips(self, state: Sea) -> Iterator[Tip]:
        choices = jumps(state)
        if len(choices) > 1:
            yield Tip(choices[-1], say("teen.tip.foresight"))
            for cell in (it for it in choices if is_last_bite(state, it)):
                yield Tip(cell, say("teen.tip.last_bite"))

    def tap(self, turn: Turn[Sea], cell: Cell, touch: bool) -> None:
        """Off the lane it drops the plan, unless it is on a fish that is one bite too far ahead."""
        if not self._plan:
            self.tapped = None if self.tapped == cell else cell
        elif cell not in jumps(foresee(turn.state, self._plan)):
            self._hold(turn, ())

    def _hold(self, turn: Turn[Sea], line: Line) -> None:
        self._plan, self.tapped = line, None
        if turn.controls.focus:
            turn.controls.focus = self._focus = jump_id(turn.state, line) if line else FIRST_JUMP
            self._resting = True

    def _choose(self, turn: Turn[Sea], line: Line) -> None:
        device = turn.controls.device
        looks = device == "touch" or (device == "mouse" and self._plan)
        (self._hold if looks and line != self._plan else self._play)(turn, line)

    def _play(self, turn: Turn[Sea], line: Line) -> None:
        self._hold(turn, ())
        for cell in line:
            turn.move(cell)

    def _move_focus(self, turn: Turn[Sea], right: int, down: int) -> None:
        """Along the lane: outward with an arrow that points its way or across it, or else back."""
        controls = turn.controls
        ids = [jump_id(turn.state, it) for it in self._onward(turn) or [self._plan]]
        rows, columns = HEADINGS[foresee(turn.state, self._plan).facing]
        step = -1 if rows * down + columns * right < 0 else 1
        focus = "" if self._resting else controls.focus or ""
        place = ids.index(focus) + step if focus in ids else 0
        controls.focus, self._resting = ids[place % len(ids)], False
