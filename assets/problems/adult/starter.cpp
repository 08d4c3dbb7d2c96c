#include <iostream>
using namespace std;

int n, m, k;
int grid[20][20];
int facing[400];
int order[1600][4];

int main() {
    cin >> n >> m >> k;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            cin >> grid[i][j];
        }
    }
    for (int i = 0; i < m; i++) {
        cin >> facing[i];
    }
    for (int i = 0; i < 4 * m; i++) {
        for (int j = 0; j < 4; j++) {
            cin >> order[i][j];
        }
    }

    int answer = 0;
    cout << answer << '\n';
}
