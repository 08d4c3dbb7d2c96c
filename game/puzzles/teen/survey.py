"""What makes a sea a puzzle, read off its game tree."""

from math import prod
from typing import NamedTuple

from game.puzzles.teen.branches import Branch, game_tree
from game.rules.teen import Sea

# How far a player looks ahead, counting the jump's own bite.
ONE_BITE, TWO_BITES, THREE_BITES = 1, 2, 3


class Decision(NamedTuple):
    """A point on the best line with several jumps."""

    detours: list[int]  # for each wrong jump, the most bites that can follow it
    # Bites -> by how much the best jump outscores every other within that many.
    lead: dict[int, int]


class Survey(NamedTuple):
    score: int  # the best
    greedy_score: int  # from always taking the biggest fish
    choices: list[Decision]

    @property
    def odds(self) -> int:
        """Random play follows the best line once in this many games."""
        return prod([1 + len(choice.detours) for choice in self.choices])

    @property
    def real_choices(self) -> int:
        """Those at which some wrong jump plays on, so it cannot be ruled out as a dead end."""
        return sum([any(choice.detours) for choice in self.choices])

    @property
    def detours(self) -> list[int]:
        """The bites that can follow each wrong jump off the best line, most first."""
        return sorted([bites for choice in self.choices for bites in choice.detours], reverse=True)

    def guesses(self, bites: int) -> int:
        """The choices at which adding up this many bites does not single out the best jump."""
        return sum([choice.lead[bites] <= 0 for choice in self.choices])

    def traps(self, bites: int) -> int:
        """The choices at which adding up this many bites points to a losing jump."""
        return sum([choice.lead[bites] < 0 for choice in self.choices])


def survey(sea: Sea, most_lines: int) -> Survey | None:
    """None if the sea has too many lines, or if two tie for best."""
    tree = game_tree(sea, most_lines)
    if tree is None:
        return None
    choices = []
    score, _, _, onward = tree
    while onward:
        *wrong, right = sorted(onward)
        if wrong:
            if wrong[-1][0] == right[0]:
                return None
            (one, two, three), rivals = outlook([right]), outlook(wrong)
            lead = {
                ONE_BITE: one - rivals[0],
                TWO_BITES: two - rivals[1],
                THREE_BITES: three - rivals[2],
            }
            choices.append(Decision([bites for _, bites, _, _ in wrong], lead))
        _, _, _, onward = right
    return Survey(score, greedy_score(tree), choices)


def outlook(jumps: list[Branch]) -> tuple[int, int, int]:
    """The most that any of these jumps scores within one bite, within two and within three."""
    one = two = three = 0
    for _, _, first, seconds in jumps:
        if first > one:
            one = first
        for _, _, second, thirds in seconds:
            if first + second > two:
                two = first + second
            for _, _, third, _ in thirds:
                if first + second + third > three:
                    three = first + second + third
    return one, max(one, two), max(one, two, three)


def greedy_score(tree: Branch) -> int:
    _, _, score, onward = tree
    while onward:
        meal, onward = max([(meal, after) for _, _, meal, after in onward])
        score += meal
    return score
