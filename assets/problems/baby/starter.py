n = int(input())
grid = [list(map(int, input().split())) for _ in range(n)]

answer = 0
print(answer)
