// Distances are stored in a short, which overflows past 32767.
#include <stdio.h>
char g[1002][1003];
short dist[1002][1002];
int q[1000000][2], R, C, d[] = {1, 0, -1, 0, 1};
void solve(void) {
    int n = 0;
    for (const char *s = "FJ"; *s; s++)
        for (int i = 1; i <= R; i++)
            for (int j = 1; j <= C; j++)
                if (g[i][j] == *s) dist[i][j] = 0, q[n][0] = i, q[n++][1] = j;
    for (int h = 0; h < n; h++) {
        int i = q[h][0], j = q[h][1];
        if (g[i][j] == 'J' && (i == 1 || j == 1 || i == R || j == C)) {
            printf("%d\n", dist[i][j] + 1);
            return;
        }
        for (int k = 0; k < 4; k++) {
            int a = i + d[k], b = j + d[k + 1];
            if (a > R || g[a][b] != '.') continue;
            g[a][b] = g[i][j], dist[a][b] = dist[i][j] + 1, q[n][0] = a, q[n++][1] = b;
        }
    }
    puts("IMPOSSIBLE");
}
int main(void) {
    int T;
    for (scanf("%d", &T); T--; solve()) {
        scanf("%d %d", &R, &C);
        for (int i = 1; i <= R; i++) scanf("%s", g[i] + 1);
    }
}
