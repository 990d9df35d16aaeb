// The static list of fires is never cleared, so fires of earlier mazes burn again.
import java.util.*;

class Main {
    static List<int[]> fires = new ArrayList<>();
    static String solve(Scanner in) {
        int R = in.nextInt(), C = in.nextInt();
        char[][] g = new char[R][];
        int[] joe = null, dr = {1, -1, 0, 0}, dc = {0, 0, 1, -1};
        for (int r = 0; r < R; r++) {
            g[r] = in.next().toCharArray();
            for (int c = 0; c < C; c++) {
                if (g[r][c] == 'F') fires.add(new int[] {r, c, 0});
                if (g[r][c] == 'J') joe = new int[] {r, c, 1};
            }
        }
        Queue<int[]> q = new ArrayDeque<>(fires);
        q.add(joe);
        for (int[] p; (p = q.poll()) != null;)
            for (int k = 0; k < 4; k++) {
                int r = p[0] + dr[k], c = p[1] + dc[k];
                if (r < 0 || c < 0 || r >= R || c >= C) { if (p[2] > 0) return "" + p[2]; }
                else if (g[r][c] == '.') { g[r][c] = '#'; q.add(new int[] {r, c, p[2] > 0 ? p[2] + 1 : 0}); }
            }
        return "IMPOSSIBLE";
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int T = in.nextInt(); T > 0; T--) System.out.println(solve(in));
    }
}
