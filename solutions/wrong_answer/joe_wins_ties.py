# Mistake: Joe moves before the fire, so he enters squares in the minute they ignite.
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

    fire = [at for at, square in enumerate(grid) if square == FIRE]
    joe = [grid.index(JOE)]
    minute = 0
    while joe:
        minute += 1
        joe, left = advance(joe)
        fire, _ = advance(fire)
        if left:
            return minute
    return "IMPOSSIBLE"


def main():
    words = iter(sys.stdin.buffer.read().split())
    for _ in range(int(next(words))):
        height, _width = int(next(words)), next(words)
        print(escape([next(words) for _ in range(height)]))


main()
