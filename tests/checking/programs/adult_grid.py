"""Adult shark: a new grid of sharks every second, and a grid of scents that count down."""

DR, DC = [-1, 1, 0, 0], [0, 0, -1, 1]
n, m, k = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
facing = [0] + [int(word) - 1 for word in input().split()]
prefer = [[[int(word) - 1 for word in input().split()] for _ in range(4)] for _ in range(m)]
owner = [row[:] for row in grid]
left = [[k if shark else 0 for shark in row] for row in grid]


def choose(shark, r, c):
    ways = [d for d in prefer[shark - 1][facing[shark]] if 0 <= r + DR[d] < n > c + DC[d] >= 0]
    for d in ways:
        if left[r + DR[d]][c + DC[d]] == 0:
            return d
    return next(d for d in ways if owner[r + DR[d]][c + DC[d]] == shark)


def move():
    moved = [[0] * n for _ in range(n)]
    for shark, r, c in [(grid[r][c], r, c) for r in range(n) for c in range(n) if grid[r][c]]:
        d = choose(shark, r, c)
        facing[shark] = d
        nr, nc = r + DR[d], c + DC[d]
        if moved[nr][nc] == 0 or shark < moved[nr][nc]:
            moved[nr][nc] = shark
    return moved


def spread():
    for r in range(n):
        for c in range(n):
            if grid[r][c]:
                owner[r][c], left[r][c] = grid[r][c], k
            elif left[r][c]:
                left[r][c] -= 1


answer = -1
for second in range(1, 1001):
    grid = move()
    spread()
    if sum(shark > 0 for row in grid for shark in row) == 1:
        answer = second
        break
print(answer)
