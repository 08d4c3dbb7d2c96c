n, m = map(int, input().split())
water = [list(map(int, input().split())) for _ in range(n)]
moves = [list(map(int, input().split())) for _ in range(m)]

answer = 0
print(answer)
