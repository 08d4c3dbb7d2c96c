"""The mistakes that change how the fish swim."""

from collections.abc import Generator, Sequence
from math import inf

from game.core.message import Message, say
from game.mistakes.program import Checkpoint, Parting, pause
from game.mistakes.teen.program import Search
from game.problems.beat import Beat, Mark
from game.problems.position import Position
from game.problems.teen import story
from game.rules.board import Cell
from game.rules.teen import Sea, lane, swim


class Swimmer(Search):
    """The fish's move, written out so that its details can be changed."""

    turn = 1

    def may_enter(self, grid: list[int], cell: Cell) -> bool:
        return True

    def way_out(
        self, fed: Sea, grid: list[int], here: Cell, heading: int
    ) -> tuple[int, Cell] | None:
        for turns in range(8):
            turned = (heading + turns * self.turn) % 8
            way = lane(fed.side, here, turned)
            if way and way[0] != fed.shark and self.may_enter(grid, way[0]):
                return turned, way[0]
        return None

    def swim(self, fed: Sea) -> Sea:
        return self.move(fed, fed.fish)

    def move(self, fed: Sea, movers: list[int]) -> Sea:
        grid, headings = list(fed.grid), list(fed.headings)
        for fish in movers:
            here = grid.index(fish)
            if way := self.way_out(fed, grid, here, headings[fish]):
                headings[fish], there = way
                grid[here], grid[there] = grid[there], fish
        return fed._replace(grid=tuple(grid), headings=tuple(headings))


class SharesRows(Swimmer):
    """Copies its list of fish but not the rows of its grid, so the two come to disagree."""

    def __init__(self, board: Sea) -> None:
        super().__init__(board)
        self.places = {fish: board.grid.index(fish) for fish in board.fish}

    def branch(self, sea: Sea, landing: Cell) -> Generator[Checkpoint[Sea], None, Sea]:
        saved = self.places
        self.places = {fish: cell for fish, cell in saved.items() if fish != sea.grid[landing]}
        left = yield from super().branch(sea, landing)
        self.places = saved
        return left

    def rewind(self, saved: Sea, left: Sea) -> Sea:
        return super().rewind(saved, left)._replace(grid=left.grid)

    def arrival(self, fish: int, left_behind: int) -> int:
        """What is written in the cell that a fish enters."""
        return left_behind

    def move(self, fed: Sea, movers: list[int]) -> Sea:
        grid, headings, places = list(fed.grid), list(fed.headings), self.places
        for fish, _ in sorted(places.items()):
            here = places[fish]
            if way := self.way_out(fed, grid, here, headings[fish]):
                headings[fish], there = way
                if grid[there] in places:
                    places[grid[there]] = here
                places[fish] = there
                grid[here], grid[there] = grid[there], self.arrival(fish, grid[here])
        return fed._replace(grid=tuple(grid), headings=tuple(headings))

    def remark(self, before: Sea, reached: Checkpoint[Sea]) -> tuple[Message, Sequence[Cell]]:
        says, marks = super().remark(before, reached)
        return say("mistakes.teen.rewind_list") if reached.name == "rewind" else says, marks


class SharesRowsAndRewrites(SharesRows):
    """Writes the moving fish's number where the other form swaps two cells. Eaten fish return."""

    def ceiling(self) -> float:
        return inf

    def arrival(self, fish: int, left_behind: int) -> int:
        return fish


class WrongSwim(Swimmer):
    says: Message
    rule_says: Message

    def settled(self, before: Sea, moved: Sea) -> Sea:
        """What is kept of some moves."""
        return moved

    def swim(self, fed: Sea) -> Sea:
        return self.settled(fed, super().swim(fed))

    def tell_last(self, parting: Parting[Sea], astray: bool) -> list[Beat[Sea]]:
        """The swim as far as the first fish that goes wrong, since later ones would hide it."""
        if not parting.right.name == parting.wrong.name == "swim":
            return super().tell_last(parting, astray)
        sea = fed = parting.before
        for fish in fed.fish:
            due, own = swim(sea, [fish]), self.settled(sea, self.move(sea, [fish]))
            if due != own:
                break
            sea = due
        movers, after = [it for it in fed.fish if it <= fish], own if astray else due
        move, spin = (self.move, self.turn) if astray else (swim, 1)
        beats = [*story.tell_swim(fed, Position(after), move, spin, movers)]
        if astray:
            beats = [beat._replace(says=self.says) for beat in beats]
        start, end = sea.grid.index(fish), after.grid.index(fish)
        act = story.Pointing(beats[-1].state if beats else fed, astray, turned=(fish,))
        if due.grid != own.grid and start != end:
            act = act._replace(arrows=((start, end),), turned=())
        return [*beats, pause(act, after, self.says if astray else self.rule_says, (Mark(end),))]


class Clockwise(WrongSwim):
    says = say("mistakes.teen.swim_clockwise")
    rule_says = say("mistakes.teen.turn_anticlockwise")
    turn = -1


class AvoidsEmpty(WrongSwim):
    says = say("mistakes.teen.swim_avoiding")
    rule_says = say("mistakes.teen.enter_empty")

    def may_enter(self, grid: list[int], cell: Cell) -> bool:
        return bool(grid[cell])


class ForgetsTurn(WrongSwim):
    says = say("mistakes.teen.swim_forgetting")
    rule_says = say("mistakes.teen.keep_turn")

    def settled(self, before: Sea, moved: Sea) -> Sea:
        return moved._replace(headings=before.headings)
