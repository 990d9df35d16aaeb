// Mistake: the fires are marked but never queued, so their search ends at once
// and they only stand in the way, like walls.
#include <cstdio>
#include <queue>

const int MAX_SIDE = 1000;
const int NEVER = 1 << 30;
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

// Resets the minutes and returns the squares of one kind, at minute 0.
std::queue<Square> start(char kind, int minutes[][MAX_SIDE]) {
    std::queue<Square> waiting;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            minutes[r][c] = NEVER;
            if (maze[r][c] == kind) {
                minutes[r][c] = 0;
                waiting.push({r, c});
            }
        }
    }
    return waiting;
}

void spread_fire() {
    start('F', fire_at);
    for (std::queue<Square> waiting; !waiting.empty(); waiting.pop()) {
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
            if (std::scanf("%1000s", maze[r]) != 1) return 1;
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
