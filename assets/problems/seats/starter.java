import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[][] students = new int[n * n][5];
        for (int i = 0; i < n * n; i++) {
            for (int j = 0; j < 5; j++) {
                students[i][j] = in.nextInt();
            }
        }

        int answer = 0;
        System.out.println(answer);
    }
}
