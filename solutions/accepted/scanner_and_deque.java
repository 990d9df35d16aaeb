// Two passes in everyday Java, with Scanner and an object per step: the slowest
// style that the limits are meant to let through.
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.Scanner;

class Main {
    static final int NEVER = Integer.MAX_VALUE;
    static final int[][] MOVES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    // Searches from every square of one kind, entering a square only before its deadline.
    static int[][] arrivals(char[][] maze, char kind, int[][] deadline) {
        int rows = maze.length, cols = maze[0].length;
        int[][] minutes = new int[rows][cols];
        Queue<int[]> waiting = new ArrayDeque<>();
        for (int r = 0; r < rows; r++) {
            Arrays.fill(minutes[r], NEVER);
            for (int c = 0; c < cols; c++) {
                if (maze[r][c] == kind) {
                    minutes[r][c] = 0;
                    waiting.add(new int[] {r, c});
                }
            }
        }
        while (!waiting.isEmpty()) {
            int[] at = waiting.remove();
            int minute = minutes[at[0]][at[1]] + 1;
            for (int[] move : MOVES) {
                int r = at[0] + move[0], c = at[1] + move[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (maze[r][c] == '#' || minutes[r][c] != NEVER) continue;
                if (deadline != null && minute >= deadline[r][c]) continue;
                minutes[r][c] = minute;
                waiting.add(new int[] {r, c});
            }
        }
        return minutes;
    }

    static String escape(char[][] maze) {
        int[][] joe = arrivals(maze, 'J', arrivals(maze, 'F', null));
        int best = NEVER;
        for (int[] row : joe) best = Math.min(best, Math.min(row[0], row[row.length - 1]));
        for (int minute : joe[0]) best = Math.min(best, minute);
        for (int minute : joe[joe.length - 1]) best = Math.min(best, minute);
        return best == NEVER ? "IMPOSSIBLE" : Integer.toString(best + 1);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int mazes = in.nextInt(); mazes > 0; mazes--) {
            char[][] maze = new char[in.nextInt()][];
            in.nextInt();
            for (int r = 0; r < maze.length; r++) maze[r] = in.next().toCharArray();
            System.out.println(escape(maze));
        }
    }
}
