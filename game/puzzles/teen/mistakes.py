"""The mistakes that people make in teen shark. Each overrides a part of the right `Search`."""

from collections.abc import Sequence
from itertools import takewhile

from game.checking.mistake import Mistake
from game.checking.program import Checkpoint
from game.core.message import Message, say
from game.engine.beat import Beat
from game.engine.position import Position
from game.puzzles.teen import story
from game.puzzles.teen.program import Search, ahead
from game.rules.board import Cell
from game.rules.teen import Sea, jumps, lane, stock


class SharesEverything(Search):
    """Only the shark and the score, being the call's arguments, come back as they were."""

    def rewind(self, saved: Sea, left: Sea) -> Sea:
        return saved._replace(grid=left.grid, headings=left.headings)

    def remark(self, before: Sea, reached: Checkpoint[Sea]) -> tuple[Message, Sequence[Cell]]:
        says, marks = super().remark(before, reached)
        return say("mistakes.teen.rewind_nothing") if reached.name == "rewind" else says, marks


class SharesHeadings(Search):
    def rewind(self, saved: Sea, left: Sea) -> Sea:
        self.saved = saved
        return saved._replace(headings=left.headings)

    def remark(self, before: Sea, reached: Checkpoint[Sea]) -> tuple[Message, Sequence[Cell]]:
        if reached.name != "rewind":
            return super().remark(before, reached)
        sea = reached.state
        turned = [fish for fish in sea.fish if sea.headings[fish] != self.saved.headings[fish]]
        return say("mistakes.teen.rewind_places"), list(map(sea.grid.index, turned))


class StopsAtEmpty(Search):
    def in_sight(self, fed: Sea, swum: Sea) -> Sequence[Cell]:
        return list(takewhile(lambda cell: swum.grid[cell], ahead(swum)))


class GivesUpEarly(Search):
    """Returns at once if no fish is ahead straight after the bite."""

    def gives_up(self, fed: Sea) -> bool:
        return not jumps(fed)


class ListsJumpsEarly(Search):
    """Lists its jumps before the fish swim, and takes those that still hold a fish."""

    def in_sight(self, fed: Sea, swum: Sea) -> Sequence[Cell]:
        return jumps(fed)


class BiggestFish(Search):
    def in_sight(self, fed: Sea, swum: Sea) -> Sequence[Cell]:
        return sorted(jumps(swum), key=lambda cell: swum.grid[cell])[-1:]


class FirstFishFree(Search):
    def bite(self, sea: Sea, cell: Cell) -> Sea:
        fed = super().bite(sea, cell)
        return fed._replace(score=0) if sea is self.board else fed


class WrongSwim(Search):
    """The fish's move, written out so that its details can be changed."""

    turn = 1
    says: Message

    def may_enter(self, grid: list[int], cell: Cell) -> bool:
        return True

    def swim(self, fed: Sea) -> Sea:
        return self.move(fed, fed.fish)

    def move(self, fed: Sea, movers: list[int]) -> Sea:
        grid, headings = list(fed.grid), list(fed.headings)
        for fish in movers:
            here = grid.index(fish)
            for turns in range(8):
                heading = (headings[fish] + turns * self.turn) % 8
                way = lane(fed.side, here, heading)
                if way and way[0] != fed.shark and self.may_enter(grid, way[0]):
                    grid[here], grid[way[0]], headings[fish] = grid[way[0]], fish, heading
                    break
        return fed._replace(grid=tuple(grid), headings=tuple(headings))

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


def sea(rows: str) -> Sea:
    """From a cell's two digits, its fish and its direction (1 to 8), or `..` if it is empty."""
    cells = rows.replace("/", " ").split()
    fish = {at: (int(it[0]), int(it[1]) - 1) for at, it in enumerate(cells) if it != ".."}
    return stock(rows.count("/") + 1, fish)


MISTAKES: tuple[Mistake[Sea], ...] = (
    Mistake("no_copy", (SharesEverything,), sea("15 .. .. / .. .. .. / 21 33 ..")),
    Mistake("shared_directions", (SharesHeadings,), sea("15 .. .. / .. 23 .. / .. 33 ..")),
    Mistake("stops_at_empty", (StopsAtEmpty,), sea("15 .. .. / 25 .. .. / .. .. ..")),
    Mistake("looks_early", (GivesUpEarly, ListsJumpsEarly), sea("15 .. .. / .. 23 .. / .. .. ..")),
    Mistake("biggest_fish", (BiggestFish,), sea("16 .. .. / 27 .. 35 / .. .. ..")),
    Mistake("forgets_turn", (ForgetsTurn,), sea("15 .. .. / .. .. .. / 22 37 ..")),
    Mistake("clockwise", (Clockwise,), sea("15 .. .. / .. .. .. / .. 25 ..")),
    Mistake("avoids_empty", (AvoidsEmpty,), sea("15 .. .. / .. .. .. / .. 23 ..")),
    Mistake("first_fish", (FirstFishFree,), sea("96 .. .. / .. .. .. / .. .. ..")),
)
