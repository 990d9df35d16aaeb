# Mistake: the scan for fires starts at the first one, and a maze may have none.
import sys

OPEN, WALL, FIRE, JOE, OUTSIDE = b".#FJ "


def escape(rows):
    stride = len(rows[0]) + 1
    margin = b" " * stride
    grid = bytearray(margin + b" ".join(rows) + b" " + margin)

    def advance(front):
        reached, left = [], False
        for at in front:
            for to in (at - stride, at - 1, at + 1, at + stride):
                if grid[to] == OPEN:
                    grid[to] = WALL
                    reached.append(to)
                elif grid[to] == OUTSIDE:
                    left = True
        return reached, left

    fire = [at for at in range(grid.index(FIRE), len(grid)) if grid[at] == FIRE]
    joe = [grid.index(JOE)]
    minute = 0
    while joe:
        minute += 1
        fire, _ = advance(fire)  # first, since a tie goes to the fire
        joe, left = advance(joe)
        if left:
            return minute
    return "IMPOSSIBLE"


def main():
    words = iter(sys.stdin.buffer.read().split())
    for _ in range(int(next(words))):
        height, _width = int(next(words)), next(words)
        print(escape([next(words) for _ in range(height)]))


main()
