import java.util.*;

class Main {
static final int[] DR = {-1, 0, 0, 1}, DC = {0, -1, 1, 0};
static int n, shark, size = 2, meals, time;
static int[] sea, dist, parent;

static boolean inside(int r, int c) { return 0 <= r && r < n && 0 <= c && c < n; }

public static void main(String[] args) {
  Scanner in = new Scanner(System.in);
  n = in.nextInt();
  sea = new int[n * n];
  dist = new int[n * n];
  parent = new int[n * n];
  for (int cell = 0; cell < n * n; cell++) {
    sea[cell] = in.nextInt();
    if (sea[cell] == 9) sea[shark = cell] = 0;
  }
  hunt();
}

// @@
static int bfs(int start) {
  Arrays.fill(dist, -1);
  dist[start] = 0; // @start
  Queue<Integer> q = new ArrayDeque<>(); // @start
  q.add(start); // @start
  List<Integer> food = new ArrayList<>();
  while (!q.isEmpty()) {
    for (int i = q.size(); i > 0; i--) {
      int cell = q.poll(); // @take
      int r = cell / n, c = cell % n; // @take
      for (int d = 0; d < 4; d++) {
        int nr = r + DR[d], nc = c + DC[d];
        if (!inside(nr, nc)) continue; // @edge
        int next = nr * n + nc;
        int fish = sea[next];
        if (fish > size) continue; // @wall
        if (dist[next] >= 0) continue; // @seen
        dist[next] = dist[cell] + 1; // @add
        parent[next] = cell; // @add
        q.add(next); // @add
        if (0 < fish && fish < size) { // @food
          food.add(next); // @food
        }
      }
    }
    if (!food.isEmpty()) { // @ring
      return Collections.min(food); // @choose
    }
  }
  return -1; // @none
}

static void hunt() {
  int goal;
  while ((goal = bfs(shark)) >= 0) {
    for (int at = goal; at != shark;) { // @back
      time++; // @back
      at = parent[at]; // @back
    }
    shark = goal; // @eat
    sea[goal] = 0; // @eat
    meals++; // @eat
    if (meals == size) { // @grow
      size++; meals = 0; // @grow
    }
  }
  System.out.println(time); // @done
}
// @@
}
