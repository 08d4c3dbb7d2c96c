DR, DC = (-1, 1, 0, 0), (0, 0, -1, 1)


def read_ways():
    return [int(word) - 1 for word in input().split()]


n, m, k = map(int, input().split())
owner = [[*map(int, input().split())] for _ in range(n)]
until = [[k if shark else 0 for shark in row] for row in owner]
ways = [0, *read_ways()]
prefer = [[], *([read_ways() for _ in range(4)] for _ in range(m))]
cells = [(owner[r][c], r, c) for r in range(n) for c in range(n) if owner[r][c]]
sharks = {shark: (r, c, ways[shark]) for shark, r, c in sorted(cells)}
time = 0


# @@
def scent(r, c):
    if not (0 <= r < n and 0 <= c < n):
        return -1
    fresh = until[r][c] > time
    return owner[r][c] if fresh else 0


def choose(shark, r, c, way):
    for wanted in 0, shark:  # @choose
        for d in prefer[shark][way]:  # @choose
            nr, nc = r + DR[d], c + DC[d]  # @choose
            if scent(nr, nc) == wanted:  # @choose
                return nr, nc, d  # @choose
    return r, c, way  # @wait


while len(sharks) > 1 and time < 1000:
    moves = {}
    for shark, now in sharks.items():
        moves[shark] = choose(shark, *now)
    time += 1  # @move
    sharks = {}
    for shark, (r, c, way) in moves.items():
        if until[r][c] == time + k:  # @out
            continue  # @out
        sharks[shark] = r, c, way  # @move
        owner[r][c] = shark  # @move
        until[r][c] = time + k  # @move
print(time if len(sharks) == 1 else -1)  # @done
# @@
