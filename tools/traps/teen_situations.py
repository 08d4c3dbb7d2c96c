"""The situations of teen shark, and which of them decide a sea's answer.

The program that gets a jump or an ending wrong never makes that jump, or never records that
ending, so it is caught where every best line has one. The program that gets a fish's move wrong
leaves the fish where it is, and has to be run.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product

from game.rules.board import NOWHERE, Cell
from game.rules.teen import ENTRANCE, Sea, bite, jumps, lane, turn, ways_out

SIDE = 4
CELLS, FISH, WAYS = range(SIDE**2), range(1, SIDE**2 + 1), range(1, 9)
OVER = "fish", "gap"
EMPTY_LANES = 1, 3, 5, 6, 7, 8  # no search has found a best line that ends so heading 2 or 4

OF_LINES = [
    *(f"enters on fish {fish}" for fish in FISH),
    *(f"jumps {steps} heading {way}" for steps, way in product((1, 2, 3), WAYS)),
    *(f"jumps over {', '.join(it)}" for count in (1, 2) for it in product(OVER, repeat=count)),
    *(f"lands on fish {fish}" for fish in FISH),
    *(f"lands in cell {cell}" for cell in CELLS),
    *(f"takes jump {at} of {count}" for count in (1, 2, 3) for at in range(1, count + 1)),
    *(f"ends facing the edge, heading {way}" for way in WAYS),
    *(f"ends facing {length} empty cells" for length in (1, 2)),
    *(f"ends facing 3 empty cells, heading {way}" for way in EMPTY_LANES),
    *(f"ends in cell {cell}" for cell in CELLS),
    *(f"ends after {meals} meals" for meals in FISH),
    *(f"ends on fish {fish}" for fish in (1, 16)),
    "passes up a bigger fish",
    "passes up a smaller fish",
    "has a longer line that scores less",
]
OF_MOVES = [
    *(f"fish {fish} moves" for fish in FISH),
    *(f"fish {fish} moves after being displaced" for fish in FISH[1:]),
    *(f"fish {fish} is displaced before its turn" for fish in FISH[1:]),
    *(f"fish {fish} is displaced after its turn" for fish in FISH[:-1]),
    *(f"a fish turns {turns} times" for turns in range(7)),
    *(f"a fish in cell {cell} heads {way}" for cell, way in product(CELLS, WAYS)),
    *(f"a fish heading {way} faces the shark" for way in WAYS),
    *(f"a fish heading {way} enters an empty cell" for way in WAYS),
    "a fish turns from 8 to 1",
    "a fish enters the cell that the shark has left",
    "a fish enters the entrance",
]
SITUATIONS = [*OF_LINES, *OF_MOVES]

Line = tuple[Sea, ...]  # the sea before each jump, and at the end


def lines(line: Line) -> Iterator[Line]:
    if not (landings := jumps(line[-1])):
        yield line
    for cell in landings:
        yield from lines((*line, turn(line[-1], cell)))


def jump_events(sea: Sea, landing: Cell) -> Iterator[str]:
    fish, options = sea.grid[landing], jumps(sea)
    if sea.shark == NOWHERE:
        yield f"enters on fish {fish}"
        return
    ahead = lane(SIDE, sea.shark, sea.facing)
    passed = [OVER[not sea.grid[cell]] for cell in ahead[: ahead.index(landing)]]
    yield f"jumps {len(passed) + 1} heading {sea.facing + 1}"
    yield f"jumps over {', '.join(passed)}"
    yield f"lands on fish {fish}"
    yield f"lands in cell {landing}"
    yield f"takes jump {options.index(landing) + 1} of {len(options)}"
    for other in (sea.grid[cell] for cell in options if cell != landing):
        yield f"passes up a {'bigger' if other > fish else 'smaller'} fish"


def line_events(line: Line) -> set[str]:
    *_, before, end = line
    length = len(lane(SIDE, end.shark, end.facing))
    facing = f"ends facing {length} empty cells" if length else "ends facing the edge"
    return {
        *(it for at, sea in enumerate(line[:-1]) for it in jump_events(sea, line[at + 1].shark)),
        facing,
        f"{facing}, heading {end.facing + 1}",
        f"ends in cell {end.shark}",
        f"ends after {len(line) - 1} meals",
        f"ends on fish {before.grid[end.shark]}",
    }


def best_lines(sea: Sea) -> tuple[list[Line], set[str]]:
    """With the situations that all of them have."""
    every = list(lines((sea,)))
    most = max(line[-1].score for line in every)
    best = [line for line in every if line[-1].score == most]
    shared = set.intersection(*map(line_events, best))
    if max(map(len, every)) > max(map(len, best)):
        shared.add("has a longer line that scores less")
    return best, shared


@cache
def step_events(shark: Cell, here: Cell, heading: int) -> frozenset[str]:
    turned, there = ways_out(SIDE, shark)[here][heading]
    turns = (turned - heading) % 8
    facts = {
        f"a fish turns {turns} times": True,
        f"a fish in cell {here} heads {heading + 1}": True,
        f"a fish heading {heading + 1} faces the shark": lane(SIDE, here, heading)[:1] == (shark,),
        "a fish turns from 8 to 1": turned < heading,
        "a fish enters the entrance": there == ENTRANCE,
    }
    return frozenset(fact for fact, holds in facts.items() if holds)


def swim(sea: Sea, landing: Cell, slip: str, met: set[str]) -> Sea:
    """A turn in which no fish makes a move that is the `slip`. Adds the moves made to `met`."""
    fed = bite(sea, landing)
    grid, headings = list(fed.grid), list(fed.headings)
    for fish in fed.fish:
        here = grid.index(fish)
        turned, there = ways_out(SIDE, landing)[here][headings[fish]]
        other = grid[there]
        events = {
            *step_events(landing, here, headings[fish]),
            f"fish {fish} moves",
            f"fish {other} is displaced {'before' if other > fish else 'after'} its turn"
            if other
            else f"a fish heading {turned + 1} enters an empty cell",
        }
        if fed.grid[here] != fish:
            events.add(f"fish {fish} moves after being displaced")
        if there == sea.shark:
            events.add("a fish enters the cell that the shark has left")
        if slip not in events:
            met |= events
            headings[fish], grid[here], grid[there] = turned, other, fish
    return fed._replace(grid=tuple(grid), headings=tuple(headings))


def answer(sea: Sea, slip: str) -> int:
    scores = (answer(swim(sea, cell, slip, set()), slip) for cell in jumps(sea))
    return max(scores, default=sea.score)


def decided(sea: Sea, among: set[str]) -> set[str]:
    best, shared = best_lines(sea)
    met: set[str] = set()
    for before, after in zip(best[0], best[0][1:], strict=False):
        swim(before, after.shark, "", met)
    return among & shared | {it for it in among & met if answer(sea, it) != best[0][-1].score}
