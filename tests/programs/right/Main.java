import java.util.Scanner;

/** A right solution to dice-stamp. */
public class Main {
    static final int[] DOWN = {0, 0, 0, -1, 1};
    static final int[] RIGHT = {0, 1, -1, 0, 0};

    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), row = in.nextInt(), column = in.nextInt(), k = in.nextInt();
        int[][] board = new int[n][m];
        for (int i = 0; i < n * m; i++) board[i / m][i % m] = in.nextInt();
        int top = 0, bottom = 0;
        int[] facing = new int[5];
        StringBuilder out = new StringBuilder();
        while (k-- > 0) {
            int way = in.nextInt(), back = ((way - 1) ^ 1) + 1;
            int r = row + DOWN[way], c = column + RIGHT[way];
            if (r < 0 || r >= n || c < 0 || c >= m) continue;
            row = r;
            column = c;
            int ahead = facing[way];
            facing[way] = top;
            top = facing[back];
            facing[back] = bottom;
            bottom = board[r][c] == 0 ? ahead : board[r][c];
            board[r][c] = board[r][c] == 0 ? ahead : 0;
            out.append(top).append('\n');
        }
        System.out.print(out);
    }
}
