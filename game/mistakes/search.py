"""A right program for teen shark, cut into the parts that people get wrong."""

from collections.abc import Generator, Iterator, Sequence

from game.core.message import say
from game.core.work import Work
from game.mistakes.program import Event, Program, Scene
from game.rules import teen as rules
from game.rules.board import Cell
from game.rules.teen import ENTRANCE, Sea, jumps, lane

# Shared directions can swell the search of a full 6x6 sea a hundredfold. A program that needs more
# events than this is taken to have run out of time.
MOST_EVENTS = 10**6


def ahead(sea: Sea) -> tuple[Cell, ...]:
    return lane(sea.side, sea.shark, sea.facing)


class Search(Program[Sea]):
    def __init__(self, board: Sea) -> None:
        super().__init__(board)
        self.best = 0

    def bite(self, sea: Sea, cell: Cell) -> Sea:
        return rules.bite(sea, cell)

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

    def branch(self, sea: Sea, landing: Cell) -> Generator[Event[Sea], None, Sea]:
        """Try all that follows from one jump. Returns the sea as the branch leaves it."""
        fed = self.bite(sea, landing)
        self.best = max(self.best, fed.score)
        yield Event("bite", fed, self.best)
        if self.gives_up(fed):
            yield Event("stop", fed, self.best)
            return fed
        sea = swum = self.swim(fed)
        yield Event("swim", swum, self.best)
        tried = False
        for cell in self.in_sight(fed, swum):
            if tried and (sea.grid[cell] or swum.grid[cell]):
                yield Event("rewind", sea, self.best)
            if sea.grid[cell]:
                left = yield from self.branch(sea, cell)
                sea, tried = self.rewind(sea, left), True
        if not tried:
            yield Event("stop", sea, self.best)
        return sea

    def run(self) -> Iterator[Event[Sea]]:
        yield Event("start", self.board, 0)
        sea = yield from self.branch(self.board, ENTRANCE)
        yield Event("end", sea, self.best)

    def gives(self, answer: int) -> Work[bool]:
        """The best score only rises, and never past all the fish, which often settles it early."""
        everything = sum(self.board.grid)
        for count, _ in enumerate(self.run()):
            if count > MOST_EVENTS:
                return False
            if self.best > answer or answer > everything or self.best == everything:
                break
            yield
        return self.best == answer

    def scene(self, before: Sea, event: Event[Sea]) -> Scene:
        act, sea, _ = event
        if act == "start":
            return Scene(sea, say("mistakes.teen.start"), marks=(ENTRANCE,))
        if act == "bite":
            says = say("mistakes.teen.bite", fish=before.grid[sea.shark], score=sea.score)
            return Scene(sea, says, path=(sea.shark,))
        if act == "stop":
            return Scene(sea, say("mistakes.teen.stop", score=sea.score))
        if act == "rewind":
            return Scene(sea, say("mistakes.teen.rewind"), (sea.shark,), (*jumps(sea),))
        if act == "end":
            return Scene(sea, say("mistakes.teen.end", score=self.best), path=(sea.shark,))
        prey = jumps(sea)
        says = say("mistakes.teen.swim", count=len(prey)) if prey else say("mistakes.teen.swim_off")
        return Scene(sea, says, marks=(*prey,))
