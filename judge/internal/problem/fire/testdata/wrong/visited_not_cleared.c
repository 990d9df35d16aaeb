// The visited array is not cleared between mazes.
#include <stdio.h>
struct cell { int r, c, t, joe; } q[1000001];
char maze[1000][1001], seen[1000][1000];
int main(void) {
    int T, R, C, dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};
    scanf("%d", &T);
    while (T--) {
        int n = 0, ans = -1;
        scanf("%d %d", &R, &C);
        for (int r = 0; r < R; r++) scanf("%s", maze[r]);
        for (int joe = 0; joe < 2; joe++)
            for (int r = 0; r < R; r++)
                for (int c = 0; c < C; c++)
                    if (maze[r][c] == "FJ"[joe]) seen[r][c] = 1, q[n++] = (struct cell){r, c, 0, joe};
        for (int h = 0; h < n && ans < 0; h++)
            for (int k = 0; k < 4; k++) {
                struct cell v = {q[h].r + dr[k], q[h].c + dc[k], q[h].t + 1, q[h].joe};
                if (v.r < 0 || v.c < 0 || v.r >= R || v.c >= C) {
                    if (v.joe) ans = v.t;
                } else if (maze[v.r][v.c] != '#' && !seen[v.r][v.c]) seen[v.r][v.c] = 1, q[n++] = v;
            }
        if (ans < 0) puts("IMPOSSIBLE"); else printf("%d\n", ans);
    }
}
