import java.util.Scanner;

/** A right solution to gears. */
public class Gears {
    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        String[] gears = {in.next(), in.next(), in.next(), in.next()};
        int k = in.nextInt();
        for (int command = 0; command < k; command++) {
            int named = in.nextInt() - 1;
            int[] turns = new int[4];
            turns[named] = in.nextInt();
            for (int i = named; i < 3 && gears[i].charAt(2) != gears[i + 1].charAt(6); i++) turns[i + 1] = -turns[i];
            for (int i = named; i > 0 && gears[i].charAt(6) != gears[i - 1].charAt(2); i--) turns[i - 1] = -turns[i];
            for (int i = 0; i < 4; i++) {
                int cut = (8 - turns[i]) % 8;
                gears[i] = gears[i].substring(cut).concat(gears[i].substring(0, cut));
            }
        }
        int score = 0;
        for (int i = 0; i < 4; i++) score += (gears[i].charAt(0) - '0') << i;
        System.out.println(score);
    }
}
