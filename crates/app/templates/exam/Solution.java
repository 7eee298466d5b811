import java.io.*;
import java.util.*;

public class Solution {
    static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));

    // Reads one whole case, and returns its answer. Reset every field in here, so that each case begins afresh.
    static long solve() throws IOException {
        StringTokenizer line = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(line.nextToken());
        return n;
    }

    public static void main(String[] args) throws IOException {
        int cases = Integer.parseInt(in.readLine().trim());
        for (int testCase = 1; testCase <= cases; testCase++) {
            System.out.println("#" + testCase + " " + solve());
        }
    }
}
