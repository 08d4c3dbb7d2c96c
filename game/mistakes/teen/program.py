"""A right program for teen shark, cut into the parts that people get wrong."""

from collections.abc import Generator, Iterator, Sequence

from game.core.message import Message, say
from game.core.work import Work
from game.mistakes.program import Checkpoint, Parting, Program, pause
from game.problems.beat import Beat, Mark
from game.problems.position import Position
from game.problems.teen import story
from game.rules import teen as rules
from game.rules.board import Cell
from game.rules.teen import ENTRANCE, Sea, jumps, lane

# Shared directions can swell the search of a full 6x6 sea a hundredfold. A program that needs more
# events than this is taken to have run out of time.
MOST_CHECKPOINTS = 10**6


def ahead(sea: Sea) -> tuple[Cell, ...]:
    return lane(sea.side, sea.shark, sea.facing)


def tries_a_stray(parting: Parting[Sea]) -> bool:
    """Whether the wrong program goes back for a jump to a sea where the right one has none left."""
    _, _, right, wrong = parting
    same_sea = right.name == "rewind" and right.state.score == wrong.state.score
    return wrong.name == "rewind" and not same_sea


class Search(Program[Sea]):
    def __init__(self, board: Sea) -> None:
        super().__init__(board)
        self.best = 0
        self.due = board  # what the latest rewind should have gone back to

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
                self.due = swum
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
        elif reached.name in ("swim", "overlooks"):
            beats = list(story.tell_swim(before, Position(sea)))
        glide = story.Rewind(beats[-1].state if beats else before, 0)
        says, marks = self.remark(before, reached)
        return [*beats, pause(glide, sea, says, tuple(map(Mark, marks)))]

    def tell_last(self, parting: Parting[Sea], astray: bool) -> list[Beat[Sea]]:
        right, wrong, reached = parting.right, parting.wrong, parting.reached(astray)
        if not astray and tries_a_stray(parting):
            act = story.Pointing(parting.before, astray)
            return [pause(act, self.due, say("mistakes.teen.rewind_done"))]
        *beats, rest = super().tell_last(parting, astray)
        assert isinstance(rest.act, story.Rewind)
        sea, act = reached.state, story.Pointing(rest.act.before, astray)
        if right.name == "swim":  # the two see different jumps
            act = act._replace(arrows=tuple((sea.shark, mark.cell) for mark in rest.marks))
        elif right.state.score != wrong.state.score and right.name == "bite":
            act = act._replace(tag=say("mistakes.tag.score", score=sea.score))
        elif right.answer != wrong.answer:
            act = act._replace(tag=say("mistakes.tag.best", score=reached.answer or 0))
        elif right.state.grid == wrong.state.grid:
            ways = right.state.headings, wrong.state.headings
            turned = tuple(fish for fish in sea.fish if ways[0][fish] != ways[1][fish])
            act = act._replace(turned=turned)
            rest = rest._replace(marks=tuple(Mark(sea.grid.index(fish)) for fish in turned))
        return [*beats, rest._replace(act=act)]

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
            return say("mistakes.teen.end", score=reached.answer or 0), []
        prey = jumps(sea)
        return say(
            "mistakes.teen.swim" if prey else "mistakes.teen.swim_off", count=len(prey)
        ), prey
