n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]

answer = 0
print(answer)
