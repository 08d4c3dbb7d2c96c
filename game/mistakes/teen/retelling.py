"""A watched program's search beside the rule's, along the one line of jumps that leads to a fault.

Its bites and the places of its fish were seen. How a fish turned was not, so no caption on its
side speaks of that.
"""

from collections.abc import Callable, Iterable, Sequence

from game.core.message import Message, say
from game.mistakes.divergence import Divergence, LastBeats, SeenStep, Traced, place, retold, traced
from game.mistakes.program import Lesson, pause
from game.mistakes.teen.divergence import ARROWS
from game.problems.beat import Beat, Mark
from game.problems.position import Position
from game.problems.teen.story import Pointing, Rewind, Stroke, Swim, tell_bite, tell_swim
from game.rules.board import Cell
from game.rules.teen import ENTRANCE, Sea, bite, jumps, swim
from game.solvers.teen import answer

MOST_TURNS = 3  # that are played out. A turn has up to 15 moves.


class AgreedTurns:
    """The steps on which the two agree, told as far as a fault needs."""

    def __init__(
        self, board: Sea, steps: Sequence[SeenStep], stop_before: int | None = None
    ) -> None:
        """In the last turn, only the fish with numbers below `stop_before` swim."""
        starts = [index for index, step in enumerate(steps) if step.fish is None]
        skipped = max(0, len(starts) - MOST_TURNS)
        self.sea = self.earlier = board  # `earlier` is as it was before the last bite
        self.told = [Traced(rest(board, say("mistakes.teen.start"), [ENTRANCE]))]
        for count, (start, stop) in enumerate(zip(starts, [*starts[1:], None], strict=True), 1):
            self.earlier, fed = self.sea, bite(self.sea, steps[start].cell)
            last = stop is None and stop_before is not None
            movers = [it for it in fed.fish if not last or it < (stop_before or 0)]
            self.sea = swim(fed, movers)
            if count == skipped:
                self.told = [Traced(rest(self.sea, say("retell.teen.skipped", count=count)))]
            elif count > skipped:
                self.tell_turn(fed, movers, steps[start:stop])

    def tell_turn(self, fed: Sea, movers: list[int], steps: Sequence[SeenStep]) -> None:
        side, lines = fed.side, {step.fish: step.line for step in steps}
        prey = self.earlier.grid[fed.shark]
        says = say("retell.teen.eats", fish=prey, cell=place(side, fed.shark))
        self.told += traced([tell_bite(self.earlier, fed, Position(fed))], says, lines[None])
        for fish, beat in zip(movers, tell_swim(fed, Position(fed), movers=movers), strict=True):
            says = moves(fish, beat.state) if fish in lines else say("retell.teen.unseen")
            self.told += traced([beat], says, lines.get(fish))


def retell(board: Sea, divergence: Divergence) -> Lesson:
    turns, ending = TELLERS[divergence.says.key](board, divergence.steps, *divergence.facts)
    return retold(turns.told, ending, divergence, answer(board))


def rest(sea: Sea, says: Message, ringed: Iterable[Cell] = ()) -> Beat[Sea]:
    return pause(Rewind(sea, 0), sea, says, tuple(map(Mark, ringed)))


def moves(fish: int, after: Sea) -> Message:
    return say("retell.teen.moves", fish=fish, cell=place(after.side, after.grid.index(fish)))


def tell_move(sea: Sea, fish: int, after: Sea, astray: bool, way: bool = False) -> list[Beat[Sea]]:
    """One fish's move. The last picture points along it, or else the `way` that the fish faces."""
    start, end, heading = sea.grid.index(fish), after.grid.index(fish), sea.headings[fish]
    stroke = Stroke(fish, start, end, heading, (after.headings[fish] - heading) % 8, sea.grid[end])
    says, act = moves(fish, after), Pointing(after, astray, ((start, end),))
    swims = Beat("swim", Swim(sea, [stroke], 0), after, Position(after), 0.9, says)
    if way:
        says = say("retell.teen.faces", fish=fish, way=ARROWS[after.headings[fish]])
        act = Pointing(after, astray, turned=(fish,))
    return [swims, pause(act, after, says, (Mark(end),))]


def tell_jumps(
    before: Sea, sea: Sea, cells: Sequence[Cell], says: Message, astray: bool
) -> Beat[Sea]:
    act = Pointing(before, astray, tuple((sea.shark, cell) for cell in cells))
    return pause(act, sea, says, tuple(map(Mark, cells)))


def can_jump(sea: Sea, cell: Cell) -> Message:
    return say("retell.teen.can_jump", fish=sea.grid[cell], cell=place(sea.side, cell))


def facing(sea: Sea, ways: dict[int, int]) -> Sea:
    return sea._replace(headings=tuple(ways.get(*it) for it in enumerate(sea.headings)))


# One teller for each kind of divergence. Its last parameters are that kind's `facts`.

Told = tuple[AgreedTurns, LastBeats[Sea]]


def wrong_move(board: Sea, steps: Sequence[SeenStep], due: int) -> Told:
    turns, (_, cell, fish) = AgreedTurns(board, steps[:-1], due), steps[-1]
    assert fish is not None
    sea, grid = turns.sea, list(turns.sea.grid)
    grid[sea.grid.index(fish)], grid[cell] = grid[cell], fish
    wrong = tell_move(sea, fish, sea._replace(grid=tuple(grid)), True)
    return turns, LastBeats(tell_move(sea, due, swim(sea, [due]), False), wrong)


def missing_move(board: Sea, steps: Sequence[SeenStep], fish: int) -> Told:
    turns = AgreedTurns(board, steps, fish)
    sea = turns.sea
    stays = rest(sea, say("retell.teen.unmoved", fish=fish), [sea.grid.index(fish)])
    return turns, LastBeats(tell_move(sea, fish, swim(sea, [fish]), False), [stays])


def wrong_heading(board: Sea, steps: Sequence[SeenStep], fish: int, way: int) -> Told:
    turns = AgreedTurns(board, steps, fish)
    sea, due = turns.sea, swim(turns.sea, [fish])
    wrong = tell_move(sea, fish, facing(due, {fish: way}), True, way=True)
    return turns, LastBeats(tell_move(sea, fish, due, False, way=True), wrong)


def forbidden_jump(board: Sea, steps: Sequence[SeenStep]) -> Told:
    turns, cell = AgreedTurns(board, steps[:-1]), steps[-1].cell
    sea, prey, at = turns.sea, turns.sea.grid[cell], place(board.side, cell)
    allowed = say("retell.teen.allowed" if jumps(sea) else "retell.teen.none_allowed")
    landed, says = bite(sea, cell), say("retell.teen.eats", fish=prey, cell=at)
    if not prey:
        landed, says = sea._replace(shark=cell), say("retell.teen.lands", cell=at)
    wrong = pause(Pointing(sea, True, ((sea.shark, cell),)), landed, says, (Mark(cell),))
    return turns, LastBeats([tell_jumps(sea, sea, jumps(sea), allowed, False)], [wrong])


def untried_jump(board: Sea, steps: Sequence[SeenStep], cell: Cell, *tried: Cell) -> Told:
    turns = AgreedTurns(board, steps)
    sea = turns.sea
    says = say("retell.teen.no_jump")
    if tried:
        says = say("retell.teen.tries", cells=[place(sea.side, it) for it in tried])
    right = tell_jumps(sea, sea, [cell], can_jump(sea, cell), False)
    return turns, LastBeats([right], [tell_jumps(sea, sea, tried, says, True)])


def going_back(turns: AgreedTurns, cell: Cell) -> Beat[Sea]:
    says = say("retell.teen.restored", cell=place(turns.sea.side, cell))
    return tell_jumps(turns.sea, turns.earlier, [cell], says, False)


def spoiled_sea(board: Sea, steps: Sequence[SeenStep], cell: Cell) -> Told:
    turns = AgreedTurns(board, steps)
    left = rest(turns.sea, say("retell.teen.spoiled"), [cell])
    return turns, LastBeats([going_back(turns, cell)], [left])


def spoiled_headings(board: Sea, steps: Sequence[SeenStep], cell: Cell, *pairs: int) -> Told:
    """The pairs are a fish and the heading that it was left with."""
    turns, ways = AgreedTurns(board, steps), dict(zip(pairs[::2], pairs[1::2], strict=True))
    saved, right = turns.earlier, going_back(turns, cell)
    marks = tuple(Mark(saved.grid.index(fish)) for fish in ways)
    kept, left = (Pointing(turns.sea, astray, turned=tuple(ways)) for astray in (False, True))
    wrong = pause(left, facing(saved, ways), say("retell.teen.spoiled_headings"), marks)
    return turns, LastBeats([right._replace(act=kept, marks=marks) if ways else right], [wrong])


def wrong_total(board: Sea, steps: Sequence[SeenStep], printed: int) -> Told:
    turns = AgreedTurns(board, steps, stop_before=0)  # the last swim adds nothing to the score
    sea = turns.sea
    best = Pointing(sea, False, tag=say("mistakes.tag.best", score=sea.score))
    right = pause(best, sea, say("mistakes.teen.end", score=sea.score))
    prints = Pointing(sea, True, tag=say("retell.tag", printed=printed))
    return turns, LastBeats([right], [pause(prints, sea, say("retell.prints", printed=printed))])


TELLERS: dict[str, Callable[..., Told]] = {
    "divergence.teen.move": wrong_move,
    "divergence.teen.order": wrong_move,
    "divergence.teen.unmoved": missing_move,
    "divergence.teen.heading": wrong_heading,
    "divergence.teen.forbidden": forbidden_jump,
    "divergence.teen.water": forbidden_jump,
    "divergence.teen.untried": untried_jump,
    "divergence.teen.spoiled": spoiled_sea,
    "divergence.teen.spoiled_headings": spoiled_headings,
    "divergence.teen.total": wrong_total,
}
