// Joe searches depth first and takes the first exit found, not the nearest.
#include <stdio.h>
char g[1000][1001];
int fire[1000][1000], q[1000000], R, C, D[] = {-1, 0, 1, 0, -1};
int out(int r, int c) { return r < 0 || c < 0 || r >= R || c >= C; }
int dfs(int r, int c, int t) {
    if (out(r, c)) return t;
    if (g[r][c] == '#' || fire[r][c] <= t) return 0;
    g[r][c] = '#';
    int a = 0;
    for (int k = 0; k < 4 && !a; k++) a = dfs(r + D[k], c + D[k + 1], t + 1);
    return a;
}
int main(void) {
    int T;
    for (scanf("%d", &T); T; T--) {
        int n = 0, jr = 0, jc = 0;
        scanf("%d %d", &R, &C);
        for (int r = 0; r < R; r++) {
            scanf("%s", g[r]);
            for (int c = 0; c < C; c++) {
                fire[r][c] = g[r][c] == 'F' ? 0 : 1 << 30;
                if (g[r][c] == 'F') q[n++] = r * 1000 + c;
                if (g[r][c] == 'J') jr = r, jc = c;
            }
        }
        for (int h = 0; h < n; h++)
            for (int k = 0; k < 4; k++) {
                int y = q[h] / 1000, x = q[h] % 1000, r = y + D[k], c = x + D[k + 1];
                if (!out(r, c) && g[r][c] != '#' && fire[r][c] == 1 << 30)
                    fire[r][c] = fire[y][x] + 1, q[n++] = r * 1000 + c;
            }
        int a = dfs(jr, jc, 0);
        if (a) printf("%d\n", a); else puts("IMPOSSIBLE");
    }
}
