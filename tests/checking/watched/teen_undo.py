"""Teen shark: padded parallel grids, changed in place and put back, with the far jumps first."""

MOVES = [(0, 0), (-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]
numbers = [[-1] * 6 for _ in range(6)]
ways = [[0] * 6 for _ in range(6)]
for r in range(1, 5):
    row = list(map(int, input().split()))
    numbers[r][1:5], ways[r][1:5] = row[::2], row[1::2]


def move(r, c):
    while numbers[r + MOVES[ways[r][c]][0]][c + MOVES[ways[r][c]][1]] < 0:
        ways[r][c] = ways[r][c] % 8 + 1
    nr, nc = r + MOVES[ways[r][c]][0], c + MOVES[ways[r][c]][1]
    number = numbers[r][c]
    numbers[r][c] = numbers[nr][nc]
    numbers[nr][nc] = number
    ways[r][c], ways[nr][nc] = ways[nr][nc], ways[r][c]


def dfs(r, c):
    saved_numbers, saved_ways = [it[:] for it in numbers], [it[:] for it in ways]
    prey, (dr, dc) = numbers[r][c], MOVES[ways[r][c]]
    numbers[r][c] = -1
    for number in range(1, 17):
        for place in [(i, j) for i in range(6) for j in range(6) if numbers[i][j] == number]:
            move(*place)
    numbers[r][c] = 0
    most = 0
    for step in (3, 2, 1):
        nr, nc = r + dr * step, c + dc * step
        if 1 <= nr <= 4 and 1 <= nc <= 4 and numbers[nr][nc] > 0:
            most = max(most, dfs(nr, nc))
    for i in range(6):
        for j in range(6):
            numbers[i][j] = saved_numbers[i][j]
            ways[i][j] = saved_ways[i][j]
    return prey + most


print(dfs(1, 1))
