#include <stdio.h>

int number[4][4];
int direction[4][4];

int main(void) {
    for (int i = 0; i < 4; i++) {
        for (int j = 0; j < 4; j++) {
            scanf("%d", &number[i][j]);
            scanf("%d", &direction[i][j]);
        }
    }

    int answer = 0;
    printf("%d\n", answer);
    return 0;
}
