"""Teen shark: one grid of (number, direction), copied for each call."""

dx = [-1, -1, 0, 1, 1, 1, 0, -1]
dy = [0, -1, -1, -1, 0, 1, 1, 1]


def find(board, number):
    for x in range(4):
        for y in range(4):
            if board[x][y][0] == number:
                return x, y
    return None


def move_fish(board, sx, sy):
    for number in range(1, 17):
        place = find(board, number)
        if place is None:
            continue
        x, y = place
        for i in range(8):
            d = (board[x][y][1] + i) % 8
            nx, ny = x + dx[d], y + dy[d]
            if 0 <= nx < 4 and 0 <= ny < 4 and (nx, ny) != (sx, sy):
                board[x][y] = (number, d)
                board[x][y], board[nx][ny] = board[nx][ny], board[x][y]
                break


def targets(board, x, y, d):
    found = []
    for step in range(1, 4):
        nx, ny = x + dx[d] * step, y + dy[d] * step
        if not (0 <= nx < 4 and 0 <= ny < 4):
            break
        if board[nx][ny][0] == 0:
            continue
        found.append((nx, ny))
    return found


def dfs(board, x, y):
    board = [row[:] for row in board]
    number, d = board[x][y]
    board[x][y] = (0, 0)
    move_fish(board, x, y)
    options = targets(board, x, y, d)
    return number + max([dfs(board, nx, ny) for nx, ny in options], default=0)


start = []
for _ in range(4):
    data = list(map(int, input().split()))
    start.append([(data[j], data[j + 1] - 1) for j in range(0, 8, 2)])
print(dfs(start, 0, 0))
