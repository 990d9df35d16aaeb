// The direction table lists right twice, so nothing ever moves left.
#include <stdio.h>
#include <string.h>
#define W 1002
char g[W * W];
int q[W * W], when[W * W], step[] = {W, -W, 1, 1};
int main(void) {
    int T, R, C;
    scanf("%d", &T);
    while (T--) {
        scanf("%d %d", &R, &C);
        memset(g, 0, (R + 2) * W);
        int n = 0, joe = 0, ans = 0;
        for (int r = 1; r <= R; r++) {
            scanf("%s", g + r * W + 1);
            for (int p = r * W + 1; g[p]; p++)
                if (g[p] == 'F') q[n++] = p; else if (g[p] == 'J') joe = p;
        }
        when[q[n++] = joe] = 1;
        for (int h = 0; h < n && !ans; h++) {
            int p = q[h];
            if (g[p] == 'J' && !(g[p - 1] && g[p + 1] && g[p - W] && g[p + W])) ans = when[p];
            for (int k = 0; k < 4; k++) {
                int v = p + step[k];
                if (g[v] == '.') g[v] = g[p], when[v] = when[p] + 1, q[n++] = v;
            }
        }
        if (ans) printf("%d\n", ans); else puts("IMPOSSIBLE");
    }
}
