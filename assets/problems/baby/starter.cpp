#include <iostream>
using namespace std;

int n;
int grid[20][20];

int main() {
    cin >> n;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            cin >> grid[i][j];
        }
    }

    int answer = 0;
    cout << answer << '\n';
}
