from copy import deepcopy

DR = [-1, -1, 0, 1, 1, 1, 0, -1]
DC = [0, -1, -1, -1, 0, 1, 1, 1]


def find(sea, fish):
    for r in range(4):
        for c in range(4):
            if sea[r][c][0] == fish:
                return r, c
    return None


def swim(sea, r, c, shark):
    for turn in range(8):
        d = (sea[r][c][1] + turn) % 8
        nr, nc = r + DR[d], c + DC[d]
        if 0 <= nr < 4 and 0 <= nc < 4 and (nr, nc) != shark:
            sea[r][c], sea[nr][nc] = sea[nr][nc], sea[r][c]
            return


def hunt(sea, r, c):
    eaten, d = sea[r][c]
    sea[r][c] = [0, 0]
    for fish in range(1, 17):
        if place := find(sea, fish):
            swim(sea, *place, (r, c))
    best = 0
    for step in range(1, 4):
        nr, nc = r + DR[d] * step, c + DC[d] * step
        if 0 <= nr < 4 and 0 <= nc < 4 and sea[nr][nc][0]:
            best = max(best, hunt(deepcopy(sea), nr, nc))
    return eaten + best


sea = []
for _ in range(4):
    row = list(map(int, input().split()))
    sea.append([[row[i], row[i + 1] - 1] for i in (0, 2, 4, 6)])
print(hunt(sea, 0, 0))
