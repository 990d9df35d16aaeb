// Each word holds an 8x8 tile, so a few shifts move up to 64 squares at once.
// A front lists only its own tiles, so a minute in a long corridor stays cheap.
#include <cstdint>
#include <cstdio>
#include <vector>

using Bits = std::uint64_t;

const Bits LEFT_COLUMN = 0x0101010101010101;
const Bits RIGHT_COLUMN = LEFT_COLUMN << 7;

struct Patch {
    int tile;
    Bits squares;
};
using Front = std::vector<Patch>;

class Maze {
public:
    // A ring of empty tiles around the maze saves every bounds test.
    Maze(int rows, int cols)
        : rows(rows), cols(cols), stride((cols + 7) / 8 + 2),
          open(stride * ((rows + 7) / 8 + 2)), border(open), gained(open) {}

    bool read() {
        char line[1001];
        for (int r = 0; r < rows; r++) {
            if (std::scanf("%1000s", line) != 1) return false;
            for (int c = 0; c < cols; c++) {
                Patch at = locate(r, c);
                if (line[c] == '.') open[at.tile] |= at.squares;
                if (line[c] == 'F') gain(at.tile, at.squares);
                if (line[c] == 'J') joe.push_back(at);
                if (r == 0 || c == 0 || r == rows - 1 || c == cols - 1) border[at.tile] |= at.squares;
            }
        }
        collect(fire);
        return true;
    }

    // Returns the minute at which Joe is out, or 0.
    int escape() {
        for (int minute = 1; !joe.empty(); minute++) {
            for (Patch at : joe) {
                if (at.squares & border[at.tile]) return minute;
            }
            advance(fire);  // first, since a tie goes to the fire
            advance(joe);
        }
        return 0;
    }

private:
    int rows, cols, stride;
    std::vector<Bits> open, border, gained;
    std::vector<int> touched;  // the tiles in which gained is not empty
    Front fire, joe;

    Patch locate(int r, int c) const {
        return {(r / 8 + 1) * stride + c / 8 + 1, Bits(1) << (r % 8 * 8 + c % 8)};
    }

    void gain(int tile, Bits squares) {
        if (gained[tile] == 0) touched.push_back(tile);
        gained[tile] |= squares;
    }

    void enter(int tile, Bits squares) {
        squares &= open[tile];
        if (squares == 0) return;
        open[tile] ^= squares;
        gain(tile, squares);
    }

    void collect(Front& front) {
        front.clear();
        for (int tile : touched) {
            front.push_back({tile, gained[tile]});
            gained[tile] = 0;
        }
        touched.clear();
    }

    void advance(Front& front) {
        for (Patch at : front) {
            Bits b = at.squares;
            enter(at.tile, b << 8 | b >> 8 | (b & ~RIGHT_COLUMN) << 1 | (b & ~LEFT_COLUMN) >> 1);
            enter(at.tile - 1, (b & LEFT_COLUMN) << 7);
            enter(at.tile + 1, (b & RIGHT_COLUMN) >> 7);
            enter(at.tile - stride, b << 56);
            enter(at.tile + stride, b >> 56);
        }
        collect(front);
    }
};

int main() {
    int mazes, rows, cols;
    if (std::scanf("%d", &mazes) != 1) return 1;
    while (mazes-- > 0) {
        if (std::scanf("%d %d", &rows, &cols) != 2) return 1;
        Maze maze(rows, cols);
        if (!maze.read()) return 1;
        int minute = maze.escape();
        if (minute == 0) {
            std::puts("IMPOSSIBLE");
        } else {
            std::printf("%d\n", minute);
        }
    }
}
