import java.util.*;

class Sea {
  int[] fish, way;  // of each cell

  Sea copy() {
    Sea copy = new Sea();
    copy.fish = fish.clone();
    copy.way = way.clone();
    return copy;
  }

  int find(int number) {
    for (int cell = 0; cell < fish.length; cell++) if (fish[cell] == number) return cell;
    return -1;
  }

  void swap(int one, int other) {
    for (int[] table : new int[][] {fish, way}) {
      int kept = table[one];
      table[one] = table[other];
      table[other] = kept;
    }
  }
}

class Main {
static final int[] DR = {-1, -1, 0, 1, 1, 1, 0, -1}, DC = {0, -1, -1, -1, 0, 1, 1, 1};
static int n, best;

static int next(int cell, int way) {
  int r = cell / n + DR[way], c = cell % n + DC[way];
  return 0 <= r && r < n && 0 <= c && c < n ? r * n + c : -1;
}

static List<Integer> ahead(Sea sea, int cell) {
  List<Integer> cells = new ArrayList<>();
  for (int way = sea.way[cell]; (cell = next(cell, way)) >= 0;)
    if (sea.fish[cell] > 0) cells.add(cell);
  return cells;
}

public static void main(String[] args) {
  int[] all = new Scanner(System.in).tokens().mapToInt(Integer::parseInt).toArray();
  n = (int) Math.round(Math.sqrt(all.length / 2));
  Sea first = new Sea();
  Arrays.setAll(first.fish = new int[n * n], cell -> all[2 * cell]);
  Arrays.setAll(first.way = new int[n * n], cell -> all[2 * cell + 1] - 1);
  solve(first);
}

// @@
static void dfs(Sea old, int cell, int score) {
  Sea sea = old.copy(); // @call
  int eaten = sea.fish[cell]; // @call
  sea.fish[cell] = 0; // @call
  score += eaten; // @call
  if (score > best) { // @best
    best = score; // @best
  }
  for (int fish = 1; fish <= n * n; fish++) {
    if (sea.find(fish) < 0) continue;
    swim(sea, fish, cell); // @swim
  }
  List<Integer> jumps = ahead(sea, cell); // @look
  for (int jump : jumps) {
    dfs(sea, jump, score); // @back
  }
  return; // @return
}

static void swim(Sea sea, int fish, int shark) {
  int at = sea.find(fish);
  int to = next(at, sea.way[at]);
  while (to < 0 || to == shark) {
    sea.way[at] = (sea.way[at] + 1) % 8;
    to = next(at, sea.way[at]);
  }
  sea.swap(at, to);
}

static void solve(Sea first) {
  dfs(first, 0, 0);
  System.out.println(best); // @done
}
// @@
}
