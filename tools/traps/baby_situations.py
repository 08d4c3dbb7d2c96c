"""The situations of baby shark, and which of them decide an aquarium's answer."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import combinations, islice, pairwise, product

from game.core.work import finish
from game.mistakes.baby.program import Hunt, Trip, bigger_than, smaller_than
from game.mistakes.baby.queue_mistakes import queue_of
from game.mistakes.program import Program
from game.rules.baby import FISH_SIZES, WATER, Aquarium, Cells, first, members
from game.rules.board import Cell
from game.solvers.baby import answer, hunt, nearest_food, stepper

EDGES = "top row", "bottom row", "first column", "last column"
SECTORS = "up-left", "up", "up-right", "left", "here", "right", "down-left", "down", "down-right"
AROUND = [it for it in SECTORS if it != "here"]
ORDERS = "ULRD", "UDLR", "DRUL"
FAR, LONG = (10, 20, 40, 100, 200), (127, 255, 400, 1000)


def edges(side: int) -> dict[str, Cells]:
    row, column = (1 << side) - 1, sum(1 << at * side for at in range(side))
    return dict(zip(EDGES, (row, row << side**2 - side, column, column << side - 1), strict=True))


def edges_at(side: int, cell: Cell) -> list[str]:
    names = [name for name, cells in edges(side).items() if cells >> cell & 1]
    return [*names, " and ".join(names)] if names else ["middle"]


def sector(tank: Aquarium, cell: Cell) -> str:
    (row, column), (r, c) = divmod(tank.shark, tank.side), divmod(cell, tank.side)
    return SECTORS[3 * ((r > row) - (r < row)) + (c > column) - (c < column) + 4]


# What a hunt goes through. A program that stops there, or miscounts it, has another answer.

EVENTS = [
    *(f"side {side}" for side in (2, 3, 10, 19, 20)),
    *(f"starts in the {edge}" for edge in (*EDGES, "middle")),
    *(f"starts in the {row} and {column}" for row, column in product(EDGES[:2], EDGES[2:])),
    *(f"eats in the {row} and {column}" for row, column in product(EDGES[:2], EDGES[2:])),
    *(f"eats in the {edge} of 20" for edge in EDGES),
    *(f"eats {way}" for way in AROUND),
    *(f"eats at size {size}" for size in range(2, 29)),
    *(f"eats {fish} at size {size}" for size in range(2, 8) for fish in range(1, size)),
    *(f"swims over {far}" for far in FAR),
    *(f"takes over {long}" for long in LONG),
    *(f"ends at size {size}" for size in range(2, 8)),
    "no fish at all",
    "no fish small enough",
    "walled in from the start",
    "all food out of reach from the start",
    "ends with food out of reach",
    "ends with only big fish",
    "ends with every fish eaten",
    "ends as it grows",
    "eats one fish only",
    "no water",
]


def meal_events(before: Aquarium, after: Aquarium) -> Iterator[str]:
    fish = next(size for size in FISH_SIZES if before.schools[size] >> after.shark & 1)
    yield f"eats {sector(before, after.shark)}"
    yield f"eats at size {before.size}"
    yield f"eats {fish} at size {before.size}"
    yield from (f"swims over {far}" for far in FAR if after.seconds - before.seconds > far)
    for edge in edges_at(after.side, after.shark):
        yield from (f"eats in the {edge}", f"eats in the {edge} of {after.side}")


def ending_events(tank: Aquarium, meals: int) -> Iterator[str]:
    fish, stuck = sum(map(bool, tank.grid)), not stepper(tank.side)(1 << tank.shark) & tank.passable
    if not meals and tank.food:
        yield "walled in from the start" if stuck else "all food out of reach from the start"
    elif not meals:
        yield "no fish small enough" if fish else "no fish at all"
    else:
        left = "only big fish" if fish else "every fish eaten"
        yield f"ends with {'food out of reach' if tank.food else left}"
        yield f"ends at size {tank.size}"
        yield from ["ends as it grows"] * (tank.meals == 0)
        yield from ["eats one fish only"] * (meals == 1)


def events(tank: Aquarium) -> Iterator[str]:
    tanks = [tank, *hunt(tank)]
    yield from ending_events(tanks[-1], len(tanks) - 1)
    if len(tanks) > 1:
        yield f"side {tank.side}"
        yield from (f"starts in the {edge}" for edge in edges_at(tank.side, tank.shark))
        yield from (f"takes over {long}" for long in LONG if tanks[-1].seconds > long)
        yield from ["no water"] * (tank.grid.count(WATER) == 1)
    for before, after in pairwise(tanks):
        yield from meal_events(before, after)


# Ties. The program that gets one shape wrong takes the loser of every tie of that shape.

TIES = [
    *(f"tie: {one} beats {other}" for one, other in combinations(AROUND, 2)),
    *(f"tie: {it} beats {it}" for it in AROUND if "-" in it),
    *(f"tie: up-right beats {it}" for it in ("up-left", "up")),
    "tie: up beats up-left",
    "tie: down-right beats down-left",
    "tie: down-right beats down",
    *(f"tie: {count} fish" for count in (2, 3, 4)),
    *(f"tie: at distance {distance}" for distance in (1, 2, 3, 4, 5)),
    *(f"tie: in the {edge}" for edge in EDGES),
    *(f"tie: a queue filled {order} meets 3 losers first" for order in ORDERS),
    "tie: in one row",
    "tie: in one column",
    "tie: smaller beats bigger",
    "tie: bigger beats smaller",
    "tie: row 9 or less beats row 10 or more",
    "tie: column 9 or less beats column 10 or more",
    "tie: wins from 10 columns to the right",
]


def tie_shapes(tank: Aquarium, distance: int, tied: Cells, loser: Cell) -> Iterator[str]:
    side, winner = tank.side, first(tied)
    (row, column), (r, c) = divmod(winner, side), divmod(loser, side)
    won, lost = (next(s for s in FISH_SIZES if tank.schools[s] >> it & 1) for it in (winner, loser))
    yield f"tie: {sector(tank, winner)} beats {sector(tank, loser)}"
    yield f"tie: {tied.bit_count()} fish"
    yield f"tie: at distance {distance}"
    yield from (f"tie: in the {edge}" for edge in edges_at(side, winner))
    for order in ORDERS if tied.bit_count() > 3 else ():
        met = (it.cell for it in queue_of(tank, order) if tied >> it.cell & 1)
        if winner not in islice(met, 3):
            yield f"tie: a queue filled {order} meets 3 losers first"
    shapes = {
        "tie: in one row": row == r,
        "tie: in one column": column == c,
        "tie: smaller beats bigger": won < lost,
        "tie: bigger beats smaller": won > lost,
        "tie: row 9 or less beats row 10 or more": row < 10 <= r,
        "tie: column 9 or less beats column 10 or more": row == r and column < 10 <= c,
        "tie: wins from 10 columns to the right": column - c >= 10,
    }
    yield from (shape for shape, holds in shapes.items() if holds)


@lru_cache(maxsize=1000)
def ties(tank: Aquarium) -> dict[str, Cell]:
    """Each shape of tie that the next meal has, with a fish that loses it."""
    distance, tied = nearest_food(tank) or (0, 0)
    losers = list(members(tied))[1:]
    return {shape: it for it in losers for shape in tie_shapes(tank, distance, tied, it)}


class Slip(Hunt):
    """The right program, but for what `detail` picks out."""

    def __init__(self, detail: int, board: Aquarium) -> None:
        super().__init__(board)
        self.detail = detail


class LosesTie(Slip):
    def break_tie(self, tank: Aquarium, tied: Cells) -> Cell:
        return ties(tank).get(TIES[self.detail], first(tied)) if tied & tied - 1 else first(tied)


class BlockedByEqual(Slip):
    def walls(self, tank: Aquarium) -> Cells:
        return bigger_than(tank.size - (tank.size == self.detail), tank)


class CrossesBigger(Slip):
    def walls(self, tank: Aquarium) -> Cells:
        return bigger_than(tank.size + (tank.size == self.detail), tank)


class CrossesSize(Slip):
    def walls(self, tank: Aquarium) -> Cells:
        return super().walls(tank) & ~tank.schools[self.detail]


class EatsEqual(Slip):
    def food(self, tank: Aquarium) -> Cells:
        return smaller_than(tank.size + (tank.size == self.detail), tank)


class GrowsEarly(Slip):
    def grow(self, tank: Aquarium) -> Aquarium:
        return super().grow(tank)._replace(meals=int(tank.size + 1 == self.detail))

    def start(self) -> Aquarium:
        return self.board._replace(meals=int(self.detail == self.board.size))


class GrowsLate(Slip):
    def grow(self, tank: Aquarium) -> Aquarium:
        return super().grow(tank)._replace(meals=-int(tank.size + 1 == self.detail))

    def start(self) -> Aquarium:
        return self.board._replace(meals=-int(self.detail == self.board.size))


class AvoidsEdge(Slip):
    """It can eat along that edge, but not pass."""

    def walls(self, tank: Aquarium) -> Cells:
        return super().walls(tank) | edges(tank.side)[EDGES[self.detail]] & ~self.food(tank)


class Wraps(Slip):
    """Swims off one edge and in at the other: `detail` is the edge, and 4 more changes row too."""

    def choose(self, tank: Aquarium) -> Trip | None:
        side, way = tank.side, self.detail % 4
        edge, step = edges(side)[EDGES[way]], stepper(side)
        across = (side**2 - side, side - side**2, side - 1, 1 - side)[way]
        shift = across if self.detail < 4 else (-1, 1)[way - 2]
        ring, unseen, distance = 1 << tank.shark, tank.passable, 0
        while ring:
            unseen ^= ring
            wrapped = (ring & edge) << shift if shift > 0 else (ring & edge) >> -shift
            ring, distance = (step(ring) | wrapped) & unseen, distance + 1
            if tied := ring & tank.food:
                return Trip(distance, first(tied))
        return None


SLIPS: dict[str, Callable[[Aquarium], Program[Aquarium]]] = {
    **{shape: partial(LosesTie, at) for at, shape in enumerate(TIES)},
    **{f"crosses an equal fish at size {it}": partial(BlockedByEqual, it) for it in range(2, 7)},
    **{f"spares an equal fish at size {it}": partial(EatsEqual, it) for it in range(2, 7)},
    **{f"blocked by the next size at size {it}": partial(CrossesBigger, it) for it in range(2, 6)},
    **{f"blocked by size {it}": partial(CrossesSize, it) for it in range(3, 7)},
    **{f"grows no sooner from size {it}": partial(GrowsEarly, it) for it in range(2, 7)},
    **{f"grows no later from size {it}": partial(GrowsLate, it) for it in range(2, 7)},
    **{f"passes along the {edge}": partial(AvoidsEdge, at) for at, edge in enumerate(EDGES)},
    **{f"stopped by the {edge}": partial(Wraps, at) for at, edge in enumerate(EDGES)},
    "a row does not run on from the last": partial(Wraps, 6),
    "a row does not run on into the next": partial(Wraps, 7),
}
SITUATIONS = [*EVENTS, *SLIPS]


def decided(tank: Aquarium, among: set[str]) -> set[str]:
    met = {shape for it in (tank, *hunt(tank)) for shape in ties(it)} if among & {*TIES} else set()
    slips = among & (SLIPS.keys() - ({*TIES} - met))
    right = answer(tank)
    return among & {*events(tank)} | {
        it for it in slips if finish(SLIPS[it](tank).answer()) != right
    }
