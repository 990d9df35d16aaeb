/* The right answers in the wrong layout: spaces between them, not line breaks. */
#include <stdio.h>

enum { MAX_SIDE = 1000 };

struct step {
    short r, c;
    int minute;
};

static const int dr[] = {-1, 1, 0, 0};
static const int dc[] = {0, 0, -1, 1};

/* A square takes the letter of whoever reaches it first, so it is queued once. */
static char maze[MAX_SIDE][MAX_SIDE + 1];
static struct step queue[MAX_SIDE * MAX_SIDE];
static int rows, cols, tail;

static void enqueue_all(char kind) {
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (maze[r][c] == kind) queue[tail++] = (struct step){r, c, 0};
        }
    }
}

/* Returns the minute at which Joe is out, or 0. */
static int escape(void) {
    tail = 0;
    enqueue_all('F');
    enqueue_all('J');
    for (int head = 0; head < tail; head++) {
        struct step at = queue[head];
        char who = maze[at.r][at.c];
        for (int d = 0; d < 4; d++) {
            int r = at.r + dr[d], c = at.c + dc[d];
            if (r < 0 || r >= rows || c < 0 || c >= cols) {
                if (who == 'J') return at.minute + 1;
            } else if (maze[r][c] == '.') {
                maze[r][c] = who;
                queue[tail++] = (struct step){r, c, at.minute + 1};
            }
        }
    }
    return 0;
}

int main(void) {
    int mazes;
    if (scanf("%d", &mazes) != 1) return 1;
    while (mazes-- > 0) {
        if (scanf("%d %d", &rows, &cols) != 2) return 1;
        for (int r = 0; r < rows; r++) {
            if (scanf("%1000s", maze[r]) != 1) return 1;
        }
        int minute = escape();
        if (minute == 0) {
            printf("IMPOSSIBLE");
        } else {
            printf("%d", minute);
        }
        putchar(mazes > 0 ? ' ' : '\n');
    }
    return 0;
}
