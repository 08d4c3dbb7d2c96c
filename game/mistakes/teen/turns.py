"""Looks for each of the rule's turns among a program's seas, in whatever order it searched."""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from game.mistakes.divergence import SeenStep
from game.mistakes.teen.sightings import Grid, SeenSeas, Sighting
from game.rules.board import Cell
from game.rules.teen import EMPTY, ENTRANCE, Sea, bite, jumps, lane, swim

FEWEST_MOVES = 3  # seen in a row, these are no accident of copying or swapping


class WrongMove(NamedTuple):
    """The first move of a swim that was not seen."""

    fish: int  # whose move was due
    due: Grid
    before: Sighting
    instead: Sighting | None  # None if these fish were not seen to move again


class SeenTurn(NamedTuple):
    """A bite that the program took, and what it made of the swim that follows."""

    sea: Sea  # as the rule leaves it
    bites: tuple[Cell, ...]  # from the start of the game
    steps: tuple[SeenStep, ...]  # likewise
    start: Sighting
    end: Sighting | None  # None if the fish never stood as the rule leaves them
    stray: WrongMove | None
    moves: int  # how many fish were seen to move rightly
    following: tuple["SeenTurn", ...] = ()  # in the program's order

    def and_later(self) -> Iterator["SeenTurn"]:
        yield self
        for turn in self.following:
            yield from turn.and_later()


def ahead(sea: Sea) -> tuple[Cell, ...]:
    return lane(sea.side, sea.shark, sea.facing)


def first_turn(seen: SeenSeas, board: Sea) -> SeenTurn | None:
    turn = find_turn(seen, board, ENTRANCE, None)
    return with_following(seen, turn) if turn else None


def with_following(seen: SeenSeas, turn: SeenTurn) -> SeenTurn:
    if not turn.end:
        return turn
    found = filter(None, (find_turn(seen, turn.sea, cell, turn) for cell in jumps(turn.sea)))
    following = sorted(found, key=lambda it: it.start.moment)
    return turn._replace(following=tuple(with_following(seen, it) for it in following))


def find_turn(seen: SeenSeas, sea: Sea, cell: Cell, last: SeenTurn | None) -> SeenTurn | None:
    """The turn in which the shark lands on this cell of this sea, if there is any sign of it."""
    fed = bite(sea, cell)
    rule = list(accumulate(fed.fish, lambda it, fish: swim(it, [fish]), initial=fed))
    later = list(seen.after(last.end.moment if last and last.end else -1))

    def hide_prey(grid: Grid) -> Grid:  # some programs leave it under the shark for now
        return (*grid[:cell], EMPTY, *grid[cell + 1 :]) if grid[cell] == sea.grid[cell] else grid

    # Fish leave a sea only by being eaten, so those that remain tell which turn it belongs to.
    own = [it for it in later if sorted(filter(None, hide_prey(it.grid))) == fed.fish]
    opening = {it.grid for it in rule[:2]} - {sea.grid}
    start = next(
        (it for it in own if it.grid != sea.grid and hide_prey(it.grid) in opening),
        None if last else next((it for it in own if it.grid == sea.grid), None),
    )
    if start is None:
        return None
    own = [it._replace(grid=hide_prey(it.grid)) for it in own if it.moment >= start.moment]
    moves, outcome = follow(rule, own)
    if isinstance(outcome, WrongMove):  # yet the program may reach the same sea in another way
        outcome = next((it for it in own if it.grid == rule[-1].grid), outcome)
    end, stray = (None, outcome) if isinstance(outcome, WrongMove) else (outcome, None)
    bites, steps = (last.bites, last.steps) if last else ((), ())
    steps = (*steps, SeenStep(start.line, cell), *moves)
    return SeenTurn(rule[-1], (*bites, cell), steps, start, end, stray, len(moves))


def follow(rule: list[Sea], seas: list[Sighting]) -> tuple[list[SeenStep], WrongMove | Sighting]:
    """The moves that match the rule's, and then the first that does not, or else the last sea."""
    moves: list[SeenStep] = []
    last, coming = seas[0], iter(seas)
    for fish, before, due in zip(rule[0].fish, rule, rule[1:], strict=False):
        seen = next((it for it in coming if it.grid != before.grid), None)
        if seen is None or seen.grid != due.grid:
            return moves, WrongMove(fish, due.grid, last, seen)
        moves.append(SeenStep(seen.line, due.grid.index(fish), fish))
        last = seen
    return moves, last


def forbidden_turns(seen: SeenSeas, turn: SeenTurn) -> Iterator[SeenTurn]:
    """Turns that go on from this one by a jump that the rules do not allow."""
    sea = turn.sea
    cells = sorted({*range(sea.side**2)} - {sea.shark, *jumps(sea)})
    found = list(filter(None, (find_turn(seen, sea, cell, turn) for cell in cells)))
    for it in found:
        cell = it.sea.shark
        if it.start.grid == bite(sea, cell).grid and it.moves >= FEWEST_MOVES:
            yield it
    # A landing on water leaves no mark. Only the way that the fish avoid the cell shows it.
    landings = [it for it in found if it.end and it.sea.shark in ahead(sea)]
    if len(landings) == 1:
        yield from landings
