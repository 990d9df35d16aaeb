// Prints "Case k: " before every answer.
#include <stdio.h>
char s[1000][1001];
int X[1000000], Y[1000000], Z[1000000], n, m;
int bfs(void) {
    int e = 0;
    for (int z = 0; z < 2; z++)
        for (int i = 0; i < n * m; i++)
            if (s[i / m][i % m] == (z ? 'J' : 'F')) X[e] = i / m, Y[e] = i % m, Z[e++] = z;
    for (int b = 0; b < e; b++)
        for (int k = 0; k < 4; k++) {
            int x = X[b] + (k == 0) - (k == 1), y = Y[b] + (k == 2) - (k == 3);
            if (x < 0 || y < 0 || x == n || y == m) {
                if (Z[b]) return Z[b];
            } else if (s[x][y] == '.') s[x][y] = '*', X[e] = x, Y[e] = y, Z[e++] = Z[b] + (Z[b] > 0);
        }
    return -1;
}
int main(void) {
    int T;
    scanf("%d", &T);
    for (int k = 1; k <= T; k++) {
        scanf("%d %d", &n, &m);
        for (int i = 0; i < n; i++) scanf("%s", s[i]);
        int a = bfs();
        printf("Case %d: ", k);
        if (a < 0) puts("IMPOSSIBLE"); else printf("%d\n", a);
    }
}
