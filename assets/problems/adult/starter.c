#include <stdio.h>

int n, m, k;
int grid[20][20];
int facing[400];
int order[1600][4];

int main(void) {
    scanf("%d %d %d", &n, &m, &k);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            scanf("%d", &grid[i][j]);
        }
    }
    for (int i = 0; i < m; i++) {
        scanf("%d", &facing[i]);
    }
    for (int i = 0; i < 4 * m; i++) {
        for (int j = 0; j < 4; j++) {
            scanf("%d", &order[i][j]);
        }
    }

    int answer = 0;
    printf("%d\n", answer);
    return 0;
}
