# Uses find() on each row, so only the first fire of a row spreads.
from collections import deque


def solve():
    R, C = map(int, input().split())
    grid, q = [], deque()
    for r in range(R):
        row = input()
        if "F" in row:
            q.append((r, row.find("F"), 0))
        if "J" in row:
            joe = (r, row.find("J"), 1)
        grid.append(list(row))
    q.append(joe)
    while q:
        r, c, t = q.popleft()
        for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if not (0 <= y < R and 0 <= x < C):
                if t:
                    return t
            elif grid[y][x] == ".":
                grid[y][x] = "x"
                q.append((y, x, t and t + 1))
    return "IMPOSSIBLE"


for _ in range(int(input())):
    print(solve())
