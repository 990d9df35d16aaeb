// Squares that the fire never reaches keep time -1 and count as already burning.
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;
char g[1000001];
int R, C;
vector<int> bfs(char from, const vector<int> *limit) {
    vector<int> d(R * C, -1);
    queue<int> q;
    for (int p = 0; p < R * C; p++) if (g[p] == from) d[p] = 0, q.push(p);
    for (; !q.empty(); q.pop()) {
        int p = q.front();
        for (int v : {p - C, p + C, p % C ? p - 1 : -1, (p + 1) % C ? p + 1 : -1}) {
            if (v < 0 || v >= R * C || g[v] == '#' || d[v] >= 0) continue;
            if (!limit || d[p] + 1 < (*limit)[v]) d[v] = d[p] + 1, q.push(v);
        }
    }
    return d;
}
int main() {
    int T;
    for (scanf("%d", &T); T--;) {
        scanf("%d %d", &R, &C);
        for (int r = 0; r < R; r++) scanf("%s", g + r * C);
        vector<int> f = bfs('F', nullptr), j = bfs('J', &f);
        int best = 0;
        for (int p = 0; p < R * C; p++)
            if (j[p] >= 0 && (p < C || p / C == R - 1 || p % C == 0 || p % C == C - 1))
                if (!best || j[p] < best) best = j[p] + 1;
        if (best) printf("%d\n", best); else puts("IMPOSSIBLE");
    }
}
