"""Teen shark, told beat by beat."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.core.message import Message, say
from game.puzzles.beat import Beat, Facts, Rush, Tally, coordinates
from game.puzzles.position import Position
from game.rules.board import NOWHERE, Cell
from game.rules.teen import ENTRANCE, Sea, bite, faces_edge, jumps, lane, swim, turn
from game.solvers.teen import explore

RIPPLE_SECONDS = 1.5


class Bite(NamedTuple):
    before: Sea
    cell: Cell

    def facts(self) -> Facts:
        fish = self.before.grid[self.cell]
        at = coordinates(self.before.side, self.cell)
        return {"fish": fish, "at": at, "direction": self.before.headings[fish]}


class Stroke(NamedTuple):
    """What one fish did in its turn."""

    fish: int
    start: Cell
    end: Cell
    heading: int  # before it turned
    turns: int
    swapped: int  # the fish that it traded places with, or EMPTY


class Swim(NamedTuple):
    """One stroke, with the rest of its school's so that they can be drawn overlapping."""

    before: Sea  # before any of them
    strokes: list[Stroke]
    current: int

    def facts(self) -> Facts:
        stroke, side = self.strokes[self.current], self.before.side
        return {
            "fish": stroke.fish,
            "from": coordinates(side, stroke.start),
            "to": coordinates(side, stroke.end),
            "turns": stroke.turns,
            "direction": (stroke.heading + stroke.turns) % 8,
            "swapped": stroke.swapped or None,
        }


class Look(NamedTuple):
    sea: Sea

    def facts(self) -> Facts:
        return {"jumps": [coordinates(self.sea.side, cell) for cell in jumps(self.sea)]}


class Rewind(NamedTuple):
    before: Sea
    depth: int

    def facts(self) -> Facts:
        return {"depth": self.depth}


def heading_words(heading: int) -> Message:
    return say(f"teen.heading.{heading}")


def tell_turn(sea: Sea, cell: Cell, position: Position[Sea]) -> Iterator[Beat[Sea]]:
    fish, fed = sea.grid[cell], bite(sea, cell)
    key = "teen.enters" if sea.shark == NOWHERE else "teen.bites"
    says = say(key, fish=fish, heading=heading_words(fed.facing))
    yield Beat("bite", Bite(sea, cell), fed, position, 0.9, says)

    strokes, seas = [], [fed]
    for fish in fed.fish:
        seas.append(swim(seas[-1], [fish]))
        strokes.append(stroke_between(seas[-2], seas[-1], fish))
    rush = Rush(RIPPLE_SECONDS / max(len(strokes), 3), say("teen.school"))
    for index, stroke in enumerate(strokes):
        seconds, says = 0.5 + 0.2 * stroke.turns, stroke_words(fed, stroke)
        event = Swim(fed, strokes, index)
        yield Beat("swim", event, seas[index + 1], position, seconds, says, rush=rush)


def stroke_between(before: Sea, after: Sea, fish: int) -> Stroke:
    start, end = before.grid.index(fish), after.grid.index(fish)
    turns = (after.headings[fish] - before.headings[fish]) % 8
    return Stroke(fish, start, end, before.headings[fish], turns, before.grid[end])


def stroke_words(sea: Sea, stroke: Stroke) -> Message:
    if stroke.swapped:
        goes = say("teen.swaps", other=stroke.swapped)
    else:
        goes = say("teen.swims", heading=heading_words((stroke.heading + stroke.turns) % 8))
    if not stroke.turns:
        return say("teen.stroke", fish=stroke.fish, goes=goes)
    key = (
        "teen.avoids_shark" if lane(sea.side, stroke.start, stroke.heading) else "teen.avoids_edge"
    )
    turns = say("teen.twice") if stroke.turns == 2 else say("teen.times", count=stroke.turns)
    return say(key, fish=stroke.fish, turns=turns, goes=goes)


def tell_look(position: Position[Sea]) -> Beat[Sea]:
    sea = position.state
    if count := len(jumps(sea)):
        return Beat("look", Look(sea), sea, position, 0.8, say("teen.in_line", count=count))
    if not sea.fish:
        why = say("teen.cleared")
    else:
        why = say("teen.faces_edge" if faces_edge(sea) else "teen.nothing_ahead")
    return Beat("end", Look(sea), sea, position, 0.8, why)


def tell_search(board: Sea, limit: int | None) -> Iterator[Beat[Sea]]:
    """The solver's own walk through the tree, with a rewind wherever it backs up."""
    here = best = Position(turn(board, ENTRANCE))
    tally = Tally(0, here.state.score)
    yield from tell_visit(board, ENTRANCE, here, tally, record=False)

    lines = explore(here.state)
    for order, (line, score) in enumerate(islice(lines, limit), start=1):
        while here.parent and here.depth >= len(line):
            left, here = here.state, here.parent
            says = say("teen.rewinds", score=here.state.score)
            yield Beat("rewind", Rewind(left, here.depth), here.state, here, 0.7, says, tally=tally)
        sea, cell = here.state, line[-1]
        here = Position(turn(sea, cell), here, cell).kept()
        here.order = order
        best = here if score > tally.best else best
        tally = Tally(order, best.state.score)
        yield from tell_visit(sea, cell, here, tally, record=best is here)

    if next(lines, None):
        says = say("teen.search_cut", count=tally.reached, best=tally.best)
    else:
        says = say("teen.search_done", best=tally.best)
    yield Beat("done", Rewind(here.state, best.depth), best.state, best, 0.9, says, tally=tally)


def tell_visit(
    sea: Sea, cell: Cell, position: Position[Sea], tally: Tally, record: bool
) -> Iterator[Beat[Sea]]:
    for beat in tell_turn(sea, cell, position):
        yield beat._replace(tally=tally)
    look = tell_look(position)._replace(tally=tally)
    if look.name == "end":
        key = "teen.new_best" if record else "teen.dead_end"
        look = look._replace(detail=say(key, score=position.state.score, best=tally.best))
    yield look
