"""Adult shark: a record for each shark, and the second in which each cell was last scented."""

STEPS = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}
n, m, k = map(int, input().split())
sharks = {}
for row in range(n):
    for col, word in enumerate(input().split()):
        if word != "0":
            sharks[int(word)] = [row, col, 0]
for number, word in enumerate(input().split(), 1):
    sharks[number][2] = int(word)
orders = {
    (number, way): list(map(int, input().split())) for number in range(1, m + 1) for way in STEPS
}
scents = {(row, col): (number, 0) for number, (row, col, _) in sharks.items()}


def step(number, time):
    row, col, way = sharks[number]
    near = [(row + STEPS[d][0], col + STEPS[d][1], d) for d in orders[number, way]]
    near = [it for it in near if 0 <= it[0] < n and 0 <= it[1] < n]
    clean = [it for it in near if it[:2] not in scents or time - scents[it[:2]][1] > k]
    own = [it for it in near if it[:2] in scents and scents[it[:2]][0] == number]
    return list((clean or own)[0])


time = 0
while len(sharks) > 1 and time < 1000:
    time += 1
    for number in sorted(sharks):
        sharks[number] = step(number, time)
    taken = set()
    for number in sorted(sharks):
        cell = tuple(sharks[number][:2])
        if cell in taken:
            del sharks[number]
        else:
            taken.add(cell)
            scents[cell] = (number, time)
print(time if len(sharks) == 1 else -1)
