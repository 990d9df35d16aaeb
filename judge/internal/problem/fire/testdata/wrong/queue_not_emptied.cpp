// The global queue keeps its entries when Joe escapes, and they run in the next maze.
#include <cstdio>
#include <queue>
struct Node { int r, c, t; bool joe; };
std::queue<Node> q;
char g[1000][1001];
int R, C, D[] = {1, 0, -1, 0, 1};
int bfs() {
    while (!q.empty()) {
        Node u = q.front();
        q.pop();
        for (int k = 0; k < 4; k++) {
            int r = u.r + D[k], c = u.c + D[k + 1];
            if (r < 0 || c < 0 || r >= R || c >= C) { if (u.joe) return u.t + 1; }
            else if (g[r][c] == '.') g[r][c] = '#', q.push({r, c, u.t + 1, u.joe});
        }
    }
    return 0;
}
int main() {
    int T;
    for (scanf("%d", &T); T--;) {
        Node joe{};
        scanf("%d %d", &R, &C);
        for (int r = 0; r < R; r++) {
            scanf("%s", g[r]);
            for (int c = 0; c < C; c++)
                if (g[r][c] == 'F') q.push({r, c, 0, false});
                else if (g[r][c] == 'J') joe = {r, c, 0, true};
        }
        q.push(joe);
        if (int a = bfs()) printf("%d\n", a); else puts("IMPOSSIBLE");
    }
}
