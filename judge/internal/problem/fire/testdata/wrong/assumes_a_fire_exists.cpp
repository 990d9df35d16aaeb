// The fire loop reads the first fire before testing for an empty list, and crashes when there is none.
#include <cstdio>
#include <vector>
int main() {
    int T, R, C;
    for (scanf("%d", &T); T--;) {
        scanf("%d %d", &R, &C);
        int W = C + 2, ans = 0;
        std::vector<char> g(W * (R + 2));
        std::vector<int> f, j, t(g.size(), 1 << 30);
        for (int r = 1; r <= R; r++) scanf("%s", &g[r * W + 1]);
        for (size_t p = 0; p < g.size(); p++)
            if (g[p] == 'F') f.push_back(p), t[p] = 0; else if (g[p] == 'J') j.push_back(p);
        size_t h = 0;
        do {
            int p = f[h++];
            for (int v : {p - 1, p + 1, p - W, p + W})
                if (g[v] && g[v] != '#' && t[v] > t[p] + 1) t[v] = t[p] + 1, f.push_back(v);
        } while (h < f.size());
        t[j[0]] = 0;
        for (h = 0; h < j.size() && !ans; h++) {
            int p = j[h];
            for (int v : {p - 1, p + 1, p - W, p + W})
                if (!g[v]) ans = t[p] + 1;
                else if (g[v] == '.' && t[v] > t[p] + 1) t[v] = t[p] + 1, j.push_back(v);
        }
        if (ans) printf("%d\n", ans); else puts("IMPOSSIBLE");
    }
}
