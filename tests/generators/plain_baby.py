"""Every way to play an aquarium, tried one by one. It shares no code with the game."""

from functools import cache
from itertools import accumulate

GROWTHS = list(accumulate(range(2, 12)))  # the meals at which the shark grows
ALL = 1000  # meals


def size_after(meals):
    return 2 + sum(meals >= growth for growth in GROWTHS)


class Hunts:
    """A position is the shark's row and column, and the set of those at which it has eaten."""

    def __init__(self, tank):
        self.fish = {divmod(cell, tank.side): size for cell, size in enumerate(tank.grid)}
        self.start = divmod(tank.shark, tank.side), frozenset()
        self.next_meals, self.soonest = cache(self.next_meals), cache(self.soonest)
        self.hurried = cache(self.hurried)

    def next_meals(self, position):
        """The position after each meal that can come next, and the seconds to it."""
        shark, eaten = position
        size, meals = size_after(len(eaten)), {}
        queue, seconds = [shark], {shark: 0}
        for row, column in queue:
            for to in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if to not in seconds and self.fish.get(to, size + 1) <= size:
                    seconds[to] = seconds[row, column] + 1
                    if 0 < self.fish[to] < size and to not in eaten:
                        meals[to, eaten | {to}] = seconds[to]
                    else:
                        queue.append(to)
        return meals

    def soonest(self, position, meals=ALL):
        """The fewest seconds until this many meals are eaten in all, or the hunt is over."""
        onward = self.next_meals(position).items() if len(position[1]) < meals else ()
        return min((seconds + self.soonest(fed, meals) for fed, seconds in onward), default=0)

    def quickest_meals(self, position, meals):
        return [
            (fed, seconds)
            for fed, seconds in self.next_meals(position).items()
            if seconds + self.soonest(fed, meals) == self.soonest(position, meals)
        ]

    def hurried(self, position, growths):
        """The luckiest time of a player who is always quickest to the growth that far ahead."""
        goal = [meals for meals in GROWTHS if meals > len(position[1])][growths - 1]
        onward = self.quickest_meals(position, goal)
        return min((seconds + self.hurried(fed, growths) for fed, seconds in onward), default=0)

    def best_routes(self, position, clock=0):
        """Every one of them, as a list of its positions with the time at each."""
        onward = self.quickest_meals(position, ALL)
        routes = [rest for fed, leg in onward for rest in self.best_routes(fed, clock + leg)]
        return [[(position, clock), *rest] for rest in routes or [[]]]


def needs_two_growths(hunts, best):
    """The best time saves a tenth on planning one growth ahead, and planning two reaches it."""
    one, two = (hunts.hurried(hunts.start, growths) for growths in (1, 2))
    return 10 * best <= 9 * one and two == best
