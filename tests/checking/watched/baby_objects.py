"""Baby shark: an object with a flat grid, and a copy of it to mark the cells visited."""


class Tank:
    def __init__(self):
        self.n = int(input())
        self.cells = [int(word) for _ in range(self.n) for word in input().split()]
        self.shark = self.cells.index(9)
        self.cells[self.shark] = 0
        self.size, self.eaten, self.time = 2, 0, 0

    def around(self, cell):
        row, column = divmod(cell, self.n)
        places = (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)
        return [r * self.n + c for r, c in places if 0 <= r < self.n and 0 <= c < self.n]

    def nearest(self):
        marked, ring, steps = self.cells[:], [self.shark], 0
        while ring:
            if food := [cell for cell in ring if 0 < self.cells[cell] < self.size]:
                return min(food), steps
            following = []
            for cell in ring:
                for other in self.around(cell):
                    if 0 <= marked[other] <= self.size:
                        marked[other] = -1
                        following.append(other)
            ring, steps = following, steps + 1
        return None

    def eat(self, cell, steps):
        self.cells[cell] = 0
        self.shark, self.time, self.eaten = cell, self.time + steps, self.eaten + 1
        if self.eaten == self.size:
            self.size, self.eaten = self.size + 1, 0


tank = Tank()
while found := tank.nearest():
    tank.eat(*found)
print(tank.time)
