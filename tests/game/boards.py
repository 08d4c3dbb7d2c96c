"""Boards whose games the tests know by heart."""

from game.boards.reader import read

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
