// Infinity is 99999, which is less than the longest path.
#include <cstdio>
#include <queue>
const int INF = 99999;
char g[1000][1001];
int best[1000][1000], R, C, d[] = {0, 1, 0, -1, 0};
int flood(char from) {
    std::queue<std::pair<int, int>> q;
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++)
            if (g[r][c] == from) best[r][c] = 0, q.push({r, c});
    for (; !q.empty(); q.pop())
        for (int k = 0; k < 4; k++) {
            int y = q.front().first, x = q.front().second, r = y + d[k], c = x + d[k + 1], t = best[y][x] + 1;
            if (r < 0 || c < 0 || r >= R || c >= C) { if (from == 'J') return t; }
            else if (g[r][c] != '#' && t < best[r][c]) best[r][c] = t, q.push({r, c});
        }
    return 0;
}
int main() {
    int T;
    for (scanf("%d", &T); T--;) {
        scanf("%d %d", &R, &C);
        for (int r = 0; r < R; r++) {
            scanf("%s", g[r]);
            for (int c = 0; c < C; c++) best[r][c] = INF;
        }
        flood('F');
        if (int t = flood('J')) printf("%d\n", t); else puts("IMPOSSIBLE");
    }
}
