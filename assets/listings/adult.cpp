#include <iostream>
#include <map>
using namespace std;

struct Pose { int r, c, way; };
const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
int n, m, k, now, owner[20][20], until[20][20], prefer[401][4][4];
map<int, Pose> sharks;

bool inside(int r, int c) { return 0 <= r && r < n && 0 <= c && c < n; }

void read_reef() {
  cin >> n >> m >> k;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++) {
      cin >> owner[r][c];
      if (owner[r][c]) sharks[owner[r][c]] = {r, c, 0}, until[r][c] = k;
    }
  for (auto &[shark, pose] : sharks) cin >> pose.way, pose.way--;
  for (int shark = 1; shark <= m; shark++)
    for (auto &order : prefer[shark])
      for (int &way : order) cin >> way, way--;
}

// @@
int scent(int r, int c) {
  if (!inside(r, c)) return -1;
  return until[r][c] > now ? owner[r][c] : 0;
}

Pose choose(int shark, Pose at) {
  auto [r, c, way] = at;
  for (int wanted : {0, shark}) { // @choose
    for (int d : prefer[shark][way]) { // @choose
      int nr = r + DR[d], nc = c + DC[d]; // @choose
      if (scent(nr, nc) == wanted) { // @choose
        return {nr, nc, d}; // @choose
      }
    }
  }
  return at; // @wait
}

int main() {
  read_reef();
  while (sharks.size() > 1 && now < 1000) {
    map<int, Pose> moves;
    for (auto [shark, at] : sharks)
      moves[shark] = choose(shark, at);
    now++; // @move
    sharks.clear();
    for (auto [shark, to] : moves) {
      auto [r, c, way] = to;
      if (until[r][c] == now + k) continue; // @out
      sharks[shark] = to; // @move
      owner[r][c] = shark; // @move
      until[r][c] = now + k; // @move
    }
  }
  bool alone = sharks.size() == 1;
  cout << (alone ? now : -1) << endl; // @done
}
// @@
