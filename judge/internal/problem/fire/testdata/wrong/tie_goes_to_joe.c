// Joe may enter a square in the same minute as the fire.
#include <stdio.h>
char g[1000][1002];
int d[2][1000][1000], qr[1000000], qc[1000000], R, C;
int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
void bfs(int w, char from) {
    int h = 0, t = 0;
    for (int i = 0; i < R; i++)
        for (int j = 0; j < C; j++) {
            d[w][i][j] = 1e9;
            if (g[i][j] == from) d[w][i][j] = 0, qr[t] = i, qc[t++] = j;
        }
    for (; h < t; h++)
        for (int k = 0; k < 4; k++) {
            int r = qr[h] + dr[k], c = qc[h] + dc[k], n = d[w][qr[h]][qc[h]] + 1;
            if (r < 0 || c < 0 || r >= R || c >= C || g[r][c] == '#' || d[w][r][c] <= n) continue;
            if (w && n > d[0][r][c]) continue;
            d[w][r][c] = n, qr[t] = r, qc[t++] = c;
        }
}
int main(void) {
    int T;
    scanf("%d", &T);
    while (T--) {
        scanf("%d %d", &R, &C);
        for (int i = 0; i < R; i++) scanf("%s", g[i]);
        bfs(0, 'F');
        bfs(1, 'J');
        int best = 1e9;
        for (int i = 0; i < R; i++)
            for (int j = 0; j < C; j++)
                if ((!i || !j || i == R - 1 || j == C - 1) && d[1][i][j] < best) best = d[1][i][j];
        if (best < 1e9) printf("%d\n", best + 1); else puts("IMPOSSIBLE");
    }
}
