# The clock ticks for every square Joe takes off the queue instead of once a level.
from collections import deque


def main():
    for _ in range(int(input())):
        n, m = map(int, input().split())
        w = m + 2
        a = list("o" * w + "".join("o%so" % input() for _ in range(n)) + "o" * w)
        q = deque(i for i in range(len(a)) if a[i] == "F")
        q.append(a.index("J"))
        clock, done = 0, False
        while q and not done:
            i = q.popleft()
            if a[i] == "J":
                clock += 1
            for j in i - w, i + 1, i + w, i - 1:
                if a[j] == ".":
                    a[j] = a[i]
                    q.append(j)
                elif a[j] == "o" and a[i] == "J":
                    done = True
        print(clock if done else "IMPOSSIBLE")


main()
