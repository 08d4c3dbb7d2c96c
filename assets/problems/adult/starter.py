n, m, k = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
facing = list(map(int, input().split()))
order = [list(map(int, input().split())) for _ in range(4 * m)]

answer = 0
print(answer)
