// The exit test compares the row with the width and the column with the height.
#include <stdio.h>
typedef struct { int x, y, t; } Node;
Node q[1000001];
char a[1000][1001];
int n, m, tail;
void push(int x, int y, int t) {
    if (x < 0 || y < 0 || x >= n || y >= m || a[x][y] == '#') return;
    a[x][y] = '#';
    q[tail++] = (Node){x, y, t};
}
int main(void) {
    int cases;
    scanf("%d", &cases);
    while (cases--) {
        int ans = 0;
        tail = 0;
        scanf("%d %d", &n, &m);
        for (int i = 0; i < n; i++) scanf("%s", a[i]);
        for (int s = 0; s < 2; s++)
            for (int i = 0; i < n; i++)
                for (int j = 0; j < m; j++)
                    if (a[i][j] == "FJ"[s]) push(i, j, s);
        for (int h = 0; h < tail && !ans; h++) {
            Node u = q[h];
            if (u.x == 0 || u.y == 0 || u.x == m - 1 || u.y == n - 1) ans = u.t;
            int t = u.t ? u.t + 1 : 0;
            push(u.x + 1, u.y, t); push(u.x - 1, u.y, t);
            push(u.x, u.y + 1, t); push(u.x, u.y - 1, t);
        }
        if (ans) printf("%d\n", ans); else puts("IMPOSSIBLE");
    }
}
