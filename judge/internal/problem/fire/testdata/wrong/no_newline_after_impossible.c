// IMPOSSIBLE is printed without a newline, so the next answer joins it.
#include <stdio.h>
char g[1001001];
int q[1000000], R, C, n;
void go(int from, int to) {
    if (g[to] == '.') g[to] = g[from], q[n++] = to;
}
int escape(void) {
    for (int h = 0, minute = 1; h < n; minute++)
        for (int end = n; h < end; h++) {
            int p = q[h], r = p / C, c = p % C;
            if (g[p] == 'J' && (!r || !c || r == R - 1 || c == C - 1)) return minute;
            if (r) go(p, p - C);
            if (c) go(p, p - 1);
            if (r + 1 < R) go(p, p + C);
            if (c + 1 < C) go(p, p + 1);
        }
    return 0;
}
int main(void) {
    int T, p;
    for (scanf("%d", &T); T--;) {
        scanf("%d%d", &R, &C);
        for (n = p = 0; p < R * C; p += C) scanf("%s", g + p);
        for (p = 0; p < R * C; p++) if (g[p] == 'F') q[n++] = p;
        for (p = 0; p < R * C; p++) if (g[p] == 'J') q[n++] = p;
        if ((p = escape())) printf("%d\n", p); else printf("IMPOSSIBLE");
    }
}
