// Baby shark in C: a table of distances, and the first of the nearest fish in reading order.
#include <stdio.h>
#include <string.h>

int n, sea[20][20], dist[20][20], rows[400], cols[400];

int main(void) {
    int x = 0, y = 0, size = 2, eaten = 0, total = 0;
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) {
        scanf("%d", &sea[i / n][i % n]);
        if (sea[i / n][i % n] == 9) x = i / n, y = i % n;
    }
    for (;;) {
        int head = 0, tail = 1, best = 0;
        memset(dist, -1, sizeof dist);
        sea[x][y] = dist[x][y] = 0, rows[0] = x, cols[0] = y;
        for (; head < tail; head++)
            for (int way = 1; way < 9; way += 2) {
                int r = rows[head] + way / 3 - 1, c = cols[head] + way % 3 - 1;
                if (r < 0 || c < 0 || r >= n || c >= n) continue;
                if (dist[r][c] >= 0 || sea[r][c] > size) continue;
                dist[r][c] = dist[rows[head]][cols[head]] + 1;
                rows[tail] = r, cols[tail++] = c;
            }
        for (int i = 0; i < n * n; i++) {
            int fish = sea[i / n][i % n], far = dist[i / n][i % n];
            if (fish && fish < size && far > 0 && (!best || far < best)) best = far, x = i / n, y = i % n;
        }
        if (!best) break;
        total += best;
        if (++eaten == size) size++, eaten = 0;
    }
    printf("%d\n", total);
    return 0;
}
