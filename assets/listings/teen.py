import sys
from math import isqrt

DR = -1, -1, 0, 1, 1, 1, 0, -1
DC = 0, -1, -1, -1, 0, 1, 1, 1
numbers = [*map(int, sys.stdin.read().split())]
n, best = isqrt(len(numbers) // 2), 0
pairs = [(numbers[at], numbers[at + 1] - 1) for at in range(0, len(numbers), 2)]
first = {divmod(cell, n): pair for cell, pair in enumerate(pairs) if pair[0]}


def inside(r, c):
    return 0 <= r < n and 0 <= c < n


def find(sea, fish):
    return next(cell for cell in sea if sea[cell][0] == fish)


def ahead(sea, r, c, way):
    lane = ((r + far * DR[way], c + far * DC[way]) for far in range(1, n))
    return [cell for cell in lane if cell in sea]


# @@
def dfs(sea, r, c, score):
    global best
    sea = sea.copy()  # @call
    eaten, way = sea.pop((r, c))  # @call
    score += eaten  # @call
    if score > best:  # @best
        best = score  # @best
    for fish, _ in sorted(sea.values()):
        swim(sea, fish, (r, c))  # @swim
    jumps = ahead(sea, r, c, way)  # @look
    for nr, nc in jumps:
        dfs(sea, nr, nc, score)  # @back
    return  # @return


def swim(sea, fish, shark):
    r, c = find(sea, fish)
    _, way = sea.pop((r, c))
    while True:
        to = r + DR[way], c + DC[way]
        if inside(*to) and to != shark:
            break
        way = (way + 1) % 8
    if to in sea:
        sea[r, c] = sea[to]
    sea[to] = fish, way


dfs(first, 0, 0, 0)
print(best)  # @done
# @@
