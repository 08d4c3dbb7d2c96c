import java.util.*;

/** Baby shark, with a priority queue ordered by distance, row and column. */
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), row = 0, col = 0;
        int[][] map = new int[n][n];
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                map[r][c] = in.nextInt();
                if (map[r][c] == 9) { row = r; col = c; map[r][c] = 0; }
            }
        int size = 2, eaten = 0, time = 0;
        for (boolean fed = true; fed; ) {
            fed = false;
            boolean[][] seen = new boolean[n][n];
            Queue<int[]> queue = new PriorityQueue<>(Arrays::compare);
            queue.add(new int[] {0, row, col});
            while (!queue.isEmpty() && !fed) {
                int[] now = queue.poll();
                int d = now[0], r = now[1], c = now[2];
                if (r < 0 || c < 0 || r >= n || c >= n || seen[r][c] || map[r][c] > size) continue;
                seen[r][c] = true;
                if (map[r][c] > 0 && map[r][c] < size) {
                    map[r][c] = 0;
                    row = r; col = c; time += d; fed = true;
                    if (++eaten == size) { size++; eaten = 0; }
                }
                queue.add(new int[] {d + 1, r - 1, c});
                queue.add(new int[] {d + 1, r, c - 1});
                queue.add(new int[] {d + 1, r, c + 1});
                queue.add(new int[] {d + 1, r + 1, c});
            }
        }
        System.out.println(time);
    }
}
