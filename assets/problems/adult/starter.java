import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int m = in.nextInt();
        int k = in.nextInt();
        int[][] grid = new int[n][n];
        int[] facing = new int[m];
        int[][] order = new int[4 * m][4];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                grid[i][j] = in.nextInt();
            }
        }
        for (int i = 0; i < m; i++) {
            facing[i] = in.nextInt();
        }
        for (int i = 0; i < 4 * m; i++) {
            for (int j = 0; j < 4; j++) {
                order[i][j] = in.nextInt();
            }
        }

        int answer = 0;
        System.out.println(answer);
    }
}
