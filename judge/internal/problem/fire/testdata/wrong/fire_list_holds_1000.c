// The list of fires holds 1000 entries and later fires are dropped.
#include <stdio.h>
#include <string.h>
enum { W = 1002, MAXF = 1000 };
char g[W * W];
int fires[MAXF], q[W * W];
int main(void) {
    int T, R, C, off[] = {-W, -1, 1, W};
    for (scanf("%d", &T); T > 0; T--) {
        int nf = 0, joe = 0, ans = 0;
        scanf("%d %d", &R, &C);
        memset(g, 0, W * (R + 2));
        for (int r = 1; r <= R; r++)
            for (int p = r * W + 1; p <= r * W + C; p++) {
                scanf(" %c", &g[p]);
                if (g[p] == 'J') joe = p;
                if (g[p] == 'F' && nf < MAXF) fires[nf++] = p;
            }
        memcpy(q, fires, nf * sizeof *q);
        q[nf] = joe;
        for (int h = 0, n = nf + 1, t = 1; h < n && !ans; t++)
            for (int end = n; h < end; h++)
                for (int k = 0; k < 4; k++) {
                    int v = q[h] + off[k];
                    if (!g[v] && g[q[h]] == 'J') ans = t;
                    if (g[v] == '.') g[v] = g[q[h]], q[n++] = v;
                }
        if (ans) printf("%d\n", ans); else puts("IMPOSSIBLE");
    }
}
