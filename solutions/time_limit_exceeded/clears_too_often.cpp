// Right answers, too slowly: both tables of minutes are cleared in full for every
// square that is read, where once per maze would do.
#include <cstdio>
#include <cstring>
#include <queue>

const int MAX_SIDE = 1000;
const int NEVER = 0x3f3f3f3f;
const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

struct Square {
    int r, c;
};

int rows, cols;
char maze[MAX_SIDE][MAX_SIDE + 1];
int fire_at[MAX_SIDE][MAX_SIDE];
int joe_at[MAX_SIDE][MAX_SIDE];

bool inside(int r, int c) { return r >= 0 && r < rows && c >= 0 && c < cols; }

// Returns the squares of one kind, at minute 0.
std::queue<Square> start(char kind, int minutes[][MAX_SIDE]) {
    std::queue<Square> waiting;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (maze[r][c] == kind) {
                minutes[r][c] = 0;
                waiting.push({r, c});
            }
        }
    }
    return waiting;
}

void spread_fire() {
    for (std::queue<Square> waiting = start('F', fire_at); !waiting.empty(); waiting.pop()) {
        Square at = waiting.front();
        for (int d = 0; d < 4; d++) {
            int r = at.r + DR[d], c = at.c + DC[d];
            if (inside(r, c) && maze[r][c] != '#' && fire_at[r][c] == NEVER) {
                fire_at[r][c] = fire_at[at.r][at.c] + 1;
                waiting.push({r, c});
            }
        }
    }
}

int escape() {
    for (std::queue<Square> waiting = start('J', joe_at); !waiting.empty(); waiting.pop()) {
        Square at = waiting.front();
        int minute = joe_at[at.r][at.c] + 1;
        for (int d = 0; d < 4; d++) {
            int r = at.r + DR[d], c = at.c + DC[d];
            if (!inside(r, c)) return minute;
            if (maze[r][c] != '#' && joe_at[r][c] == NEVER && minute < fire_at[r][c]) {
                joe_at[r][c] = minute;
                waiting.push({r, c});
            }
        }
    }
    return NEVER;
}

int main() {
    int mazes;
    if (std::scanf("%d", &mazes) != 1) return 1;
    while (mazes-- > 0) {
        if (std::scanf("%d %d", &rows, &cols) != 2) return 1;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                std::memset(fire_at, 0x3f, sizeof fire_at);
                std::memset(joe_at, 0x3f, sizeof joe_at);
                if (std::scanf(" %c", &maze[r][c]) != 1) return 1;
            }
        }
        spread_fire();
        int minute = escape();
        if (minute == NEVER) {
            std::puts("IMPOSSIBLE");
        } else {
            std::printf("%d\n", minute);
        }
    }
}
