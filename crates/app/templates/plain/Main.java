import java.io.*;
import java.util.*;

public class Main {
    static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));

    // Reads the case, and returns its answer. Write one method for each phase, and call them from here.
    static long solve() throws IOException {
        StringTokenizer line = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(line.nextToken());
        return n;
    }

    public static void main(String[] args) throws IOException {
        System.out.println(solve());
    }
}
