rows = [list(map(int, input().split())) for _ in range(4)]
number = [row[0::2] for row in rows]
direction = [row[1::2] for row in rows]

answer = 0
print(answer)
