import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int m = in.nextInt();
        int[][] water = new int[n][n];
        int[][] moves = new int[m][2];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                water[i][j] = in.nextInt();
            }
        }
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < 2; j++) {
                moves[i][j] = in.nextInt();
            }
        }

        int answer = 0;
        System.out.println(answer);
    }
}
