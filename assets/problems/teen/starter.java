import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[][] number = new int[4][4];
        int[][] direction = new int[4][4];
        for (int i = 0; i < 4; i++) {
            for (int j = 0; j < 4; j++) {
                number[i][j] = in.nextInt();
                direction[i][j] = in.nextInt();
            }
        }

        int answer = 0;
        System.out.println(answer);
    }
}
