// Joe and the fires are queued in reading order, so he moves before any fire read after him.
#include <cstdio>
#include <queue>
struct S { int r, c, t; char who; };
char g[1000][1001];
int main() {
    int T, R, C, d[] = {0, 1, 0, -1, 0};
    scanf("%d", &T);
    while (T--) {
        std::queue<S> q;
        scanf("%d %d", &R, &C);
        for (int r = 0; r < R; r++) {
            scanf("%s", g[r]);
            for (int c = 0; c < C; c++)
                if (g[r][c] == 'J' || g[r][c] == 'F') q.push({r, c, 0, g[r][c]});
        }
        int ans = 0;
        for (; !q.empty() && !ans; q.pop())
            for (int k = 0; k < 4; k++) {
                S s = q.front();
                s.r += d[k], s.c += d[k + 1], s.t++;
                if (s.r < 0 || s.c < 0 || s.r >= R || s.c >= C) { if (s.who == 'J') ans = s.t; }
                else if (g[s.r][s.c] == '.') g[s.r][s.c] = s.who, q.push(s);
            }
        if (ans) printf("%d\n", ans); else puts("IMPOSSIBLE");
    }
}
