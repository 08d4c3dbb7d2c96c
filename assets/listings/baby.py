from collections import deque

STEPS = (-1, 0), (0, -1), (0, 1), (1, 0)
n = int(input())
sea = [[*map(int, input().split())] for _ in range(n)]
shark = divmod([it for row in sea for it in row].index(9), n)
sea[shark[0]][shark[1]] = 0
size, meals, time, parent = 2, 0, 0, {}


def inside(r, c):
    return 0 <= r < n and 0 <= c < n


# @@
def bfs(start):
    dist = {start: 0}  # @start
    queue = deque([start])  # @start
    food = []
    while queue:
        for _ in range(len(queue)):
            r, c = queue.popleft()  # @take
            for dr, dc in STEPS:
                nr, nc = r + dr, c + dc
                if not inside(nr, nc):  # @edge
                    continue  # @edge
                if sea[nr][nc] > size:  # @wall
                    continue  # @wall
                if (nr, nc) in dist:  # @seen
                    continue  # @seen
                dist[nr, nc] = dist[r, c] + 1  # @add
                parent[nr, nc] = r, c  # @add
                queue.append((nr, nc))  # @add
                if 0 < sea[nr][nc] < size:  # @food
                    food.append((nr, nc))  # @food
        if food:  # @ring
            return min(food)  # @choose
    return None  # @none


while goal := bfs(shark):
    r, c = goal
    while (r, c) != shark:  # @back
        time += 1  # @back
        r, c = parent[r, c]  # @back
    shark = r, c = goal  # @eat
    sea[r][c] = 0  # @eat
    meals += 1  # @eat
    if meals == size:  # @grow
        size, meals = size + 1, 0  # @grow
print(time)  # @done
# @@
