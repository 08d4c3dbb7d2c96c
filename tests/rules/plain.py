"""Both puzzles solved the long way, on the numbers of a file, sharing nothing with the game."""

from copy import deepcopy

ROWS = (None, -1, -1, 0, 1, 1, 1, 0, -1)
COLUMNS = (None, 0, -1, -1, -1, 0, 1, 1, 1)


def move_fish(sea, shark):
    """`sea[r][c]` is `[number, direction]`, with directions from 1."""
    side = len(sea)
    for number in range(1, side * side + 1):
        homes = [(r, c) for r in range(side) for c in range(side) if sea[r][c][0] == number]
        for r, c in homes:
            for _ in range(8):
                way = sea[r][c][1]
                r2, c2 = r + ROWS[way], c + COLUMNS[way]
                if 0 <= r2 < side and 0 <= c2 < side and (r2, c2) != shark:
                    sea[r][c], sea[r2][c2] = sea[r2][c2], sea[r][c]
                    break
                sea[r][c][1] = way % 8 + 1


def teen_turn(sea, r, c):
    """The sea after a bite and the swim, the points, and where the shark can go next."""
    sea = deepcopy(sea)
    points, way = sea[r][c]
    sea[r][c] = [0, 0]
    move_fish(sea, (r, c))
    ahead = [(r + ROWS[way] * far, c + COLUMNS[way] * far) for far in range(1, len(sea))]
    inside = [(r2, c2) for r2, c2 in ahead if 0 <= r2 < len(sea) and 0 <= c2 < len(sea)]
    return sea, points, [(r2, c2) for r2, c2 in inside if sea[r2][c2][0]]


def teen_answer(sea, r=0, c=0):
    sea, points, jumps = teen_turn(sea, r, c)
    return points + max((teen_answer(sea, *jump) for jump in jumps), default=0)


def distances(tank, start, size):
    """By relaxing until nothing changes, so that no queue is involved."""
    far, side = {start: 0}, len(tank)
    while True:
        known = dict(far)
        for (r, c), steps in known.items():
            for r2, c2 in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if 0 <= r2 < side and 0 <= c2 < side and tank[r2][c2] <= size:
                    far[r2, c2] = min(far.get((r2, c2), steps + 1), steps + 1)
        if far == known:
            return far


def baby_meals(tank):
    """Each meal of the rule, as (row, column, seconds so far, size after it)."""
    tank = deepcopy(tank)
    r, c = next((r, row.index(9)) for r, row in enumerate(tank) if 9 in row)
    tank[r][c], size, eaten, seconds = 0, 2, 0, 0
    while True:
        far = distances(tank, (r, c), size)
        food = [(steps, r2, c2) for (r2, c2), steps in far.items() if 0 < tank[r2][c2] < size]
        if not food:
            return
        steps, r, c = min(food)
        tank[r][c], eaten, seconds = 0, eaten + 1, seconds + steps
        if eaten == size:
            size, eaten = size + 1, 0
        yield r, c, seconds, size
