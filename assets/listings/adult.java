import java.util.*;

class Pose {
  int r, c, way;

  Pose(int r, int c, int way) {
    this.r = r;
    this.c = c;
    this.way = way;
  }
}

class Main {
static final int[] DR = {-1, 1, 0, 0}, DC = {0, 0, -1, 1};
static int n, k, time;
static int[][] owner = new int[20][20], until = new int[20][20];
static int[][][] prefer = new int[401][4][4];
static Map<Integer, Pose> sharks = new TreeMap<>();

static boolean inside(int r, int c) { return 0 <= r && r < n && 0 <= c && c < n; }

public static void main(String[] args) {
  Scanner in = new Scanner(System.in);
  n = in.nextInt();
  int m = in.nextInt();
  k = in.nextInt();
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++) {
      owner[r][c] = in.nextInt();
      if (owner[r][c] == 0) continue;
      sharks.put(owner[r][c], new Pose(r, c, 0));
      until[r][c] = k;
    }
  for (Pose pose : sharks.values()) pose.way = in.nextInt() - 1;
  for (int shark = 1; shark <= m; shark++)
    for (int[] order : prefer[shark]) Arrays.setAll(order, it -> in.nextInt() - 1);
  simulate();
}

// @@
static int scent(int r, int c) {
  if (!inside(r, c)) return -1;
  return until[r][c] > time ? owner[r][c] : 0;
}

static Pose choose(int shark, Pose at) {
  int r = at.r, c = at.c;
  for (int wanted : new int[] {0, shark}) { // @choose
    for (int d : prefer[shark][at.way]) { // @choose
      int nr = r + DR[d], nc = c + DC[d]; // @choose
      if (scent(nr, nc) == wanted) { // @choose
        return new Pose(nr, nc, d); // @choose
      }
    }
  }
  return at; // @wait
}

static void simulate() {
  while (sharks.size() > 1 && time < 1000) {
    var moves = new TreeMap<>(sharks);
    moves.replaceAll(Main::choose);
    time++; // @move
    sharks.clear();
    for (int shark : moves.keySet()) {
      Pose to = moves.get(shark);
      int r = to.r, c = to.c;
      if (until[r][c] == time + k) continue; // @out
      sharks.put(shark, to); // @move
      owner[r][c] = shark; // @move
      until[r][c] = time + k; // @move
    }
  }
  boolean alone = sharks.size() == 1;
  System.out.println(alone ? time : -1); // @done
}
// @@
}
