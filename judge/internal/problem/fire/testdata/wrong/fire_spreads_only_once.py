# The new fire front is never stored, so the fire stops after its first minute.
import sys


def escape(rows, w):
    g = list(" " * w + "".join(" " + r + " " for r in rows) + " " * w)
    fire = [p for p, ch in enumerate(g) if ch == "F"]
    joe, minute = [g.index("J")], 0
    while joe:
        minute += 1
        new_fire, new_joe = [], []
        while fire:
            p = fire.pop()
            for v in p - 1, p + 1, p - w, p + w:
                if g[v] == ".":
                    g[v] = "F"
                    new_fire.append(v)
        for p in joe:
            for v in p - 1, p + 1, p - w, p + w:
                if g[v] == " ":
                    return minute
                if g[v] == ".":
                    g[v] = "J"
                    new_joe.append(v)
        joe = new_joe
    return "IMPOSSIBLE"


words = iter(sys.stdin.read().split())
for _ in range(int(next(words))):
    r, c = int(next(words)), int(next(words))
    print(escape([next(words) for _ in range(r)], c + 2))
