#include <iostream>
using namespace std;

int n;
int students[400][5];

int main() {
    cin >> n;
    for (int i = 0; i < n * n; i++) {
        for (int j = 0; j < 5; j++) {
            cin >> students[i][j];
        }
    }

    int answer = 0;
    cout << answer << '\n';
}
