DR, DC = [0, -1, 1, 0, 0], [0, 0, 0, -1, 1]


def numbers():
    return list(map(int, input().split()))


n, m, k = numbers()
sea = [numbers() for _ in range(n)]
facing = [0, *numbers()]
prefer = [[numbers() for _ in range(4)] for _ in range(m)]
cells = [(r, c) for r in range(n) for c in range(n)]
scent = {(r, c): [sea[r][c], k] for r, c in cells}


def choose(shark, r, c):
    for wanted in 0, shark:
        for d in prefer[shark - 1][facing[shark] - 1]:
            cell = r + DR[d], c + DC[d]
            if cell in scent and scent[cell][0] == wanted:
                facing[shark] = d
                return cell
    return r, c


time = 0
while m > 1 and time < 1000:
    time += 1
    moved = [[0] * n for _ in range(n)]
    for r, c in cells:
        if shark := sea[r][c]:
            nr, nc = choose(shark, r, c)
            if moved[nr][nc]:
                m -= 1
                shark = min(shark, moved[nr][nc])
            moved[nr][nc] = shark
    sea = moved
    for r, c in cells:
        if sea[r][c]:
            scent[r, c] = [sea[r][c], k]
        scent[r, c][1] -= 1
        if scent[r, c][1] <= 0:
            scent[r, c][0] = 0
print(time if m == 1 else -1)
