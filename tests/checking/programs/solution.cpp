// Teen shark, passing the whole sea by value.
#include <algorithm>
#include <cstdio>

const int DR[8] = {-1, -1, 0, 1, 1, 1, 0, -1}, DC[8] = {0, -1, -1, -1, 0, 1, 1, 1};
struct Sea { int fish[16], dir[17]; };

bool inside(int r, int c) { return r >= 0 && r < 4 && c >= 0 && c < 4; }

int dfs(Sea sea, int shark) {
    int meal = sea.fish[shark], way = sea.dir[meal], best = 0;
    sea.fish[shark] = 0;
    for (int f = 1; f <= 16; f++) {
        int at = std::find(sea.fish, sea.fish + 16, f) - sea.fish;
        for (int &d = sea.dir[f]; at < 16; d = (d + 1) % 8) {
            int r = at / 4 + DR[d], c = at % 4 + DC[d];
            if (!inside(r, c) || r * 4 + c == shark) continue;
            std::swap(sea.fish[at], sea.fish[r * 4 + c]);
            break;
        }
    }
    for (int r = shark / 4 + DR[way], c = shark % 4 + DC[way]; inside(r, c); r += DR[way], c += DC[way]) {
        if (!sea.fish[r * 4 + c]) continue;
        best = std::max(best, dfs(sea, r * 4 + c));
    }
    return meal + best;
}

int main() {
    Sea sea = {};
    for (int i = 0, d; i < 16 && scanf("%d %d", &sea.fish[i], &d) == 2; i++) sea.dir[sea.fish[i]] = d - 1;
    printf("%d\n", dfs(sea, 0));
}
