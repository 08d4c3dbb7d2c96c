from collections import deque

n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
for i in range(n):
    if 9 in sea[i]:
        r, c = i, sea[i].index(9)
sea[r][c] = 0
size, meals, seconds = 2, 0, 0


def around(r, c):
    for dr, dc in (-1, 0), (0, -1), (0, 1), (1, 0):
        if 0 <= r + dr < n and 0 <= c + dc < n:
            yield r + dr, c + dc


def nearest(sr, sc, size):
    seen = {(sr, sc)}
    queue = deque([(sr, sc, 0)])
    while queue:
        r, c, d = queue.popleft()
        if 0 < sea[r][c] < size:
            return r, c, d
        for nr, nc in around(r, c):
            if (nr, nc) not in seen and sea[nr][nc] <= size:
                seen.add((nr, nc))
                queue.append((nr, nc, d + 1))
    return None


while found := nearest(r, c, size):
    r, c, d = found
    sea[r][c] = 0
    seconds += d
    meals += 1
    if meals == size:
        size, meals = size + 1, 0
print(seconds)
