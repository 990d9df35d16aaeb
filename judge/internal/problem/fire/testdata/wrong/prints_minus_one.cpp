// Prints -1 instead of IMPOSSIBLE.
#include <cstdio>
#include <vector>
int solve(int R, int C) {
    int W = C + 2;
    std::vector<char> g((R + 2) * W);
    std::vector<int> q, d(g.size());
    for (int r = 1; r <= R; r++) scanf("%s", &g[r * W + 1]);
    for (char who : {'F', 'J'})
        for (size_t p = 0; p < g.size(); p++)
            if (g[p] == who) q.push_back(p);
    for (size_t h = 0; h < q.size(); h++) {
        int p = q[h];
        for (int v : {p - W, p + W, p - 1, p + 1}) {
            if (!g[v] && g[p] == 'J') return d[p] + 1;
            if (g[v] == '.') g[v] = g[p], d[v] = d[p] + 1, q.push_back(v);
        }
    }
    return -1;
}
int main() {
    int T, R, C;
    scanf("%d", &T);
    while (T-- && scanf("%d %d", &R, &C) == 2) printf("%d\n", solve(R, C));
}
