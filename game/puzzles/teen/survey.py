"""What makes a sea a puzzle, read off the lines that the solver explores."""

from math import prod
from typing import NamedTuple

from game.core.work import Work
from game.rules.teen import Sea
from game.solvers.teen import Line, explore

# How many bites a player can add up: with no peek, with one, and with two.
GLANCE, ONE_PEEK, TWO_PEEKS = 1, 2, 3
LINES_A_SLICE = 50


class Choice(NamedTuple):
    """A point on the best line with several jumps."""

    jumps: int
    real: bool  # some wrong jump plays on, so it cannot be ruled out as a dead end
    # Bites -> by how much the best jump outscores every other within that many.
    lead: dict[int, int]


class Survey(NamedTuple):
    line: Line  # the best
    score: int
    greedy_score: int  # from always taking the biggest fish
    choices: list[Choice]

    @property
    def odds(self) -> int:
        """Random play follows the best line once in this many games."""
        return prod(choice.jumps for choice in self.choices)

    @property
    def real_choices(self) -> int:
        return sum(choice.real for choice in self.choices)

    def guesses(self, bites: int) -> int:
        """The choices at which adding up this many bites does not single out the best jump."""
        return sum(choice.lead[bites] <= 0 for choice in self.choices)

    def traps(self, bites: int) -> int:
        """The choices at which adding up this many bites points to a losing jump."""
        return sum(choice.lead[bites] < 0 for choice in self.choices)


def survey(sea: Sea, most_lines: int) -> Work[Survey | None]:
    """None if the sea has too many lines, or if two tie for best."""
    scores: dict[Line, int] = {}
    for line, score in explore(sea):
        scores[line] = score
        if len(scores) > most_lines:
            return None
        if len(scores) % LINES_A_SLICE == 0:
            yield
    most = max(scores.values())
    best, *tied = (line for line in scores if scores[line] == most)
    return None if tied else Survey(best, most, greedy_score(scores), choices_along(best, scores))


def greedy_score(scores: dict[Line, int]) -> int:
    played: Line = ()
    while onward := [line for line in scores if line[:-1] == played]:
        played = max(onward, key=scores.__getitem__)
    return scores[played]


def choices_along(best: Line, scores: dict[Line, int]) -> list[Choice]:
    choices = []
    ahead = list(scores)
    for played, jump in enumerate(best):
        rivals = [line for line in ahead if line[played] != jump]
        own = [line for line in ahead if line[played] == jump]
        if rivals:
            lead = {
                bites: max(scores[line] for line in own if len(line) <= played + bites)
                - max(scores[line] for line in rivals if len(line) <= played + bites)
                for bites in (GLANCE, ONE_PEEK, TWO_PEEKS)
            }
            wrong_jumps = len({line[played] for line in rivals})
            choices.append(Choice(wrong_jumps + 1, len(rivals) > wrong_jumps, lead))
        ahead = own[1:]  # the first is the jump itself
    return choices
