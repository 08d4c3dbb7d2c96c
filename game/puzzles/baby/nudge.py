"""What a route is planned around, which is never the fish that it starts with."""

from collections.abc import Sequence

from game.core.message import say
from game.core.work import Work
from game.engine.puzzle import Nudge
from game.rules.baby import Aquarium, holds
from game.rules.board import Cell
from game.solvers.baby import food_in_reach, path, voyage

SMALL_DETOUR = 2  # steps


def nudge(tank: Aquarium, goals: Sequence[Cell]) -> Work[Nudge]:
    food = dict(food_in_reach(tank))
    if len(food) == 1:
        return Nudge(say("baby.nudge.only"))
    meals: list[Aquarium] = []  # just after each
    now = tank
    for goal in goals:
        for step in voyage(now, goal):
            meals += [step] * holds(now.food, step.shark)
            now = step
        yield
    eaten = [it.shark for it in meals]

    # A fish that is no further than the right one is what a player would take instead.
    bait = next(cell for cell in food if cell != eaten[0])
    if food[bait] <= food[eaten[0]]:
        if bait == eaten[-1]:
            return Nudge(say("baby.nudge.last"), bait)
        index = eaten.index(bait)
        before, fed, after = meals[index - 1 : index + 2]
        direct = path(fed._replace(shark=before.shark), after.shark)
        if (detour := after.seconds - before.seconds - len(direct)) <= SMALL_DETOUR:
            key = "baby.nudge.detour" if detour else "baby.nudge.on_the_way"
            return Nudge(say(key, count=detour), bait)
    for count, cell in enumerate(eaten):
        if cell not in food:
            steps = say("baby.steps", count=meals[count].seconds - meals[count - 1].seconds)
            return Nudge(say("baby.nudge.growth", count=count, steps=steps), cell)
    return Nudge(say("baby.nudge.last"), eaten[-1])
