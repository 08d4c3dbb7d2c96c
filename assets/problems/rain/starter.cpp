#include <iostream>
using namespace std;

int n, m;
int water[50][50];
int moves[100][2];

int main() {
    cin >> n >> m;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            cin >> water[i][j];
        }
    }
    for (int i = 0; i < m; i++) {
        for (int j = 0; j < 2; j++) {
            cin >> moves[i][j];
        }
    }

    int answer = 0;
    cout << answer << '\n';
}
