// Each minute spreads one square of the fire queue instead of the whole front.
import java.util.*;

class Main {
    static char[][] g;
    static boolean step(Deque<int[]> q) {
        int[] p = q.poll(), d = {0, 1, 0, -1, 0};
        boolean out = false;
        for (int k = 0; k < 4; k++) {
            int r = p[0] + d[k], c = p[1] + d[k + 1];
            if (r < 0 || c < 0 || r >= g.length || c >= g[0].length) out = true;
            else if (g[r][c] == '.') { g[r][c] = '*'; q.add(new int[] {r, c}); }
        }
        return out;
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int T = in.nextInt(); T > 0; T--) {
            int R = in.nextInt(), C = in.nextInt(), t = 0;
            g = new char[R][];
            Deque<int[]> fire = new ArrayDeque<>(), joe = new ArrayDeque<>();
            for (int r = 0; r < R; r++) {
                g[r] = in.next().toCharArray();
                for (int c = 0; c < C; c++)
                    if (g[r][c] > '.') (g[r][c] == 'F' ? fire : joe).add(new int[] {r, c});
            }
            boolean out = false;
            for (; !out && !joe.isEmpty(); t++) {
                if (!fire.isEmpty()) step(fire);
                for (int n = joe.size(); n > 0; n--) out |= step(joe);
            }
            System.out.println(out ? "" + t : "IMPOSSIBLE");
        }
    }
}
