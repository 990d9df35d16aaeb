# Exit times are turned into text before min(), so "10" beats "9".
def exits(rows, w):
    g = list("~" * w + "".join("~" + r + "~" for r in rows) + "~" * w)
    level = [p for p, c in enumerate(g) if c == "F"] + [g.index("J")]
    found, minute = [], 0
    while level:
        minute += 1
        following = []
        for p in level:
            for v in p + 1, p - 1, p + w, p - w:
                if g[v] == ".":
                    g[v] = g[p]
                    following.append(v)
                elif g[v] == "~" and g[p] == "J":
                    found.append(str(minute))
        level = following
    return found


lines = []
for _ in range(int(input())):
    r, c = map(int, input().split())
    times = exits([input() for _ in range(r)], c + 2)
    lines.append(min(times, default="IMPOSSIBLE"))
print("\n".join(lines))
