#include <iostream>
#include <vector>
using namespace std;
using Cell = pair<int, int>;

struct Fish { int number, way; };
using Sea = vector<vector<Fish>>;
const int DR[] = {-1, -1, 0, 1, 1, 1, 0, -1}, DC[] = {0, -1, -1, -1, 0, 1, 1, 1};
const Cell NONE = {-1, -1};
int n, best;

bool inside(int r, int c) { return 0 <= r && r < n && 0 <= c && c < n; }

Cell find(const Sea &sea, int fish) {
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++)
      if (sea[r][c].number == fish) return {r, c};
  return NONE;
}

vector<Cell> ahead(const Sea &sea, int r, int c, int way) {
  vector<Cell> cells;
  while (inside(r += DR[way], c += DC[way]))
    if (sea[r][c].number) cells.push_back({r, c});
  return cells;
}

Sea read_sea() {
  vector<Fish> all;
  for (int number, way; cin >> number >> way;) all.push_back({number, way - 1});
  while (n * n < (int)all.size()) n++;
  Sea sea;
  for (int r = 0; r < n; r++) sea.emplace_back(all.begin() + r * n, all.begin() + r * n + n);
  return sea;
}

void swim(Sea &sea, int fish, Cell shark);

// @@
void dfs(Sea &old, int r, int c, int score) {
  Sea sea = old; // @call
  auto [eaten, way] = sea[r][c]; // @call
  sea[r][c].number = 0; // @call
  score += eaten; // @call
  if (score > best) { // @best
    best = score; // @best
  }
  for (int fish = 1; fish <= n * n; fish++) {
    if (find(sea, fish) == NONE) continue;
    swim(sea, fish, {r, c}); // @swim
  }
  auto jumps = ahead(sea, r, c, way); // @look
  for (auto [nr, nc] : jumps) {
    dfs(sea, nr, nc, score); // @back
  }
  return; // @return
}

void swim(Sea &sea, int fish, Cell shark) {
  auto [r, c] = find(sea, fish);
  int &way = sea[r][c].way;
  for (;; way = (way + 1) % 8) {
    int nr = r + DR[way], nc = c + DC[way];
    if (!inside(nr, nc)) continue;
    if (Cell(nr, nc) == shark) continue;
    return swap(sea[r][c], sea[nr][nc]);
  }
}

int main() {
  Sea first = read_sea();
  dfs(first, 0, 0, 0);
  cout << best << endl; // @done
}
// @@
