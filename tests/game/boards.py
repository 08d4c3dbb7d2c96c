"""Boards whose games the tests know by heart."""

from game.boards.reader import read
from game.core.dice import Dice

# Jump 1 takes a 9 and ends on 30. The best line, of 74, is BEST_JUMPS.
SEA = """\
11 7 9 1 5 4 7 1
13 8 6 4 12 1 14 4
15 8 4 8 3 8 16 1
10 1 1 5 2 6 8 7
"""
BEST_JUMPS = "33321221"

STUCK_SEA = "1 1 2 1 3 1\n4 1 5 1 6 1\n7 1 8 1 9 1\n"

# The rule goes right first and takes 12 seconds. Left first takes 10.
TANK = """\
5
1 0 9 1 0
0 0 0 0 0
0 6 6 0 0
0 0 0 0 0
0 0 0 0 1
"""

WALLED_TANK = "3\n1 9 1\n6 6 6\n0 1 0\n"


def crowded_tank(side):
    cells = [(cell * cell // 3 + cell // side) % 7 for cell in range(side * side)]
    cells[:4] = 9, 1, 1, 2
    rows = (" ".join(map(str, cells[start : start + side])) for start in range(0, side**2, side))
    return f"{side}\n" + "\n".join(rows)


def board_of(text):
    return read(text).levels[0].board


def reef(side, scent_seconds, grid, facings, orders):
    """Each shark has one order of preference, whichever way it faces."""
    rows = [f"{side} {len(orders)} {scent_seconds}", *grid, facings]
    return "\n".join(rows + [" ".join(order) for order in orders for _ in range(4)]) + "\n"


# Up meets shark 3, while 2 chases off 4. The rule takes 7 seconds, and BEST_CHASE takes 4.
REEF = reef(
    5,
    3,
    ["2 0 4 0 0", "0 3 0 0 0", "1 0 0 0 0", "0 0 0 0 0", "0 0 0 0 0"],
    "2 3 4 2",
    ["1423", "1423", "3421", "3142"],
)
BEST_CHASE = "right", "right", "up", "up"

# The two are on opposite colours of a chessboard.
HOPELESS_REEF = reef(3, 2, ["1 0 0", "0 0 2", "0 0 0"], "4 3", ["4213", "1324"])

# Right wins in 3 seconds. After down, the player is walled off from shark 2 until time is up.
TRAP_REEF = reef(3, 1000, ["1 0 0", "0 2 0", "3 0 0"], "4 2 3", ["3421", "1243", "4312"])


def crowded_reef(side, count, scent_seconds, one_colour=False):
    """Only sharks on one colour of a chessboard can meet, so only then is there a search."""
    dice = Dice(1)
    cells = [it for it in range(side**2) if not (one_colour and sum(divmod(it, side)) % 2)]
    numbers = dice.shuffled([*range(1, count + 1), *[0] * (len(cells) - count)])
    placed = dict(zip(cells, numbers, strict=True))
    grid = [placed.get(cell, 0) for cell in range(side**2)]
    rows = [" ".join(map(str, grid[start : start + side])) for start in range(0, side**2, side)]
    facings = " ".join(str(1 + dice.below(4)) for _ in range(count))
    return reef(
        side, scent_seconds, rows, facings, [dice.shuffled([*"1234"]) for _ in range(count)]
    )
