// The circular queue has 1024 slots, so a wide frontier overwrites waiting squares.
#include <stdio.h>
#define Q 1024
struct item { int r, c, t; } ring[Q];
char g[1000][1001];
int head, tail, R, C;
void put(int r, int c, int t) {
    if (r < 0 || r >= R || c < 0 || c >= C || g[r][c] == '#') return;
    g[r][c] = '#';
    ring[tail] = (struct item){r, c, t};
    tail = (tail + 1) % Q;
}
int main(void) {
    int T;
    scanf("%d", &T);
    while (T--) {
        int ans = head = tail = 0;
        scanf("%d %d", &R, &C);
        for (int r = 0; r < R; r++) scanf("%s", g[r]);
        for (int p = 0; p < R * C; p++) if (g[p / C][p % C] == 'F') put(p / C, p % C, 0);
        for (int p = 0; p < R * C; p++) if (g[p / C][p % C] == 'J') put(p / C, p % C, 1);
        while (head != tail && !ans) {
            struct item u = ring[head];
            head = (head + 1) % Q;
            if (!u.r || !u.c || u.r == R - 1 || u.c == C - 1) ans = u.t;
            if (u.t) u.t++;
            put(u.r - 1, u.c, u.t); put(u.r + 1, u.c, u.t);
            put(u.r, u.c - 1, u.t); put(u.r, u.c + 1, u.t);
        }
        if (ans) printf("%d\n", ans); else puts("IMPOSSIBLE");
    }
}
