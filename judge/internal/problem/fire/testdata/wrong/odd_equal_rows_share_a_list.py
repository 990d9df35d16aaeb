# Parsed rows are cached, so equal rows of a maze share one list and marking one marks them all.
from collections import deque
from functools import lru_cache


def solve():
    R, C = map(int, input().split())
    parse = lru_cache(maxsize=None)(list)
    g = [parse(input()) for _ in range(R)]
    q = deque()
    for who in "FJ":
        q.extend((r, c, 1, who) for r in range(R) for c in range(C) if g[r][c] == who)
    while q:
        r, c, t, who = q.popleft()
        if who == "J" and (r in (0, R - 1) or c in (0, C - 1)):
            return t
        for y, x in (r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1):
            if 0 <= y < R and 0 <= x < C and g[y][x] == ".":
                g[y][x] = who
                q.append((y, x, t + 1, who))
    return "IMPOSSIBLE"


for _ in range(int(input())):
    print(solve())
