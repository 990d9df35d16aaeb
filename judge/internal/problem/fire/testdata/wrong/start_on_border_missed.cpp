// The exit is tested only on squares Joe steps onto, never on the one where he starts.
#include <cstdio>
#include <queue>
struct P { int x, y, t; };
char a[1002][1003];
int n, m, dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};
int run() {
    std::queue<P> q;
    for (char who : {'F', 'J'})
        for (int x = 1; x <= n; x++)
            for (int y = 1; y <= m; y++)
                if (a[x][y] == who) q.push({x, y, 0});
    for (; q.size(); q.pop())
        for (int k = 0; k < 4; k++) {
            P u = q.front(), v = {u.x + dx[k], u.y + dy[k], u.t + 1};
            if (v.x < 1 || v.y < 1 || v.x > n || v.y > m || a[v.x][v.y] != '.') continue;
            a[v.x][v.y] = a[u.x][u.y];
            if (a[v.x][v.y] == 'J' && (v.x == 1 || v.y == 1 || v.x == n || v.y == m)) return v.t + 1;
            q.push(v);
        }
    return 0;
}
int main() {
    int T;
    for (scanf("%d", &T); T--;) {
        scanf("%d%d", &n, &m);
        for (int x = 1; x <= n; x++) scanf("%s", a[x] + 1);
        if (int t = run()) printf("%d\n", t); else puts("IMPOSSIBLE");
    }
}
