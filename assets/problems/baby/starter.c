#include <stdio.h>

int n;
int grid[20][20];

int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            scanf("%d", &grid[i][j]);
        }
    }

    int answer = 0;
    printf("%d\n", answer);
    return 0;
}
