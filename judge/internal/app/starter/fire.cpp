// A correct solution to start from. Each minute the fire moves, and then Joe.
#include <iostream>
#include <string>
#include <utility>
#include <vector>
using namespace std;
using Front = vector<pair<int, int>>;

// Moves a front on by a minute, and returns whether it stepped out of the maze.
bool spread(vector<string> &maze, Front &front) {
    bool out = false;
    Front next;
    for (auto [row, col] : front) {
        for (auto [r, c] : {pair{row - 1, col}, {row + 1, col}, {row, col - 1}, {row, col + 1}}) {
            if (r < 0 || c < 0 || r >= (int)maze.size() || c >= (int)maze[r].size()) {
                out = true;
            } else if (maze[r][c] == '.') {
                maze[r][c] = '#';
                next.push_back({r, c});
            }
        }
    }
    front.swap(next);
    return out;
}

int main() {
    int mazes, rows, cols;
    for (cin >> mazes; mazes-- > 0 && cin >> rows >> cols;) {
        vector<string> maze(rows);
        Front fire, joe;
        for (int r = 0; r < rows; r++) {
            cin >> maze[r];
            for (int c = 0; c < cols; c++) {
                if (maze[r][c] == 'F') fire.push_back({r, c});
                if (maze[r][c] == 'J') joe.push_back({r, c});
            }
        }
        int minute = 0;
        bool out = false;
        for (; !out && !joe.empty(); minute++) {
            spread(maze, fire);
            out = spread(maze, joe);
        }
        cout << (out ? to_string(minute) : "IMPOSSIBLE") << "\n";
    }
}
