// A correct solution that makes one mistake on request: large_mistakes STEPS NAME N [ORDER], where N is the
// capacity or distance that the mistake gets wrong. It gives up after STEPS steps. ORDER is that of
// the directions up, left, right and down, such as 0312.
//
// What does not fit is dropped or overwritten, never written out of bounds. Work is counted in
// steps, not timed, so the result is the same on any machine and every run ends by itself.
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SIDE = 1000,
    SQUARES = SIDE * SIDE,
    QUEUE = 1 << 24,
    NEVER = 0x3f3f3f3f,
    GAVE_UP = 3, // the exit status
    BYTES_PER_STEP = 128, // a step is one square taken from a queue, or this many bytes cleared or moved
};

#define MISTAKES(X) \
    X(none) X(tie_to_joe) X(first_fire_only) X(last_fire_only) X(unreached_burns) X(start_is_no_exit) \
    X(fire_never_spreads) X(infinity) X(joe_time_wraps) X(fire_time_wraps) X(fire_stops_at_minute) \
    X(fire_stops_after_squares) X(joe_stops_after_fire) X(fires_within) X(joe_within) X(fire_list) X(fire_ring) \
    X(joe_ring) X(joe_ring_reversed) X(joe_queue) X(never_rewound) X(joe_never_rewound) X(rows_held) X(columns_held) \
    X(row_key) X(column_key) X(byte_coordinates) X(joe_cleared) X(fire_cleared) X(fire_marks_cleared) \
    X(last_row_kept) X(last_column_kept) X(exit_list) X(nearest_exits) X(nearest_exits_by_route) \
    X(search_per_fire) X(improving_per_fire) X(improving_from_last_fire) X(improving_ahead_of_joe) \
    X(improving_after_first_minute) X(search_per_exit) X(joe_marks_on_pop) X(fire_marks_on_pop) X(depth_first) \
    X(pass_per_minute) X(pop_from_front) X(clears_per_row)
#define AS_CONSTANT(name) name,
#define AS_TEXT(name) #name,
static enum { MISTAKES(AS_CONSTANT) } mistake;
static const char *const names[] = {MISTAKES(AS_TEXT) NULL};
static int n;

static int rows, cols, start;
static char maze[SQUARES + 1], on_border[SQUARES], exit_tried[SQUARES];
static int fire_at[SQUARES], joe_at[SQUARES], walk[SQUARES], scratch[SQUARES];
static int queue[QUEUE], head, tail, ring, capacity, used;
static long steps_left;

static void spend(long more) {
    steps_left -= more;
    if (steps_left < 0) exit(GAVE_UP);
}

static void clear(int *minutes, int count) {
    spend(count * sizeof(int) / BYTES_PER_STEP);
    memset(minutes, 0x3f, count * sizeof(int));
}

static void new_queue(int ring_size, int most) {
    head = 0;
    tail = 0;
    ring = ring_size;
    capacity = most;
}

static void push(int at) {
    if (tail == QUEUE) exit(GAVE_UP);
    if (tail >= capacity) return;
    if (mistake == byte_coordinates) at = at / cols % 256 * cols + at % cols % 256;
    queue[ring ? tail % ring : tail] = at;
    tail++;
}

static int pop(void) {
    spend(1);
    int at = queue[ring ? head % ring : head];
    if (mistake == pop_from_front) {
        tail--;
        spend(tail * sizeof(int) / BYTES_PER_STEP);
        memmove(queue, queue + 1, tail * sizeof(int));
    } else {
        head++;
    }
    return at;
}

static const char *order = "0123";

// Lists the squares beside one that are not walls, and returns how many there are.
static inline int beside(int at, int *found) {
    const int all[] = {at - cols, at - 1, at + 1, at + cols};
    int count = 0;
    for (int way = 0; way < 4; way++) {
        int to = all[mistake == joe_ring_reversed ? 3 - way : order[way] - '0'];
        if (on_border[at] && (to < 0 || to >= rows * cols || abs(to % cols - at % cols) > 1)) continue;
        if (maze[to] != '#') found[count++] = to;
    }
    return count;
}

static int apart(int a, int b) { return abs(a / cols - b / cols) + abs(a % cols - b % cols); }

// Returns where a square's fire time is kept.
static inline int key(int at) {
    if (mistake == row_key && cols > n) return at / cols * n + at % cols;
    if (mistake == column_key && rows > n) return at % cols * n + at / cols;
    return at;
}

// Fills in the steps from one square to each, with only walls in the way.
static void measure(int from, int *minutes) {
    clear(minutes, rows * cols);
    new_queue(0, INT_MAX);
    minutes[from] = 0;
    for (push(from); head < tail;) {
        int next[4], at = pop();
        for (int i = beside(at, next); i-- > 0;) {
            if (minutes[next[i]] != NEVER) continue;
            minutes[next[i]] = minutes[at] + 1;
            push(next[i]);
        }
    }
}

static int fire_counts(int at, int earlier) {
    switch (mistake) {
    case first_fire_only: return earlier == 0;
    case last_fire_only: return strchr(maze + at + 1, 'F') == NULL;
    case fires_within: return apart(at, start) <= n;
    case fire_list: return earlier < n;
    default: return 1;
    }
}

static void spread_queued_fires(void) {
    while (head < tail && mistake != fire_never_spreads) {
        if (mistake == fire_stops_after_squares && head == n) return;
        int next[4], at = pop();
        int minute = fire_at[key(at)] + 1;
        if (mistake == fire_stops_at_minute && minute > n) return;
        if (mistake == fire_marks_on_pop) scratch[at] = 0;
        for (int i = beside(at, next); i-- > 0;) {
            int to = next[i];
            if (mistake == fire_marks_on_pop ? scratch[to] == 0 : minute >= fire_at[key(to)]) continue;
            if (mistake == improving_ahead_of_joe && (walk[to] == NEVER || minute > walk[to])) continue;
            if (mistake == fire_marks_cleared) {
                if (scratch[to] == 1) continue;
                scratch[to] = 1;
            }
            fire_at[key(to)] = minute;
            push(to);
        }
    }
}

static void spread_together(void) {
    new_queue(mistake == fire_ring ? n : 0, INT_MAX);
    if (mistake == fire_marks_on_pop) clear(scratch, rows * cols);
    for (int at = 0, earlier = 0; at < rows * cols; at++) {
        if (maze[at] != 'F' || !fire_counts(at, earlier++)) continue;
        fire_at[key(at)] = 0;
        push(at);
    }
    spread_queued_fires();
    if (mistake == never_rewound) used += tail;
}

static void spread_one_by_one(void) {
    if (mistake == improving_ahead_of_joe) measure(start, walk);
    for (int at = 0; at < rows * cols && mistake == improving_after_first_minute; at++) {
        int next[4];
        if (maze[at] != 'F') continue;
        for (int i = beside(at, next); i-- > 0;) fire_at[next[i]] = 1;
    }
    for (int i = 0; i < rows * cols; i++) {
        int next[4], at = mistake == improving_from_last_fire ? rows * cols - 1 - i : i;
        if (maze[at] != 'F') continue;
        if (mistake == search_per_fire) {
            measure(at, scratch);
            for (int to = 0; to < rows * cols; to++)
                if (scratch[to] < fire_at[to]) fire_at[to] = scratch[to];
            continue;
        }
        new_queue(0, INT_MAX);
        fire_at[at] = 0;
        push(at);
        for (int k = beside(at, next); k-- > 0 && mistake == improving_after_first_minute;) push(next[k]);
        spread_queued_fires();
    }
}

static inline int safe(int at, int minute) {
    int burns = fire_at[key(at)];
    switch (mistake) {
    case tie_to_joe: return minute <= burns;
    case unreached_burns: return burns != NEVER && minute < burns;
    case infinity: return minute < (burns == NEVER ? n : burns);
    case fire_time_wraps: return burns == NEVER || minute < burns % n;
    case joe_within: return minute < burns && apart(at, start) <= n;
    default: return minute < burns;
    }
}

static int exit_distance(int at) { return mistake == nearest_exits ? apart(at, start) : walk[at]; }

static int nearer(const void *a, const void *b) {
    return exit_distance(*(const int *)a) - exit_distance(*(const int *)b);
}

// Marks the exits that Joe may use, and lists them in scratch if the mistake keeps a list.
static int choose_exits(void) {
    int sorted = mistake == nearest_exits || mistake == nearest_exits_by_route;
    memcpy(exit_tried, on_border, rows * cols);
    if (mistake == start_is_no_exit) exit_tried[start] = 0;
    if (!sorted && mistake != exit_list && mistake != search_per_exit) return 0;
    int count = 0;
    for (int at = 0; at < rows * cols; at++)
        if (on_border[at] && maze[at] != '#') scratch[count++] = at;
    if (mistake == nearest_exits_by_route) measure(start, walk);
    if (sorted) qsort(scratch, count, sizeof(int), nearer);
    for (int i = n; i < count && mistake != search_per_exit; i++) exit_tried[scratch[i]] = 0;
    return count;
}

static int last_minute(void) {
    if (mistake != joe_stops_after_fire) return NEVER;
    int last = -1;
    for (int at = 0; at < rows * cols; at++)
        if (fire_at[at] != NEVER && fire_at[at] > last) last = fire_at[at];
    return last < 0 ? NEVER : last + n;
}

static int breadth_first(void) {
    const int last = last_minute();
    const int limited = mistake == joe_queue || mistake == never_rewound || mistake == joe_never_rewound;
    new_queue(mistake == joe_ring || mistake == joe_ring_reversed ? n : 0, limited ? n - used : INT_MAX);
    if (mistake == joe_marks_on_pop) clear(scratch, rows * cols);
    joe_at[start] = 0;
    for (push(start); head < tail;) {
        int next[4], at = pop();
        int minute = joe_at[at] + 1;
        if (minute > last) break;
        if (exit_tried[at]) return mistake == joe_time_wraps ? minute % n : minute;
        if (mistake == joe_marks_on_pop) scratch[at] = 0;
        if (mistake == pass_per_minute && head == tail) clear(scratch, rows * cols / 4);
        for (int i = beside(at, next); i-- > 0;) {
            int to = next[i];
            int seen = mistake == joe_marks_on_pop ? scratch[to] == 0 : joe_at[to] != NEVER;
            if (seen || !safe(to, minute)) continue;
            joe_at[to] = minute;
            push(to);
        }
    }
    return NEVER;
}

// Visits a square again whenever it finds a shorter way there.
static int relax_depth_first(void) {
    int best = NEVER;
    new_queue(0, INT_MAX);
    joe_at[start] = 0;
    for (push(start); tail > 0; spend(1)) {
        int next[4], at = queue[--tail];
        int minute = joe_at[at] + 1;
        if (on_border[at] && minute < best) best = minute;
        for (int i = beside(at, next); i-- > 0;) {
            if (minute >= joe_at[next[i]] || !safe(next[i], minute)) continue;
            joe_at[next[i]] = minute;
            push(next[i]);
        }
    }
    return best;
}

static int try_each_exit(int count) {
    int best = NEVER;
    memset(exit_tried, 0, rows * cols);
    for (int i = 0; i < count; i++) {
        clear(joe_at, rows * cols);
        exit_tried[scratch[i]] = 1;
        int minute = breadth_first();
        exit_tried[scratch[i]] = 0;
        if (minute < best) best = minute;
    }
    return best;
}

static void read_maze(void) {
    if (scanf("%d %d", &rows, &cols) != 2) exit(1);
    for (int r = 0; r < rows; r++) {
        if (mistake == clears_per_row) clear(scratch, SQUARES / 4);
        if (scanf("%1000s", maze + r * cols) != 1) exit(1);
    }
    start = strchr(maze, 'J') - maze;
    for (int r = 0, at = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++, at++) {
            on_border[at] = r == 0 || c == 0 || r == rows - 1 || c == cols - 1;
            if ((mistake == rows_held && r >= n) || (mistake == columns_held && c >= n)) maze[at] = '#';
        }
    }
}

static void clear_marks(int is_first_maze) {
    for (int r = 0, at = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++, at++) {
            if ((mistake == last_row_kept && r == SIDE - 1) || (mistake == last_column_kept && c == SIDE - 1)) continue;
            if (mistake != joe_cleared || at < n) joe_at[at] = NEVER;
            if (mistake != fire_cleared || at < n) fire_at[at] = NEVER;
            if (mistake == fire_marks_cleared && at < n) scratch[at] = 0;
        }
    }
    if (!is_first_maze) return;
    clear(joe_at, SQUARES);
    clear(fire_at, SQUARES);
}

static int solve(void) {
    if (mistake >= search_per_fire && mistake <= improving_after_first_minute) {
        spread_one_by_one();
    } else {
        spread_together();
    }
    int exits = choose_exits();
    if (mistake == search_per_exit) return try_each_exit(exits);
    if (mistake == depth_first) return relax_depth_first();
    int minute = breadth_first();
    if (mistake == never_rewound || mistake == joe_never_rewound) used += tail;
    return minute;
}

int main(int argc, char **argv) {
    int mazes;
    if (argc < 4 || scanf("%d", &mazes) != 1) return 1;
    while (names[mistake] && strcmp(names[mistake], argv[2]) != 0) mistake++;
    if (!names[mistake]) return 1;
    steps_left = atol(argv[1]);
    n = atoi(argv[3]);
    if (argc > 4) order = argv[4];
    for (int i = 0; i < mazes; i++) {
        read_maze();
        clear_marks(i == 0);
        int minute = solve();
        if (minute == NEVER) {
            puts("IMPOSSIBLE");
        } else {
            printf("%d\n", minute);
        }
    }
}
