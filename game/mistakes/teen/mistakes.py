"""The mistakes that people make in teen shark. Each overrides a part of the right `Search`."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from game.core.message import Message, say
from game.mistakes.program import Checkpoint, Mistake, Parting
from game.mistakes.teen.program import Search, ahead, tries_a_stray
from game.mistakes.teen.swim_mistakes import (
    AvoidsEmpty,
    Clockwise,
    ForgetsTurn,
    SharesRows,
    SharesRowsAndRewrites,
)
from game.rules.board import Cell
from game.rules.teen import ENTRANCE, Sea, jumps, new_board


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


class Overlooks(Search):
    """Tries only some of its jumps. It parts from the rule as it looks, with the sea on show."""

    def tried(self, fed: Sea, swum: Sea) -> list[Cell]:
        return [cell for cell in self.in_sight(fed, swum) if swum.grid[cell]]

    def run(self) -> Iterator[Checkpoint[Sea]]:
        fed = self.board
        for reached in super().run():
            name, sea, _ = reached
            fewer = name == "swim" and self.tried(fed, sea) != jumps(sea)
            yield reached._replace(name="overlooks") if fewer else reached
            fed = sea

    def remark(self, before: Sea, reached: Checkpoint[Sea]) -> tuple[Message, Sequence[Cell]]:
        if reached.name != "overlooks":
            return super().remark(before, reached)
        if tried := self.tried(before, reached.state):
            return say("mistakes.teen.tries_some", count=len(tried)), tried
        return say("mistakes.teen.tries_none"), []


class StopsAtEmpty(Overlooks):
    def in_sight(self, fed: Sea, swum: Sea) -> Sequence[Cell]:
        return list(takewhile(lambda cell: swum.grid[cell], ahead(swum)))


class SkipsIdleSwims(Search):
    """A right program, which leaves out a swim that would bring no fish ahead of the shark."""

    def gives_up(self, fed: Sea) -> bool:
        return not (jumps(fed) or jumps(self.swim(fed)))


class GivesUpEarly(Search):
    """Returns at once if no fish is ahead straight after the bite."""

    def gives_up(self, fed: Sea) -> bool:
        return not jumps(fed)

    def corrected(self) -> Search:
        """So that the two part only where giving up loses a jump."""
        return SkipsIdleSwims(self.board)


class ListsJumpsEarly(Overlooks):
    """Lists its jumps before the fish swim, and takes those that still hold a fish."""

    def in_sight(self, fed: Sea, swum: Sea) -> Sequence[Cell]:
        return jumps(fed)


class BiggestFish(Overlooks):
    def in_sight(self, fed: Sea, swum: Sea) -> Sequence[Cell]:
        return sorted(jumps(swum), key=lambda cell: swum.grid[cell])[-1:]


class FirstFishFree(Search):
    def bite(self, sea: Sea, cell: Cell) -> Sea:
        fed = super().bite(sea, cell)
        return fed._replace(score=0) if sea is self.board else fed


class FirstFishTwice(Search):
    def ceiling(self) -> float:
        return super().ceiling() + self.board.grid[ENTRANCE]

    def bite(self, sea: Sea, cell: Cell) -> Sea:
        fed = super().bite(sea, cell)
        return fed._replace(score=2 * fed.score) if sea is self.board else fed


class Unshifted(Search):
    """Looks up the directions 1 to 8, modulo 8, in a table that starts at 0."""

    def bite(self, sea: Sea, cell: Cell) -> Sea:
        fed = super().bite(sea, cell)
        if sea is not self.board:
            return fed
        headings = tuple((heading + 1) % 8 for heading in fed.headings)
        return fed._replace(headings=headings, facing=(fed.facing + 1) % 8)

    def remark(self, before: Sea, reached: Checkpoint[Sea]) -> tuple[Message, Sequence[Cell]]:
        if reached.name != "bite":
            return super().remark(before, reached)
        sea = reached.state
        return say("mistakes.teen.unshifted"), [sea.shark, *map(sea.grid.index, sea.fish)]


class SomeEndings(Search):
    """Compares the score with the best inside its loop over the lane, and not in every case."""

    def run(self) -> Iterator[Checkpoint[Sea]]:
        for reached in super().run():
            lost = reached.name == "stop" and reached.state.score > self.best
            yield reached._replace(name="lost") if lost else reached

    def remark(self, before: Sea, reached: Checkpoint[Sea]) -> tuple[Message, Sequence[Cell]]:
        if reached.name != "lost":
            return super().remark(before, reached)
        return say("mistakes.teen.lost", score=reached.state.score), ahead(reached.state)


class RecordsPastTheEdge(SomeEndings):
    """Records when a step leaves the sea, which three steps along a whole lane never do."""

    def records(self, fed: Sea) -> bool:
        return len(ahead(fed)) < fed.side - 1


class RecordsFacingTheEdge(SomeEndings):
    def records(self, fed: Sea) -> bool:
        return not ahead(fed)


class RecordsAtEmptyCells(SomeEndings):
    def records(self, fed: Sea) -> bool:
        grid = self.swim(fed).grid
        return not all(grid[cell] for cell in ahead(fed))


def why_a_stray(parting: Parting[Sea]) -> Message | None:
    return say("mistakes.no_copy.why_stray") if tries_a_stray(parting) else None


def sea(rows: str) -> Sea:
    """From a cell's two digits, its fish and its direction (1 to 8), or `..` if it is empty."""
    cells = rows.replace("/", " ").split()
    fish = {at: (int(it[0]), int(it[1]) - 1) for at, it in enumerate(cells) if it != ".."}
    return new_board(rows.count("/") + 1, fish)


ENDINGS = RecordsPastTheEdge, RecordsFacingTheEdge, RecordsAtEmptyCells
ROWS = SharesRows, SharesRowsAndRewrites
FORK = sea("15 .. .. / .. .. .. / 21 33 ..")

MISTAKES: tuple[Mistake[Sea], ...] = (
    Mistake("no_copy", (SharesEverything,), FORK, why_a_stray),
    Mistake("shared_directions", (SharesHeadings,), sea("15 .. .. / .. 23 .. / .. 33 ..")),
    Mistake("stops_at_empty", (StopsAtEmpty,), sea("15 .. .. / 25 .. .. / .. .. ..")),
    Mistake("looks_early", (GivesUpEarly, ListsJumpsEarly), sea("15 .. .. / .. 23 .. / .. .. ..")),
    Mistake("biggest_fish", (BiggestFish,), sea("16 .. .. / 27 .. 35 / .. .. ..")),
    Mistake("forgets_turn", (ForgetsTurn,), sea("15 .. .. / .. .. .. / 22 37 ..")),
    Mistake("clockwise", (Clockwise,), sea("15 .. .. / .. .. .. / .. 25 ..")),
    Mistake("avoids_empty", (AvoidsEmpty,), sea("15 .. .. / .. .. .. / .. 23 ..")),
    Mistake("first_fish", (FirstFishFree,), sea("96 .. .. / .. .. .. / .. .. ..")),
    Mistake("first_twice", (FirstFishTwice,), sea("46 .. .. / .. .. .. / .. .. ..")),
    Mistake("some_endings", ENDINGS, sea("57 .. .. / .. .. .. / 27 .. ..")),
    Mistake("unshifted", (Unshifted,), sea("15 .. .. / .. .. .. / 21 .. ..")),
    Mistake("shared_rows", ROWS, FORK, why_a_stray),
)
