// Keeps one fire position, so only the last F read spreads.
#include <stdio.h>
struct { int r, c, t; } q[1000005];
char m[1002][1003];
int main(void) {
    int T, R, C, d[] = {0, 1, 0, -1, 0};
    for (scanf("%d", &T); T--;) {
        int fr = 0, fc = 0, jr = 0, jc = 0, n = 0, ans = 0;
        scanf("%d%d", &R, &C);
        for (int i = 1; i <= R; i++) {
            scanf("%s", m[i] + 1);
            for (int j = 1; j <= C; j++) {
                if (m[i][j] == 'F') fr = i, fc = j;
                if (m[i][j] == 'J') jr = i, jc = j;
            }
        }
        if (fr) q[n].r = fr, q[n].c = fc, q[n++].t = 0;
        q[n].r = jr, q[n].c = jc, q[n++].t = 1;
        for (int h = 0; h < n && !ans; h++)
            for (int k = 0; k < 4; k++) {
                int r = q[h].r + d[k], c = q[h].c + d[k + 1], t = q[h].t;
                if (r < 1 || c < 1 || r > R || c > C) ans = t;
                else if (m[r][c] == '.') m[r][c] = 'x', q[n].r = r, q[n].c = c, q[n++].t = t ? t + 1 : 0;
            }
        if (ans) printf("%d\n", ans); else puts("IMPOSSIBLE");
    }
}
