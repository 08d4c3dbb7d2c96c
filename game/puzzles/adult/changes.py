"""The reefs that are one small change away from another, each with the change in words."""

from collections.abc import Iterator

from game.boards.format import place
from game.core.message import Message, say
from game.puzzles.adult.reefs import Entrant, duration, entrants, stocked
from game.puzzles.adult.story import way
from game.rules.adult import DIRECTIONS, LAST_SECOND, LASTINGS, Reef

MOST_SHARKS = 6  # to change, since every reef has to be played out


def changes(reef: Reef) -> Iterator[tuple[Reef, Message]]:
    """None whose answer is -1: a program can be right there with every move wrong."""
    for changed, words in alterations(reef):
        if (seconds := duration(changed)) and seconds <= LAST_SECOND:
            yield changed, words


def replaced(reef: Reef, number: int, entrant: Entrant) -> Reef:
    sharks = entrants(reef)
    sharks[number - 1] = entrant
    return stocked(reef.side, reef.lasting, sharks)


def alterations(reef: Reef) -> Iterator[tuple[Reef, Message]]:
    side, sharks = reef.side, entrants(reef)
    for lasting in reef.lasting - 1, reef.lasting + 1:
        if lasting in LASTINGS:
            words = say("check.adult.lasting", lasting=lasting, was=reef.lasting)
            yield stocked(side, lasting, sharks), words
    if len(sharks) > 2:  # only the last can go without the others' numbers changing
        words = say("check.adult.without", shark=len(sharks))
        yield stocked(side, reef.lasting, sharks[:-1]), words
    taken = {it.cell for it in sharks}
    for number, shark in enumerate(sharks[:MOST_SHARKS], start=1):
        for facing in (it for it in DIRECTIONS if it != shark.facing):
            words = say("check.adult.turned", shark=number, way=way(facing), number=facing + 1)
            yield replaced(reef, number, shark._replace(facing=facing)), words
        if number < len(sharks):
            swapped = [*sharks[: number - 1], sharks[number], shark, *sharks[number + 1 :]]
            words = say("check.adult.swapped", one=number, other=number + 1)
            yield stocked(side, reef.lasting, swapped), words
        row, column = divmod(shark.cell, side)
        for cell in range(side**2):  # two steps away, and so on its own colour
            if abs(cell // side - row) + abs(cell % side - column) == 2 and cell not in taken:
                words = say("check.adult.moved", shark=number, place=place(cell, side))
                yield replaced(reef, number, shark._replace(cell=cell)), words
