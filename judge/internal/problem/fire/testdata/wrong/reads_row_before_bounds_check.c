// Reads a square before checking its bounds, through a null row pointer when fire is on the top or bottom row.
#include <stdio.h>
#include <stdlib.h>
int qr[1000000], qc[1000000], qt[1000000], d[] = {0, -1, 0, 1, 0};
int main(void) {
    int T, R, C;
    scanf("%d", &T);
    while (T--) {
        int n = 0, ans = 0;
        scanf("%d %d", &R, &C);
        char **g = calloc(R + 2, sizeof *g);
        for (int r = 1; r <= R; r++) scanf("%s", (g[r] = calloc(C + 2, 1)) + 1);
        for (int s = 0; s < 2; s++)
            for (int r = 1; r <= R; r++)
                for (int c = 1; c <= C; c++)
                    if (g[r][c] == "FJ"[s]) qr[n] = r, qc[n] = c, qt[n++] = s;
        for (int h = 0; h < n; h++) {
            if (qt[h] && (qr[h] == 1 || qc[h] == 1 || qr[h] == R || qc[h] == C)) { ans = qt[h]; break; }
            for (int k = 0; k < 4; k++) {
                int r = qr[h] + d[k], c = qc[h] + d[k + 1];
                if (g[r][c] != '.' || r < 1 || r > R || c < 1 || c > C) continue;
                g[r][c] = '#', qr[n] = r, qc[n] = c, qt[n++] = qt[h] ? qt[h] + 1 : 0;
            }
        }
        if (ans) printf("%d\n", ans); else puts("IMPOSSIBLE");
        for (int r = 1; r <= R; r++) free(g[r]);
        free(g);
    }
}
