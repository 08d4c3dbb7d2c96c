"""What can be said of a chase without searching. Nothing here ever rules out a real win."""

from collections.abc import Sequence
from functools import cache

from game.rules.adult import Reef, options
from game.rules.board import Cell


@cache
def distances(side: int) -> list[bytes]:
    """Cell -> cell -> the steps between them in clean water."""
    across = [bytes(abs(column - other) for other in range(side)) for column in range(side)]
    rows = [[bytes(steps + down for steps in row) for down in range(side)] for row in across]
    return [b"".join(rows[column][down] for down in across[row]) for row, column in places(side)]


@cache
def places(side: int) -> list[tuple[int, int]]:
    return [divmod(cell, side) for cell in range(side**2)]


def colour(cell: Cell, side: int) -> int:
    """As on a chessboard. Every move changes it."""
    return sum(divmod(cell, side)) % 2


def span(cells: Sequence[Cell], side: int) -> int:
    """The steps between the two cells that lie farthest apart.

    The steps between two cells are the larger of their gaps along the two diagonals.
    """
    spots = [places(side)[cell] for cell in cells]
    falling, rising = [row + column for row, column in spots], [row - col for row, col in spots]
    return max(max(falling) - min(falling), max(rising) - min(rising))


def seconds_to_meet(steps: int) -> int:
    """No game ends sooner than this if two of its sharks are so many steps apart.

    Imagine that a shark which is chased off swims on with the winner. Then all end in one cell,
    and no gap closes by more than two steps a second.
    """
    return (steps + 1) // 2


def soonest(reef: Reef) -> int:
    """The game is not won before this second."""
    return reef.seconds + seconds_to_meet(span([shark.cell for shark in reef.sharks], reef.side))


def first_stray(reef: Reef) -> int | None:
    """The index of the strongest rival that is not on the player's colour."""
    own = colour(reef.shark, reef.side)
    strays = (at for at, it in enumerate(reef.sharks) if colour(it.cell, reef.side) != own)
    return next(strays, None)


def is_hopeless(reef: Reef) -> bool:
    """Whether some rival can never meet a stronger shark, as it is always on the other colour.

    Only a shark that is stuck for a second can get out of step with the rest. One that has moved
    is never stuck again: nobody else can have entered the cell that it came from.
    """
    stray = first_stray(reef)
    if stray is None:
        return False
    if len(reef.sharks) == reef.side**2:  # all are stuck for ever
        return True
    return all(options(reef, shark) != [shark] for shark in reef.sharks[: stray + 1])
