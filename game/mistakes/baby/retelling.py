"""A watched program's meals beside the rule's.

Only its meals were seen, and perhaps its clock. The ways between them are ours, so no caption
on its side speaks of them.
"""

from game.core.message import Message, say
from game.mistakes.baby.program import without_walls
from game.mistakes.divergence import Divergence, LastBeats, SeenStep, Traced, place, retold, traced
from game.mistakes.lesson import AFTER_A_SKIP, MOST_IN_COMMON
from game.mistakes.program import Lesson, pause
from game.problems.baby.story import Rest, Trail, fish_size, tell_voyage
from game.problems.beat import Beat, Mark
from game.problems.position import Position
from game.rules.baby import SHARK_MARK, Aquarium, holds
from game.rules.board import Cell
from game.solvers.baby import hunt, path

ENDS = "divergence.baby.stops", "divergence.baby.total"  # in which every meal seen was right


def retell(board: Aquarium, divergence: Divergence) -> Lesson:
    rule, kind = [board, *hunt(board)], divergence.says.key
    agreed = divergence.steps if kind in ENDS else divergence.steps[:-1]
    tank, count = rule[len(agreed)], len(agreed)
    came_from = [rule[count - 1].shark, *path(rule[count - 1], tank.shark)][-2] if count else None
    fork = Fork(tank, tank.shark if came_from is None else came_from)
    due = rule[count + 1].shark if count + 1 < len(rule) else None
    if kind == "divergence.baby.total":
        assert divergence.printed is not None
        ending = fork.wrong_total(divergence.printed)
    elif kind == "divergence.baby.stops":
        ending = LastBeats([fork.by_the_rule(due)], [fork.still(say("retell.baby.stops"), True)])
    elif kind == "divergence.baby.clock":
        ending = fork.wrong_clock(rule[count + 1], *divergence.facts)
    else:
        ending = fork.wrong_meal(divergence.steps[-1].cell, due)
    return retold(tell_meals(rule, agreed), ending, divergence, rule[-1].seconds)


def tell_meals(rule: list[Aquarium], meals: tuple[SeenStep, ...]) -> list[Traced[Aquarium]]:
    skipped = len(meals) - AFTER_A_SKIP if len(meals) > MOST_IN_COMMON else 0
    position = Position(rule[skipped])
    says = say("retell.baby.skipped", count=skipped) if skipped else say("retell.baby.start")
    told = [Traced(pause(Rest(position.state.shark), position.state, says))]
    for number, meal in enumerate(meals[skipped:], start=skipped + 1):
        before, position = position, Position(rule[number], position, meal.cell)
        says = say("retell.baby.meal", meal=number, cell=place(before.state.side, meal.cell))
        told += traced(tell_voyage(before, position), says, meal.line)
    return told


class Fork:
    """The aquarium in which the two part, and the last picture that each side makes of it."""

    def __init__(self, tank: Aquarium, came_from: Cell) -> None:
        self.tank, self.came_from = tank, came_from

    def still(self, says: Message, astray: bool, tag: Message | None = None) -> Beat[Aquarium]:
        return pause(Trail(self.came_from, (), astray, tag), self.tank, says)

    def way_to(self, goal: Cell) -> list[Cell]:
        """A shortest way, even if the fish at its end is too big. Empty if walls block it."""
        return path(self.tank._replace(passable=self.tank.passable | 1 << goal), goal)

    def by_the_rule(self, goal: Cell | None, tag: Message | None = None) -> Beat[Aquarium]:
        tank = self.tank
        if goal is None:
            return self.still(say("retell.baby.rule_stops"), False)
        way = self.way_to(goal)
        says = say("retell.baby.rule_eats", cell=place(tank.side, goal), count=len(way))
        trail = Trail(self.came_from, (tank.shark, *way), False, tag)
        return pause(trail, tank, says, (Mark(goal),))

    def wrong_meal(self, goal: Cell, due: Cell | None) -> LastBeats[Aquarium]:
        tank, way = self.tank, self.way_to(goal)
        drawn = tank.shark, *(way or path(without_walls(tank), goal))
        says = say("retell.baby.eats", cell=place(tank.side, goal))
        marks: tuple[Mark, ...] = (Mark(goal),)
        if not fish_size(tank, goal):
            says = say("retell.baby.eats_nine", cell=place(tank.side, goal))
            marks += (Mark(goal, str(SHARK_MARK)),)
        wrong = pause(Trail(self.came_from, drawn, True, dotted=not way), tank, says, marks)
        return LastBeats([self.by_the_rule(due)], [wrong], self.why_not(goal, due))

    def why_not(self, goal: Cell, due: Cell | None) -> Message:
        tank, steps = self.tank, len(self.way_to(goal))
        if not (fish := fish_size(tank, goal)):
            return say("retell.baby.why.nine")
        if not holds(tank.food, goal):
            return say("retell.baby.why.too_big", fish=fish, size=tank.size)
        if not steps or due is None:
            return say("retell.baby.why.walled_off")
        if steps > (fewest := len(self.way_to(due))):
            return say("retell.baby.why.farther", steps=steps, fewest=fewest)
        if goal // tank.side == due // tank.side:
            return say("retell.baby.why.leftmost", count=steps)
        return say("retell.baby.why.topmost", count=steps)

    def wrong_clock(self, fed: Aquarium, seconds: int) -> LastBeats[Aquarium]:
        """Its side has no way drawn, since no shortest one takes that time."""
        right = self.by_the_rule(fed.shark, say("mistakes.tag.time", seconds=fed.seconds))
        trail = Trail(self.came_from, (fed.shark,), True, say("mistakes.tag.time", seconds=seconds))
        says = say("retell.baby.clock", cell=place(fed.side, fed.shark), seconds=seconds)
        return LastBeats([right], [pause(trail, self.tank, says, (Mark(fed.shark),))])

    def wrong_total(self, printed: int) -> LastBeats[Aquarium]:
        due, prints = self.tank.seconds, say("retell.prints", printed=printed)
        took = say("retell.baby.took", seconds=due)
        right = self.still(took, False, say("mistakes.tag.time", seconds=due))
        return LastBeats([right], [self.still(prints, True, say("retell.tag", printed=printed))])
