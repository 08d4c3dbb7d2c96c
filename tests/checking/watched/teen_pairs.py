"""Teen shark: a grid of [number, direction], a deep copy for each jump, and a global best."""

from copy import deepcopy

DR = [-1, -1, 0, 1, 1, 1, 0, -1]
DC = [0, -1, -1, -1, 0, 1, 1, 1]
best = 0


def swim(sea, shark):
    for number in range(1, 17):
        places = [(r, c) for r in range(4) for c in range(4) if sea[r][c][0] == number]
        if not places:
            continue
        r, c = places[0]
        for turn in range(8):
            d = (sea[r][c][1] + turn) % 8
            nr, nc = r + DR[d], c + DC[d]
            if 0 <= nr < 4 and 0 <= nc < 4 and (nr, nc) != shark:
                sea[r][c][1] = d
                sea[r][c], sea[nr][nc] = sea[nr][nc], sea[r][c]
                break


def dfs(sea, r, c, score):
    global best
    score += sea[r][c][0]
    sea[r][c][0] = 0
    best = max(best, score)
    swim(sea, (r, c))
    d = sea[r][c][1]
    for step in range(1, 4):
        nr, nc = r + DR[d] * step, c + DC[d] * step
        if 0 <= nr < 4 and 0 <= nc < 4 and sea[nr][nc][0]:
            dfs(deepcopy(sea), nr, nc, score)


rows = [list(map(int, input().split())) for _ in range(4)]
dfs([[[row[j], row[j + 1] - 1] for j in range(0, 8, 2)] for row in rows], 0, 0, 0)
print(best)
