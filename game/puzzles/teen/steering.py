"""Choosing a jump, with foresight: pointing at one shows the lane that it leads to."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from game.core.message import Argument, Message, Words, say
from game.engine.timeline import Moment
from game.problems.teen.story import heading_words
from game.puzzles.teen import pieces, poses
from game.rules import teen as rules
from game.rules.board import Cell
from game.rules.teen import Sea, faces_edge, jumps
from game.ui import theme
from game.ui.board.grid import Grid
from game.ui.board.marks import draw_key, draw_tag
from game.ui.board.steering import Steering, Tip, Turn
from game.ui.controls import ARROWS, Control, Controls
from game.ui.motion import ahead
from game.ui.surface import Surface

JUMP = "jump-"  # begins the id of a jump's control


class Foresight(NamedTuple):
    """What one jump leads to."""

    sea: Sea  # once the fish have swum
    jumps: list[Cell]
    last_bites: list[Cell]  # those of them that would end the game


@lru_cache(maxsize=16)
def foresee(sea: Sea, cell: Cell) -> Foresight:
    after = rules.turn(sea, cell)
    onward = jumps(after)
    return Foresight(after, onward, [it for it in onward if not jumps(rules.turn(after, it))])


def outlook(sea: Sea, cell: Cell) -> Message:
    after, onward, _ = foresee(sea, cell)
    if not onward:
        key = "teen.then_edge" if faces_edge(after) else "teen.then_nothing"
        return say(key, fish=sea.grid[cell])
    *others, last = (after.grid[it] for it in onward)
    return say("teen.then", count=len(onward), fish=sea.grid[cell], others=[*others], last=last)


def spoken_outlook(sea: Sea, cell: Cell) -> Message:
    """With what the eye gets from the board: how each fish will face, and which end the game."""
    after, onward, last_bites = foresee(sea, cell)
    fish: list[Argument] = [
        say(
            "teen.will_end" if it in last_bites else "teen.will_face",
            fish=after.grid[it],
            heading=heading_words(after.headings[after.grid[it]]),
        )
        for it in onward
    ]
    outcome = outlook(sea, cell)
    return say("teen.outlook", outcome=outcome, fish=fish) if fish else outcome


def jump_id(index: int) -> str:
    return f"{JUMP}{index + 1}"


class SeaSteering(Steering[Sea]):
    def follow_pointer(self, turn: Turn[Sea]) -> None:
        if turn.controls.device == "keys":
            self.look_away()

    def pointed(self, turn: Turn[Sea]) -> Cell | None:
        choices = jumps(turn.state) if turn.lit else []
        pointed = (
            it for index, it in enumerate(choices) if turn.controls.points_at(jump_id(index))
        )
        return next(pointed, self.tapped if self.tapped in choices else None)

    def draw_under(self, ui: Surface, grid: Grid, turn: Turn[Sea]) -> None:
        sea, controls, choices = turn.state, ui.controls, jumps(turn.state)
        for index, cell in enumerate(choices):
            name, action = say("teen.jump", number=index + 1), partial(self._choose, turn, cell)
            control = Control(jump_id(index), name, grid.square(cell), action, (str(index + 1),))
            controls.add(control._replace(description=spoken_outlook(sea, cell), lit=turn.lit))
        ids = [jump_id(index) for index in range(len(choices))]
        if ids and controls.focus not in ids and (controls.focus or "").startswith(JUMP):
            controls.focus = ids[0]  # it was on a jump of a longer lane
        for key, (right, down) in ARROWS.items() if ids else ():
            controls.key(key, partial(move_focus, controls, ids, sea, right, down))

        if turn.lit and choices:
            pieces.draw_lane(ui, grid, sea, theme.GOLD)

    def draw_over(self, ui: Surface, grid: Grid, turn: Turn[Sea], moment: Moment[Sea]) -> None:
        sea, pointed = turn.state, self.pointed(turn)
        if not turn.lit:
            return
        if pointed is not None:
            draw_foresight(ui, grid, sea, pointed)
        for number, cell in enumerate(jumps(sea), start=1):
            if self.hides(turn, cell):
                continue
            pieces.draw_ring(ui, grid, grid.centre(cell), theme.GOLD, 2 if cell == pointed else 1)
            draw_key(ui, grid, cell, number)
            if not foresee(sea, cell).jumps:
                draw_last_bite(ui, grid, sea, cell)
        if pointed is not None:
            draw_tag(ui, grid, pointed, f"+{sea.grid[pointed]}", theme.GOLD)
        elif self.tapped is not None:
            grid.outline(ui, self.tapped, theme.MUTED)

    def prompt(self, ui: Surface, turn: Turn[Sea]) -> Message:
        return say("teen.your_move", count=len(jumps(turn.state)))

    def preview(self, turn: Turn[Sea]) -> Words:
        sea, tapped, pointed = turn.state, self.tapped, self.pointed(turn)
        if pointed is not None:
            outcome = outlook(sea, pointed)
            by_finger = turn.controls.device == "touch" and pointed == tapped
            return say("teen.tap_again", outcome=outcome) if by_finger else outcome
        if tapped is None or not turn.lit:
            return ""
        if tapped == sea.shark:
            return say("teen.tapped_shark", heading=heading_words(sea.facing))
        fish = sea.grid[tapped]
        return say("teen.tapped_fish", fish=fish) if fish else say("teen.tapped_water")

    def hides(self, turn: Turn[Sea], cell: Cell) -> bool:
        pointed = self.pointed(turn)
        return pointed is not None and cell in foresee(turn.state, pointed).jumps

    def tips(self, state: Sea) -> Iterator[Tip]:
        choices = jumps(state)
        if len(choices) > 1:
            yield Tip(choices[-1], say("teen.tip.foresight"))
            for cell in (it for it in choices if not foresee(state, it).jumps):
                yield Tip(cell, say("teen.tip.last_bite"))

    def tap(self, turn: Turn[Sea], cell: Cell, touch: bool) -> None:
        self.tapped = None if self.tapped == cell else cell

    def _choose(self, turn: Turn[Sea], cell: Cell) -> None:
        """A finger cannot hover, so its first tap only looks, unless there is no choice."""
        by_finger = turn.controls.device == "touch"
        looks = by_finger and self.tapped != cell and len(jumps(turn.state)) > 1
        self.tapped = cell if looks else None
        if not looks:
            turn.move(cell)


def move_focus(controls: Controls, ids: list[str], sea: Sea, right: int, down: int) -> None:
    """Along the lane: outward with an arrow that points its way or across it, or else back."""
    rows, columns = rules.HEADINGS[sea.facing]
    step = -1 if rows * down + columns * right < 0 else 1
    place = ids.index(controls.focus) + step if controls.focus in ids else 0
    controls.focus = ids[place % len(ids)]


def draw_last_bite(ui: Surface, grid: Grid, sea: Sea, cell: Cell) -> None:
    """Its flag is at the bottom right of the ring, unless the fish points that way."""
    corner = 135 if sea.headings[sea.grid[cell]] == 5 else 225
    at = ahead(grid.centre(cell), corner, grid.cell * 0.465)
    pieces.draw_flag(ui, at, min(32, max(22, grid.cell * 0.22)))


def draw_foresight(ui: Surface, grid: Grid, sea: Sea, cell: Cell) -> None:
    """All else dims. The shark shows where it lands, and the lane with the fish that swim in."""
    after, onward, last_bites = foresee(sea, cell)
    now, then = poses.at_rest(grid, sea), poses.at_rest(grid, after)
    ui.box(grid.whole, grid.radius, theme.SHADE)
    pieces.draw_lane(ui, grid, after, theme.LILAC if onward else theme.CORAL)
    if then.shark:
        ui.circle(grid.centre(cell), round(grid.cell * 0.465), theme.SOLID_PANEL)
        pieces.draw_hunter(ui, grid, then.shark._replace(zoom=0.9))
    for fish in (sea.grid[place] for place in jumps(sea) if place not in (cell, *onward)):
        pieces.draw_numbered_fish(ui, grid, fish, now.fish[fish])
    for place in onward:
        fish = after.grid[place]
        ui.circle(grid.centre(place), round(grid.cell * 0.465), theme.FORESEEN)
        pieces.draw_ring(ui, grid, grid.centre(place), theme.LILAC)
        pieces.draw_numbered_fish(ui, grid, fish, then.fish[fish], colour=theme.LILAC)
        if place in last_bites:
            draw_last_bite(ui, grid, after, place)
