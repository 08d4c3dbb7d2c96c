"""Teen shark: a grid of numbers, and beside it a list of each fish's place and direction."""

MOVES = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]


def dfs(grid, fish, x, y):
    grid = [row[:] for row in grid]
    fish = {number: dict(facts) for number, facts in fish.items()}
    prey, grid[x][y] = grid[x][y], 0
    fish[prey]["alive"] = False
    for number in range(1, 17):
        it = fish[number]
        while it["alive"]:
            (r, c), (dr, dc) = it["at"], MOVES[it["way"]]
            if 0 <= r + dr < 4 and 0 <= c + dc < 4 and (r + dr, c + dc) != (x, y):
                if other := grid[r + dr][c + dc]:
                    fish[other]["at"] = r, c
                it["at"] = r + dr, c + dc
                grid[r][c], grid[r + dr][c + dc] = other, grid[r][c]
                break
            it["way"] = (it["way"] + 1) % 8
    most, (dr, dc) = 0, MOVES[fish[prey]["way"]]
    while 0 <= x + dr < 4 and 0 <= y + dc < 4:
        x, y = x + dr, y + dc
        if grid[x][y]:
            most = max(most, dfs(grid, fish, x, y))
    return prey + most


grid, fish = [], {}
for r in range(4):
    numbers = [int(word) for word in input().split()]
    grid.append(numbers[::2])
    for c in range(4):
        fish[numbers[2 * c]] = {"at": (r, c), "way": numbers[2 * c + 1] - 1, "alive": True}
print(dfs(grid, fish, 0, 0))
