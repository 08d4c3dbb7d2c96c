"""A right program for teen shark, cut into the parts that people get wrong."""

from collections.abc import Generator, Iterator, Sequence

from game.checking.program import Checkpoint, Program, pause
from game.core.message import Message, say
from game.core.work import Work
from game.engine.beat import Beat, Mark
from game.engine.position import Position
from game.puzzles.teen import story
from game.rules import teen as rules
from game.rules.board import Cell
from game.rules.teen import ENTRANCE, Sea, jumps, lane

# Shared directions can swell the search of a full 6x6 sea a hundredfold. A program that needs more
# events than this is taken to have run out of time.
MOST_CHECKPOINTS = 10**6


def ahead(sea: Sea) -> tuple[Cell, ...]:
    return lane(sea.side, sea.shark, sea.facing)


class Search(Program[Sea]):
    def __init__(self, board: Sea) -> None:
        super().__init__(board)
        self.best = 0

    def corrected(self) -> "Search":
        return Search(self.board)

    def bite(self, sea: Sea, cell: Cell) -> Sea:
        return rules.bite(sea, cell)

    def records(self, fed: Sea) -> bool:
        """Whether the score after this bite is compared with the best."""
        return True

    def ceiling(self) -> float:
        """A score that this program never passes."""
        return sum(self.board.grid)

    def gives_up(self, fed: Sea) -> bool:
        """Whether the line ends here, before the fish swim."""
        return False

    def swim(self, fed: Sea) -> Sea:
        return rules.swim(fed, fed.fish)

    def in_sight(self, fed: Sea, swum: Sea) -> Sequence[Cell]:
        """The cells in which the shark looks for a fish."""
        return ahead(swum)

    def rewind(self, saved: Sea, left: Sea) -> Sea:
        """The sea to go on with, after a branch that started from `saved` and ended in `left`."""
        return saved

    def branch(self, sea: Sea, landing: Cell) -> Generator[Checkpoint[Sea], None, Sea]:
        """Try all that follows from one jump. Returns the sea as the branch leaves it."""
        fed = self.bite(sea, landing)
        if self.records(fed):
            self.best = max(self.best, fed.score)
        yield Checkpoint("bite", fed, self.best)
        if self.gives_up(fed):
            yield Checkpoint("stop", fed, self.best)
            return fed
        sea = swum = self.swim(fed)
        yield Checkpoint("swim", swum, self.best)
        tried = False
        for cell in self.in_sight(fed, swum):
            if tried and (sea.grid[cell] or swum.grid[cell]):
                yield Checkpoint("rewind", sea, self.best)
            if sea.grid[cell]:
                left = yield from self.branch(sea, cell)
                sea, tried = self.rewind(sea, left), True
        if not tried:
            yield Checkpoint("stop", sea, self.best)
        return sea

    def run(self) -> Iterator[Checkpoint[Sea]]:
        yield Checkpoint("start", self.board, 0)
        sea = yield from self.branch(self.board, ENTRANCE)
        yield Checkpoint("end", sea, self.best)

    def gives(self, answer: int) -> Work[bool]:
        """The best score only rises, and never past a ceiling, which often settles it early."""
        everything = self.ceiling()
        for count, _ in enumerate(self.run()):
            if count > MOST_CHECKPOINTS:
                return False
            if self.best > answer or answer > everything or self.best == everything:
                break
            yield
        return self.best == answer

    def tell(self, before: Sea, reached: Checkpoint[Sea]) -> list[Beat[Sea]]:
        sea, beats = reached.state, []
        if reached.name == "bite":
            beats = [story.tell_bite(before, sea, Position(sea))]
        elif reached.name == "swim":
            beats = self.tell_swim(before, Position(sea))
        glide = story.Rewind(beats[-1].state if beats else before, 0)
        says, marks = self.remark(before, reached)
        return [*beats, pause(glide, sea, says, tuple(map(Mark, marks)))]

    def tell_swim(self, fed: Sea, position: Position[Sea]) -> list[Beat[Sea]]:
        return list(story.tell_swim(fed, position))

    def remark(self, before: Sea, reached: Checkpoint[Sea]) -> tuple[Message, Sequence[Cell]]:
        """What to say at a checkpoint, and the cells to ring."""
        name, sea, _ = reached
        if name == "start":
            return say("mistakes.teen.start"), [ENTRANCE]
        if name == "bite":
            return say("mistakes.teen.bite", fish=before.grid[sea.shark], score=sea.score), []
        if name == "stop":
            return say("mistakes.teen.stop", score=sea.score), []
        if name == "rewind":
            return say("mistakes.teen.rewind"), jumps(sea)
        if name == "end":
            return say("mistakes.teen.end", score=self.best), []
        prey = jumps(sea)
        return say(
            "mistakes.teen.swim" if prey else "mistakes.teen.swim_off", count=len(prey)
        ), prey
