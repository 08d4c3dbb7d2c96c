"""Baby shark: search one distance at a time, and stop at the first that holds a meal."""

DIRECTIONS = [(-1, 0), (0, -1), (0, 1), (1, 0)]


def search(sea, start, size):
    level, visited, steps = [start], {start}, 0
    while level:
        meals = [cell for cell in level if 0 < sea[cell] < size]
        if meals:
            return min(meals), steps
        following = []
        for row, col in level:
            for dr, dc in DIRECTIONS:
                cell = (row + dr, col + dc)
                if cell in sea and cell not in visited and sea[cell] <= size:
                    visited.add(cell)
                    following.append(cell)
        level = following
        steps += 1
    return None, steps


sea = {}
for row in range(int(input())):
    for col, word in enumerate(input().split()):
        sea[row, col] = int(word)
        if word == "9":
            shark = (row, col)
sea[shark] = 0

size, count, answer = 2, 0, 0
while any(0 < fish < size for fish in sea.values()):
    target, steps = search(sea, shark, size)
    if target is None:
        break
    answer += steps
    shark = target
    sea[target] = 0
    count += 1
    if count == size:
        size, count = size + 1, 0
print(answer)
