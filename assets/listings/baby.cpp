#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;
using Cell = pair<int, int>;

const int DR[] = {-1, 0, 0, 1}, DC[] = {0, -1, 1, 0};
const Cell NONE = {-1, -1};
int n, sea[64][64], dist[64][64];
Cell parent[64][64], shark;

bool inside(int r, int c) { return 0 <= r && r < n && 0 <= c && c < n; }

void clear_dist() { fill(dist[0], dist[0] + 64 * 64, -1); }

void read_sea() {
  cin >> n;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++) {
      cin >> sea[r][c];
      if (sea[r][c] == 9) shark = {r, c}, sea[r][c] = 0;
    }
}

// @@
Cell bfs(Cell start, int size) {
  clear_dist();
  dist[start.first][start.second] = 0; // @start
  queue<Cell> q({start}); // @start
  vector<Cell> food;
  while (!q.empty()) {
    for (int i = q.size(); i > 0; i--) {
      auto [r, c] = q.front(); // @take
      q.pop(); // @take
      for (int d = 0; d < 4; d++) {
        int nr = r + DR[d], nc = c + DC[d];
        if (!inside(nr, nc)) continue; // @edge
        int fish = sea[nr][nc];
        if (fish > size) continue; // @wall
        if (dist[nr][nc] >= 0) continue; // @seen
        dist[nr][nc] = dist[r][c] + 1; // @add
        parent[nr][nc] = {r, c}; // @add
        q.push({nr, nc}); // @add
        if (0 < fish && fish < size) { // @food
          food.push_back({nr, nc}); // @food
        }
      }
    }
    if (!food.empty()) { // @ring
      sort(food.begin(), food.end()); // @choose
      return food[0]; // @choose
    }
  }
  return NONE; // @none
}

int main() {
  read_sea();
  int size = 2, meals = 0, time = 0;
  Cell goal;
  while ((goal = bfs(shark, size)) != NONE) {
    for (Cell at = goal; at != shark;) { // @back
      time++; // @back
      at = parent[at.first][at.second]; // @back
    }
    shark = goal; // @eat
    sea[goal.first][goal.second] = 0; // @eat
    meals++; // @eat
    if (meals == size) { // @grow
      size++, meals = 0; // @grow
    }
  }
  cout << time << endl; // @done
}
// @@
