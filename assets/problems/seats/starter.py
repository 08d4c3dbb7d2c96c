n = int(input())
students = [list(map(int, input().split())) for _ in range(n * n)]

answer = 0
print(answer)
