import java.util.Scanner;

/** A right solution to consultations, in the exam's format. */
public class Solution {
    static int[] best = new int[16];

    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        int cases = in.nextInt();
        for (int tc = 1; tc <= cases; tc++) {
            best = new int[16];
            int days = in.nextInt();
            for (int day = 0; day < days; day++) {
                int length = in.nextInt();
                int pay = in.nextInt();
                best[day + 1] = Math.max(best[day + 1], best[day]);
                if (day + length <= days) best[day + length] = Math.max(best[day + length], best[day] + pay);
            }
            System.out.println("#" + tc + " " + best[days]);
        }
    }
}
