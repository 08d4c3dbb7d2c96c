"""Teen shark: a dict of fish objects and no grid, searched breadth first."""

from collections import deque
from copy import deepcopy

MOVES = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]


class Fish:
    def __init__(self, row, column, way):
        self.row, self.column, self.way = row, column, way

    def ahead(self, steps):
        return self.row + MOVES[self.way][0] * steps, self.column + MOVES[self.way][1] * steps


def at(school, place):
    return next((n for n, it in school.items() if (it.row, it.column) == place), None)


def swim(school, shark):
    for number in sorted(school):
        fish = school[number]
        while fish.ahead(1) == shark.ahead(0) or not all(0 <= it < 4 for it in fish.ahead(1)):
            fish.way = (fish.way + 1) % 8
        if other := at(school, fish.ahead(1)):
            school[other].row, school[other].column = fish.row, fish.column
        fish.row, fish.column = fish.ahead(1)


start = {}
for r in range(4):
    row = list(map(int, input().split()))
    for c in range(4):
        start[row[2 * c]] = Fish(r, c, row[2 * c + 1] - 1)
best, queue = 0, deque([(start, at(start, (0, 0)), 0)])
while queue:
    school, prey, score = queue.popleft()
    shark = school.pop(prey)
    best = max(best, score + prey)
    swim(school, shark)
    for steps in (1, 2, 3):
        if target := at(school, shark.ahead(steps)):
            queue.append((deepcopy(school), target, score + prey))
print(best)
