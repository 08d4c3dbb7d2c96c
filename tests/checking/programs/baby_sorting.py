"""Baby shark: fill a table of distances, list the fish to eat, take the least."""

n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]
for i in range(n):
    if 9 in board[i]:
        x, y = i, board[i].index(9)
board[x][y] = 0
size, eaten, time = 2, 0, 0


def bfs():
    dist = [[-1] * n for _ in range(n)]
    dist[x][y] = 0
    queue = [(x, y)]
    for r, c in queue:
        for nr, nc in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)):
            if 0 <= nr < n and 0 <= nc < n and dist[nr][nc] == -1 and board[nr][nc] <= size:
                dist[nr][nc] = dist[r][c] + 1
                queue.append((nr, nc))
    return dist


while True:
    dist = bfs()
    small = [(r, c) for r in range(n) for c in range(n) if 0 < board[r][c] < size]
    fish = [(dist[r][c], r, c) for r, c in small if dist[r][c] != -1]
    if not fish:
        break
    d, x, y = min(fish)
    board[x][y] = 0
    time += d
    eaten += 1
    if eaten == size:
        size += 1
        eaten = 0
print(time)
