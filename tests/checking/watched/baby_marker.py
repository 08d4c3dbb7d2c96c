"""Baby shark: locals only, a padded grid, and the 9 moved along."""

from collections import deque


def main():
    n = int(input())
    wall = [99] * (n + 2)
    sea = [wall, *([99, *map(int, input().split()), 99] for _ in range(n)), wall]
    [(x, y)] = [(r, c) for r in range(n + 2) for c in range(n + 2) if sea[r][c] == 9]
    size, eaten, time = 2, 0, 0
    while True:
        queue, seen, food = deque([(0, x, y)]), {(x, y)}, []
        while queue:
            d, r, c = queue.popleft()
            for nr, nc in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
                if (nr, nc) not in seen and sea[nr][nc] <= size:
                    seen.add((nr, nc))
                    queue.append((d + 1, nr, nc))
                    if 0 < sea[nr][nc] < size:
                        food.append((d + 1, nr, nc))
        if not food:
            return time
        d, r, c = min(food)
        sea[r][c] = 9
        sea[x][y] = 0
        x, y = r, c
        time += d
        eaten += 1
        if eaten == size:
            size, eaten = size + 1, 0


print(main())
