#include <iostream>
using namespace std;

int number[4][4];
int direction[4][4];

int main() {
    for (int i = 0; i < 4; i++) {
        for (int j = 0; j < 4; j++) {
            cin >> number[i][j];
            cin >> direction[i][j];
        }
    }

    int answer = 0;
    cout << answer << '\n';
}
