"""Teen shark, told beat by beat."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from game.core.message import Message, say
from game.problems.beat import Beat, Facts, Quick, SearchProgress, coordinates
from game.problems.position import Position
from game.rules.board import NOWHERE, Cell
from game.rules.teen import Sea, bite, faces_edge, jumps, lane, swim, turn
from game.solvers.teen import explore

ALL_SWIM_SECONDS = 1.5  # when the strokes are quick
LANDS = 0.5  # the share of a bite that the lunge takes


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
    """Everything glides from where it was: in a search, back to a sea that was saved."""

    before: Sea
    depth: int

    def facts(self) -> Facts:
        return {"depth": self.depth}


class Pointing(NamedTuple):
    """A lesson's last pause, with what sets one side apart. Everything glides, as in a rewind."""

    before: Sea
    astray: bool
    arrows: tuple[tuple[Cell, Cell], ...] = ()  # jumps or moves
    turned: tuple[int, ...] = ()  # the fish whose headings matter
    tag: Message | None = None  # on the shark

    def facts(self) -> Facts:
        return {}


def heading_words(heading: int) -> Message:
    return say(f"teen.heading.{heading}")


def tell_turn(sea: Sea, cell: Cell, position: Position[Sea]) -> Iterator[Beat[Sea]]:
    fed = bite(sea, cell)
    yield tell_bite(sea, fed, position)
    yield from tell_swim(fed, position)


def tell_bite(sea: Sea, fed: Sea, position: Position[Sea]) -> Beat[Sea]:
    key = "teen.enters" if sea.shark == NOWHERE else "teen.bites"
    says = say(key, fish=sea.grid[fed.shark], heading=heading_words(fed.facing))
    return Beat("bite", Bite(sea, fed.shark), fed, position, 0.9, says, sound="bite")


def tell_swim(
    fed: Sea,
    position: Position[Sea],
    move: Callable[[Sea, list[int]], Sea] = swim,
    spin: int = 1,
    movers: list[int] | None = None,
) -> Iterator[Beat[Sea]]:
    """A wrong program has its own way to `move` fish, and a `spin` of -1 if they turn clockwise."""
    strokes, seas, sea = [], [], fed
    for fish in fed.fish if movers is None else movers:
        before, sea = sea, move(sea, [fish])
        if sea != before:
            start, end, heading = before.grid.index(fish), sea.grid.index(fish), fed.headings[fish]
            turns = spin * (spin * (sea.headings[fish] - heading) % 8)
            strokes.append(Stroke(fish, start, end, heading, turns, before.grid[end]))
            seas.append(sea)
    quick = Quick(ALL_SWIM_SECONDS / max(len(strokes), 3), say("teen.school"))
    for index, stroke in enumerate(strokes):
        seconds, says = 0.5 + 0.2 * abs(stroke.turns), stroke_words(fed, stroke)
        act = Swim(fed, strokes, index)
        yield Beat("swim", act, seas[index], position, seconds, says, quick=quick)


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


def tell_search(board: Sea, start: Position[Sea], limit: int | None) -> Iterator[Beat[Sea]]:
    """The solver's own walk through the tree, with a rewind wherever it backs up."""
    here = best = root = Position(start.state, start.parent, start.move)  # for a tree of its own
    search = SearchProgress(0, root.state.score)
    yield from tell_visit(None if start.parent else board, root, search, record=False)

    lines = explore(here.state)
    for order, (line, score) in enumerate(islice(lines, limit), start=1):
        while here.parent and here.depth - root.depth >= len(line):
            left, here = here.state, here.parent
            says = say("teen.rewinds", score=here.state.score)
            yield Beat(
                "rewind", Rewind(left, here.depth), here.state, here, 0.7, says, search=search
            )
        sea, cell = here.state, line[-1]
        here = here.add_child(cell, turn(sea, cell), order)
        best = here if score > search.best else best
        search = SearchProgress(order, best.state.score)
        yield from tell_visit(sea, here, search, record=best is here)

    if next(lines, None):
        says = say("teen.search_cut", count=search.reached, best=search.best)
    else:
        key = "teen.search_done_after_moves" if start.parent else "teen.search_done"
        says = say(key, best=search.best)
    yield Beat("done", Rewind(here.state, best.depth), best.state, best, 0.9, says, search=search)


def tell_visit(
    before: Sea | None, position: Position[Sea], search: SearchProgress, record: bool
) -> Iterator[Beat[Sea]]:
    for beat in tell_turn(before, position.state.shark, position) if before else ():
        yield beat._replace(search=search)
    look = tell_look(position)._replace(search=search)
    if look.name == "end":
        key = "teen.new_best" if record else "teen.dead_end"
        look = look._replace(detail=say(key, score=position.state.score, best=search.best))
    yield look
