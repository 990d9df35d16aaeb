// The fire's search never checks for walls.
#include <stdio.h>
char g[1001000];
int f[1000000], d[1000000], q[1000000], R, C, dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};
int next(int p, int k) {
    int y = p / C + dy[k], x = p % C + dx[k];
    return y < 0 || x < 0 || y >= R || x >= C ? -1 : y * C + x;
}
int solve(void) {
    int h, t = 0, joe = 0, n;
    for (int p = 0; p < R * C; p++) {
        f[p] = d[p] = 0;
        if (g[p] == 'F') f[q[t++] = p] = 1;
        if (g[p] == 'J') joe = p;
    }
    for (h = 0; h < t; h++)
        for (int k = 0; k < 4; k++)
            if ((n = next(q[h], k)) >= 0 && !f[n]) f[q[t++] = n] = f[q[h]] + 1;
    d[q[0] = joe] = 1;
    for (h = 0, t = 1; h < t; h++)
        for (int k = 0; k < 4; k++) {
            if ((n = next(q[h], k)) < 0) return d[q[h]];
            if (g[n] != '#' && !d[n] && (!f[n] || d[q[h]] + 1 < f[n])) d[q[t++] = n] = d[q[h]] + 1;
        }
    return 0;
}
int main(void) {
    int T;
    scanf("%d", &T);
    while (T--) {
        scanf("%d %d", &R, &C);
        for (int i = 0; i < R; i++) scanf("%s", g + i * C);
        int a = solve();
        if (a) printf("%d\n", a); else puts("IMPOSSIBLE");
    }
}
