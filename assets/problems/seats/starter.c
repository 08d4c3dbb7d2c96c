#include <stdio.h>

int n;
int students[400][5];

int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) {
        for (int j = 0; j < 5; j++) {
            scanf("%d", &students[i][j]);
        }
    }

    int answer = 0;
    printf("%d\n", answer);
    return 0;
}
