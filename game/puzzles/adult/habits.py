"""Orders of preference that a player can learn by watching, as 16 shuffled numbers are not."""

from game.rules.adult import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Preferences

CLOCKWISE = UP, RIGHT, DOWN, LEFT
AHEAD, TO_RIGHT, BACK, TO_LEFT = range(4)  # quarter turns


def habit(*turns: int) -> Preferences:
    """The same turns, favourite first, whichever way the shark faces."""
    return tuple(
        tuple(CLOCKWISE[(CLOCKWISE.index(facing) + turn) % 4] for turn in turns)
        for facing in DIRECTIONS
    )


CRUISES_RIGHT = habit(AHEAD, TO_RIGHT, TO_LEFT, BACK)
CRUISES_LEFT = habit(AHEAD, TO_LEFT, TO_RIGHT, BACK)
CIRCLES_RIGHT = habit(TO_RIGHT, AHEAD, TO_LEFT, BACK)
CIRCLES_LEFT = habit(TO_LEFT, AHEAD, TO_RIGHT, BACK)

CRUISERS = CRUISES_RIGHT, CRUISES_LEFT
CIRCLERS = CIRCLES_RIGHT, CIRCLES_LEFT
