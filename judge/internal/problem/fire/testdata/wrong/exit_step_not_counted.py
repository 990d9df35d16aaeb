# Prints the minute Joe reaches the border, without the minute to step out.
from collections import deque


def bfs(g, R, C, time, source):
    q = deque((r, c) for r in range(R) for c in range(C) if g[r][c] == source)
    for r, c in q:
        time[r][c] = 0
    while q:
        r, c = q.popleft()
        if source == "J" and (r in (0, R - 1) or c in (0, C - 1)):
            return time[r][c]
        t = time[r][c] + 1
        for y, x in (r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c):
            if 0 <= y < R and 0 <= x < C and g[y][x] != "#" and t < time[y][x]:
                time[y][x] = t
                q.append((y, x))
    return "IMPOSSIBLE"


for _ in range(int(input())):
    R, C = map(int, input().split())
    g = [input() for _ in range(R)]
    time = [[10**9] * C for _ in range(R)]
    bfs(g, R, C, time, "F")
    print(bfs(g, R, C, time, "J"))
