"""A correct solution to start from. Each minute the fire moves, and then Joe."""
import sys


def spread(grid, width, front):
    """Returns the front a minute later, and whether it stepped out of the maze."""
    reached, out = [], False
    for at in front:
        for to in (at - width, at - 1, at + 1, at + width):
            if grid[to] == ".":
                grid[to] = "#"
                reached.append(to)
            elif grid[to] == " ":
                out = True
    return reached, out


def escape(rows):
    width = len(rows[0]) + 1
    grid = list(" " * width + " ".join(rows) + " " * (width + 1))
    fire = [at for at, square in enumerate(grid) if square == "F"]
    joe, minute = [grid.index("J")], 0
    while joe:
        minute += 1
        fire, _ = spread(grid, width, fire)
        joe, out = spread(grid, width, joe)
        if out:
            return minute
    return "IMPOSSIBLE"


words = iter(sys.stdin.read().split())
for _ in range(int(next(words))):
    height, _ = int(next(words)), next(words)
    print(escape([next(words) for _ in range(height)]))
