"""The mistakes that change how the fish swim."""

from collections.abc import Generator, Sequence
from math import inf

from game.checking.program import Checkpoint
from game.core.message import Message, say
from game.engine.beat import Beat
from game.engine.position import Position
from game.puzzles.teen import story
from game.puzzles.teen.program import Search
from game.rules.board import Cell
from game.rules.teen import Sea, lane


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

    def tell_swim(self, fed: Sea, position: Position[Sea]) -> list[Beat[Sea]]:
        beats = story.tell_swim(fed, position, self.move, self.turn)
        return [beat._replace(says=self.says) for beat in beats]

    def remark(self, before: Sea, reached: Checkpoint[Sea]) -> tuple[Message, Sequence[Cell]]:
        if reached.name != "swim":
            return super().remark(before, reached)
        right, wrong = super().swim(before), reached.state
        astray = (
            cell
            for cell, fish in enumerate(wrong.grid)
            if fish and (right.grid[cell] != fish or right.headings[fish] != wrong.headings[fish])
        )
        return self.says, list(astray)


class Clockwise(WrongSwim):
    says = say("mistakes.teen.swim_clockwise")
    turn = -1


class AvoidsEmpty(WrongSwim):
    says = say("mistakes.teen.swim_avoiding")

    def may_enter(self, grid: list[int], cell: Cell) -> bool:
        return bool(grid[cell])


class ForgetsTurn(WrongSwim):
    says = say("mistakes.teen.swim_forgetting")

    def swim(self, fed: Sea) -> Sea:
        return super().swim(fed)._replace(headings=fed.headings)
