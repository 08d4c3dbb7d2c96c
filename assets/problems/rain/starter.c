#include <stdio.h>

int n, m;
int water[50][50];
int moves[100][2];

int main(void) {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            scanf("%d", &water[i][j]);
        }
    }
    for (int i = 0; i < m; i++) {
        for (int j = 0; j < 2; j++) {
            scanf("%d", &moves[i][j]);
        }
    }

    int answer = 0;
    printf("%d\n", answer);
    return 0;
}
