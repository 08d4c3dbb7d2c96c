"""A plain program for each problem that is no game, and bugs to plant in it."""

import io
from contextlib import redirect_stdout

from game.boards.writer import write

SEATS = """\
n = int(input())
room = [[0] * n for _ in range(n)]
likes = {}

def around(r, c):
    cells = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
    return [room[y][x] for y, x in cells if 0 <= y < n and 0 <= x < n]

for _ in range(n * n):
    student, *liked = map(int, input().split())
    likes[student] = liked
    best, seat = (-1, -1), (0, 0)
    for r in range(n):
        for c in range(n):
            if not room[r][c]:
                near = around(r, c)
                rating = sum(it in liked for it in near), near.count(0)
                if rating > best:
                    best, seat = rating, (r, c)
    room[seat[0]][seat[1]] = student
total = 0
for y in range(n):
    for x in range(n):
        total += (0, 1, 10, 100, 1000)[sum(it in likes.get(room[y][x], ()) for it in around(y, x))]
print(total)
"""

BLOCKS = """\
n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]

def fall():
    for c in range(n):
        for r in range(n - 2, -1, -1):
            while r + 1 < n and grid[r][c] >= 0 and grid[r + 1][c] == -2:
                grid[r + 1][c], grid[r][c] = grid[r][c], -2
                r += 1

score = 0
while True:
    seen, found = set(), []
    for r in range(n):
        for c in range(n):
            if grid[r][c] > 0 and (r, c) not in seen:
                group = [(r, c)]
                seen.add((r, c))
                for a, b in group:
                    for y, x in (a - 1, b), (a + 1, b), (a, b - 1), (a, b + 1):
                        if 0 <= y < n and 0 <= x < n and (y, x) not in seen:
                            if grid[y][x] in (0, grid[r][c]):
                                seen.add((y, x))
                                group.append((y, x))
                rainbows = {(y, x) for y, x in group if grid[y][x] == 0}
                seen -= rainbows
                if len(group) >= 2:
                    found.append((len(group), len(rainbows), r, c, group))
    if not found:
        break
    group = max(found)[-1]
    for y, x in group:
        grid[y][x] = -2
    score += len(group) ** 2
    fall()
    grid = [list(row) for row in zip(*grid)][::-1]
    fall()
print(score)
"""

RAIN = """\
n, m = map(int, input().split())
water = [list(map(int, input().split())) for _ in range(n)]
winds = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]
clouds = {(n - 1, 0), (n - 1, 1), (n - 2, 0), (n - 2, 1)}
for _ in range(m):
    d, s = map(int, input().split())
    down, right = winds[d - 1]
    wet = {((r + down * s) % n, (c + right * s) % n) for r, c in clouds}
    for r, c in wet:
        water[r][c] += 1
    for r, c in wet:
        for y, x in (r - 1, c - 1), (r - 1, c + 1), (r + 1, c - 1), (r + 1, c + 1):
            if 0 <= y < n and 0 <= x < n and water[y][x] > 0:
                water[r][c] += 1
    clouds = set()
    for r in range(n):
        for c in range(n):
            if water[r][c] >= 2 and (r, c) not in wet:
                water[r][c] -= 2
                clouds.add((r, c))
print(sum(map(sum, water)))
"""

RIGHT = {"seats": SEATS, "blocks": BLOCKS, "rain": RAIN}
BUGS = {
    "seats": {
        "the best starts at 0": ("= (-1, -1), (0", "= (0, 0), (0"),
        "no count of free seats": ("near.count(0)", "0"),
        "fewest free seats": ("near.count(0)", "4 - near.count(0)"),
        "free seats first": ("if rating > best:", "if (rating := rating[::-1]) > best:"),
        # Always taking the rightmost or lowest seat only mirrors the room, and so is no bug.
        "ties go last, with a friend": (
            "rating > best:",
            "rating > best or rating == best > (1,):",
        ),
        "ties go right, with a friend": (
            "if rating > best:",
            "if (rating := (*rating, -r, c * rating[0])) > best:",
        ),
        "ties go by column, with a friend": (
            "if rating > best:",
            "if (rating := (*rating, -c * rating[0])) > best:",
        ),
        "four friends score 100": ("100, 1000", "100, 100"),
        "three friends score 10": ("10, 100,", "10, 10,"),
        "no friend scores 1": ("(0, 1, 10", "(1, 1, 10"),
        "room for 399": ("likes[student] = liked", "likes[student % 400] = liked"),
    },
    "blocks": {
        "rainbows stay visited": ("seen -= rainbows", "pass"),
        "no count of rainbows": ("len(rainbows), r", "0, r"),
        "fewest rainbows": ("len(rainbows), r", "-len(rainbows), r"),
        "topmost anchor": ("r, c, group))", "-r, c, group))"),
        "leftmost anchor": ("r, c, group))", "r, -c, group))"),
        "column before row": ("r, c, group))", "c, r, group))"),
        "a rainbow as anchor": ("r, c, group))", "*min(group), group))"),
        "the last block as anchor": ("r, c, group))", "*max({*group} - rainbows), group))"),
        "groups of one": ("len(group) >= 2", "group"),
        "groups of three": ("len(group) >= 2", "len(group) >= 3"),
        "rainbows alone": ("grid[r][c] > 0 and", "grid[r][c] >= 0 and"),
        "black falls": ("grid[r][c] >= 0 and grid", "grid[r][c] >= -1 and grid"),
        "rainbows hang": ("grid[r][c] >= 0 and grid", "grid[r][c] > 0 and grid"),
        "clockwise": ("zip(*grid)][::-1]", "zip(*grid[::-1])]"),
    },
    "rain": {
        "wraps only once": ("(r + down * s) % n", "abs(r + down * s + n) % n"),
        "diagonals wrap": ("0 <= y < n and 0 <= x < n and water[y][x]", "water[y % n][x % n]"),
        "dry diagonals count": ("water[y][x] > 0", "True"),
        "copies before all have rained": ("+= 1\n    for r, c in wet:", "+= 1"),
        "clouds form where it rained": (" and (r, c) not in wet", ""),
        "a cloud needs 3": (">= 2", "> 2"),
        "room for 49": ("s) % n) for", "s) % min(n, 49)) for"),
    },
}


def with_bug(kind, name):
    old, new = BUGS[kind][name]
    assert old in RIGHT[kind]
    return RIGHT[kind].replace(old, new, 1)


def output_of(source, board):
    lines = iter(write(board).splitlines())
    with redirect_stdout(io.StringIO()) as printed:
        exec(source, {"input": lambda: next(lines)})
    return int(printed.getvalue())
