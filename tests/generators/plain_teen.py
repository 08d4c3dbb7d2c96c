"""A sea's whole game tree, and the properties of a puzzle, worked out from the rules alone."""

from fractions import Fraction

from game.rules.teen import ENTRANCE, bite, jumps, turn


class Position:
    """The game after one bite, and everything that can follow."""

    def __init__(self, before, cell=ENTRANCE):
        self.cell, self.meal = cell, before.grid[cell]
        self.bitten = bite(before, cell)
        self.sea = turn(before, cell)  # once the fish have swum
        self.options = [Position(self.sea, jump) for jump in jumps(self.sea)]
        self.best = max((option.best for option in self.options), default=self.sea.score)

    def within(self, bites):
        """The most that this bite and the next few can score, `bites` in all."""
        onward = [option.within(bites - 1) for option in self.options if bites > 1]
        return self.meal + max(onward, default=0)

    def tempting(self, bites):
        """Every jump that scores most within this many bites."""
        most = max((option.within(bites) for option in self.options), default=0)
        return [option for option in self.options if option.within(bites) == most]


def best_line(position):
    """Fails if there is more than one."""
    if not position.options:
        return [position]
    (onward,) = (option for option in position.options if option.best == position.best)
    return [position, *best_line(onward)]


def always_wins(position, bites):
    """Whether adding up this many bites reaches the best score, however ties are broken."""
    return all(
        option.best == position.best and always_wins(option, bites)
        for option in position.tempting(bites)
    )


def is_fair(start):
    return always_wins(start, 3)


def misled(start, bites):
    """The choices on the best line at which every jump that looks best is wrong."""
    return sum(
        all(option.best < position.best for option in position.tempting(bites))
        for position in best_line(start)[:-1]
    )


def greedy_score(position):
    """The most that always taking the biggest fish can score."""
    return max(map(greedy_score, position.tempting(1)), default=position.sea.score)


def luck(position, target):
    """The chance that random jumps score the target."""
    if not position.options:
        return Fraction(position.sea.score == target)
    return sum(luck(option, target) for option in position.options) / len(position.options)


def bites_after(position):
    """The most bites that can follow this one."""
    return max((1 + bites_after(option) for option in position.options), default=0)


def long_detours(start):
    """The wrong jumps off the best line that four more bites can follow."""
    offered = (option for position in best_line(start) for option in position.options)
    return [jump for jump in offered if jump.best < start.best and bites_after(jump) >= 4]
