from collections import deque

n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
cells = [(r, c) for r in range(n) for c in range(n)]
r, c = next((r, c) for r, c in cells if sea[r][c] == 9)
sea[r][c] = 0


def distances(start, size):
    dist = {start: 0}
    queue = deque([start])
    while queue:
        r, c = queue.popleft()
        for dr, dc in (-1, 0), (0, -1), (0, 1), (1, 0):
            nr, nc = r + dr, c + dc
            inside = 0 <= nr < n and 0 <= nc < n
            new = inside and (nr, nc) not in dist
            if new and sea[nr][nc] <= size:
                dist[nr, nc] = dist[r, c] + 1
                queue.append((nr, nc))
    return dist


size, meals, seconds = 2, 0, 0
while True:
    dist = distances((r, c), size)
    food = [(r, c) for r, c in cells if 0 < sea[r][c] < size]
    if not food:
        break
    d, (r, c) = min((dist[fish], fish) for fish in food)
    sea[r][c] = 0
    seconds += d
    meals += 1
    if meals == size:
        size, meals = size + 1, 0
print(seconds)
