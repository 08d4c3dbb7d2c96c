"""The steps that `assets/listings/baby.*` take: a breadth-first search before each meal."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.core.message import say
from game.core.work import Work, paced
from game.engine.walkthrough import CodeStep, Part, Question
from game.problems.beat import Facts
from game.rules.baby import Aquarium
from game.rules.board import NOWHERE, Cell
from game.solvers.baby import hunt
from game.ui.board.walkthrough import point

CELL, RING, MEAL = range(3)
WAYS = {"up": (-1, 0), "left": (0, -1), "right": (0, 1), "down": (1, 0)}
ASKED_TAKES, ASKED_CHOICES = (2, 4), 2  # of the first search, and how many of the first meals


class Tables(NamedTuple):
    """One search only ever adds to these, so all its steps share them."""

    joined: list[Cell]  # in the order in which they joined the queue
    dist: dict[Cell, int]
    parent: dict[Cell, Cell]


class Search(NamedTuple):
    """The picture of one step."""

    tank: Aquarium
    tables: Tables
    taken: int = 0  # how many of `joined` have left the queue
    added: int = 0  # and how many have joined it
    food: tuple[Cell, ...] = ()  # in the order met
    busy: bool = False  # with the cell that was taken last
    looking: tuple[int, int] | None = None  # the way from that cell
    skipped: bool = False
    path: tuple[Cell, ...] = ()  # from the chosen fish, as far as it has been traced back

    @property
    def queue(self) -> list[Cell]:
        return self.tables.joined[self.taken : self.added]


Steps = Iterator[CodeStep[Search]]


def parts(board: Aquarium) -> Work[list[Part[Search]]]:
    tanks = [board]
    yield from paced(map(tanks.append, hunt(board)), batch=16)
    end, ends = tanks[-1], [*tanks[1:], None]
    says = say("learn.baby.done", count=end.seconds)
    done = CodeStep("done", MEAL, says, {"time": end.seconds}, at_rest(end))
    meals = (partial(meal, *it, number) for number, it in enumerate(zip(tanks, ends, strict=True)))
    return [*map(Part, meals), Part(lambda: [done])]


def at_rest(tank: Aquarium) -> Search:
    return Search(tank, Tables([], {}, {}))


def meal(tank: Aquarium, fed: Aquarium | None, number: int) -> list[CodeStep[Search]]:
    steps = list(search(tank, is_first=not number))
    last = steps[-1].picture
    if not fed:
        return [*steps, CodeStep("none", MEAL, say("learn.baby.none"), {}, last)]
    return [*steps, choice(last, asking=number < ASKED_CHOICES), *trace(last), *eat(tank, fed)]


def search(tank: Aquarium, is_first: bool) -> Steps:
    tables, side, grid = Tables([tank.shark], {tank.shark: 0}, {}), tank.side, tank.grid
    now = Search(tank, tables, added=1)
    says = say(
        "learn.baby.first_start" if is_first else "learn.baby.start", cell=point(side, tank.shark)
    )
    yield CodeStep("start", RING, says, {"start": divmod(tank.shark, side), "size": tank.size}, now)
    while now.queue and not now.food:
        for cell in now.queue:
            now = now._replace(taken=now.taken + 1, busy=True)
            (r, c), distance = divmod(cell, side), tables.dist[cell]
            known: Facts = {"r": r, "c": c, "dist": distance, "size": tank.size}
            says = say("learn.baby.take", cell=point(side, cell), distance=distance)
            question = Question[Search](
                say("learn.baby.ask_take"), cell, say("learn.baby.why_take")
            )
            asked = is_first and now.taken in ASKED_TAKES
            yield CodeStep("take", CELL, says, known, now, question if asked else None)
            for name in WAYS:
                for step in look(now, grid, name, known):
                    now = step.picture._replace(looking=None, skipped=False)
                    yield step
        now = now._replace(busy=False)
        key = "learn.baby.ring_food" if now.food else "learn.baby.ring"
        says = say(key if now.queue else "learn.baby.ring_last", distance=distance + 1)
        yield CodeStep("ring", RING, says, {"food": [divmod(it, side) for it in now.food]}, now)


def look(now: Search, grid: list[int], name: str, known: Facts) -> Steps:
    (joined, dist, parent), side, size = now.tables, now.tank.side, now.tank.size
    cell, (down, right) = joined[now.taken - 1], WAYS[name]
    row, column = cell // side + down, cell % side + right
    near = row * side + column if 0 <= row < side and 0 <= column < side else NOWHERE
    now, known = now._replace(looking=WAYS[name]), known | {"nr": row, "nc": column}

    def step(tag: str, picture: Search, **more: int) -> CodeStep[Search]:
        says = say(
            f"learn.baby.{tag}", way=say(f"learn.way.{name}"), cell=str((row, column)), **more
        )
        return CodeStep(tag, CELL, says, known, picture)

    if near == NOWHERE:
        yield step("edge", now._replace(skipped=True))
    elif grid[near] > size:
        yield step("wall", now._replace(skipped=True), fish=grid[near], size=size)
    elif near in dist:
        yield step("seen", now._replace(skipped=True), distance=dist[near])
    else:
        dist[near], parent[near] = dist[cell] + 1, cell
        joined.append(near)
        yield step("add", now := now._replace(added=now.added + 1), distance=dist[near])
        if 0 < grid[near] < size:
            yield step("food", now._replace(food=(*now.food, near)), fish=grid[near])


def choice(now: Search, asking: bool) -> CodeStep[Search]:
    side, first, best = now.tank.side, now.food[0], min(now.food)
    key = "only" if len(now.food) == 1 else "first_wins" if first == best else "first_loses"
    says = say(f"learn.baby.{key}", cell=point(side, best), first=point(side, first))
    question = Question[Search](say("learn.baby.ask_choose"), best, say("learn.baby.why_choose"))
    known: Facts = {"food": [divmod(it, side) for it in now.food], "goal": divmod(best, side)}
    step = CodeStep("choose", RING, says, known, now._replace(path=(best,)))
    return step._replace(question=question) if asking and len(now.food) > 1 else step


def trace(now: Search) -> Steps:
    path, side = [min(now.food)], now.tank.side
    while path[-1] != now.tank.shark:
        path.append(now.tables.parent[path[-1]])
        time = now.tank.seconds + len(path) - 1
        says = say("learn.baby.back", cell=point(side, path[-2]), parent=point(side, path[-1]))
        known: Facts = {"r": path[-1] // side, "c": path[-1] % side, "time": time}
        picture = now._replace(path=tuple(path))
        yield CodeStep("back", RING if path[-1] == now.tank.shark else CELL, says, known, picture)


def eat(tank: Aquarium, fed: Aquarium) -> Steps:
    says = say("learn.baby.eat", cell=point(tank.side, fed.shark), seconds=fed.seconds)
    full = tank._replace(food=tank.food & fed.food, shark=fed.shark, seconds=fed.seconds)
    known: Facts = {"time": fed.seconds, "meals": tank.meals + 1, "size": tank.size}
    grows = fed.size > tank.size
    yield CodeStep("eat", RING if grows else MEAL, says, known, at_rest(full))
    if grows:
        says, known = say("learn.baby.grow", size=fed.size), known | {"meals": 0, "size": fed.size}
        yield CodeStep("grow", MEAL, says, known, at_rest(fed))
