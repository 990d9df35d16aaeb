// The fire spreads to all eight neighbours.
#include <cstdio>
#include <vector>
using namespace std;
typedef vector<pair<int, int>> Front;
char g[1000][1001];
int R, C, dr[] = {1, -1, 0, 0, 1, 1, -1, -1}, dc[] = {0, 0, 1, -1, 1, -1, 1, -1};
bool grow(Front &f, int ways, char mark) {
    Front n;
    bool left = false;
    for (auto p : f)
        for (int k = 0; k < ways; k++) {
            int r = p.first + dr[k], c = p.second + dc[k];
            if (r < 0 || c < 0 || r >= R || c >= C) left = true;
            else if (g[r][c] != '#' && g[r][c] != 'F' && g[r][c] != mark) g[r][c] = mark, n.push_back({r, c});
        }
    f.swap(n);
    return left;
}
int main() {
    int T;
    for (scanf("%d", &T); T--;) {
        Front fire, joe;
        scanf("%d %d", &R, &C);
        for (int r = 0; r < R; r++) {
            scanf("%s", g[r]);
            for (int c = 0; c < C; c++)
                if (g[r][c] > '.') (g[r][c] == 'F' ? fire : joe).push_back({r, c});
        }
        int t = 0;
        bool out = false;
        while (!out && !joe.empty()) t++, grow(fire, 8, 'F'), out = grow(joe, 4, 'J');
        if (out) printf("%d\n", t); else puts("IMPOSSIBLE");
    }
}
