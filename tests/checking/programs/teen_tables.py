"""Teen shark: a table of places and a table of directions, and a global best."""

MOVES = [None, (-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]
best = 0


def play(at, facing, shark, score):
    global best
    prey = at.pop(shark)
    score += prey
    best = max(best, score)
    for fish in sorted(at.values()):
        here = next(cell for cell in at if at[cell] == fish)
        while True:
            there = (here[0] + MOVES[facing[fish]][0], here[1] + MOVES[facing[fish]][1])
            if min(there) >= 0 and max(there) < 4 and there != shark:
                break
            facing[fish] = facing[fish] % 8 + 1
        if there in at:
            at[here] = at[there]
        else:
            del at[here]
        at[there] = fish
    dr, dc = MOVES[facing[prey]]
    for k in (1, 2, 3):
        landing = (shark[0] + dr * k, shark[1] + dc * k)
        if landing in at:
            play(dict(at), dict(facing), landing, score)


at, facing = {}, {}
for r in range(4):
    numbers = [int(word) for word in input().split()]
    for c in range(4):
        at[r, c] = numbers[2 * c]
        facing[numbers[2 * c]] = numbers[2 * c + 1]
play(at, facing, (0, 0), 0)
print(best)
