// Exits with 42 if standard input is a valid input of Fire!, byte for byte, and
// with 43 otherwise.
#include <cstdio>
#include <cstdlib>

static long line = 1;

static void require(bool holds, const char *expected) {
    if (holds) return;
    std::fprintf(stderr, "line %ld: expected %s\n", line, expected);
    std::exit(43);
}

// Reads a number that has no sign or leading zero, and the character after it.
static long long number(long long least, long long most, char end, const char *expected) {
    long long value = 0;
    int digits = 0, c;
    for (; (c = std::getchar()) >= '0' && c <= '9'; digits++) {
        require(digits == 0 || value > 0, "no leading zero");
        value = value * 10 + (c - '0');
        require(value <= most, expected);
    }
    require(digits > 0 && value >= least && c == end, expected);
    if (end == '\n') line++;
    return value;
}

int main() {
    const long long MAX_SIDE = 1000, MAX_MAZES = MOST_MAZES, MAX_SQUARES = MOST_SQUARES;
    long long mazes = number(0, MAX_MAZES, '\n', "the number of mazes, at most MOST_MAZES, alone on its line");
    for (long long squares = 0; mazes > 0; mazes--) {
        long long rows = number(1, MAX_SIDE, ' ', "R from 1 to 1000, then one space");
        long long cols = number(1, MAX_SIDE, '\n', "C from 1 to 1000, then the end of the line");
        squares += rows * cols;
        require(squares <= MAX_SQUARES, "at most MOST_SQUARES squares in all the mazes together");
        int joes = 0;
        for (long long r = 1; r <= rows; r++, line++) {
            for (long long c = 0; c < cols; c++) {
                int square = std::getchar();
                require(square == '#' || square == '.' || square == 'J' || square == 'F', "C squares, each one of # . J F");
                joes += square == 'J';
            }
            require(std::getchar() == '\n', "the end of the line after C squares");
            require(joes == 1 || (joes == 0 && r < rows), "exactly one J in the maze");
        }
    }
    require(std::getchar() == EOF, "the end of the input");
    return 42;
}
