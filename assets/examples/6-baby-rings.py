n = int(input())
sea = {}
for r in range(n):
    for c, fish in enumerate(map(int, input().split())):
        sea[r, c] = fish
shark = next(cell for cell in sea if sea[cell] == 9)
sea[shark] = 0


def around(r, c):
    near = (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)
    return [cell for cell in near if cell in sea]


def nearest(size):
    ring, seen, d = {shark}, {shark}, 0
    while ring:
        food = [cell for cell in ring if 0 < sea[cell] < size]
        if food:
            return min(food), d
        near = {it for cell in ring for it in around(*cell)}
        ring = {it for it in near - seen if sea[it] <= size}
        seen |= ring
        d += 1
    return None


size, meals, seconds = 2, 0, 0
while any(0 < fish < size for fish in sea.values()):
    if found := nearest(size):
        shark, d = found
        sea[shark] = 0
        seconds += d
        meals += 1
        if meals == size:
            size, meals = size + 1, 0
print(seconds)
