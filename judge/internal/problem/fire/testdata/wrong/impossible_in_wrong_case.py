# Prints "Impossible" instead of "IMPOSSIBLE".
class Maze:
    def __init__(self):
        self.h, self.w = map(int, input().split())
        self.cells = [list(input()) for _ in range(self.h)]

    def find(self, mark):
        return [(y, x, 1) for y, row in enumerate(self.cells) for x, c in enumerate(row) if c == mark]

    def escape(self):
        todo = self.find("F") + self.find("J")
        for y, x, t in todo:
            who = self.cells[y][x]
            for v, u in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
                if 0 <= v < self.h and 0 <= u < self.w:
                    if self.cells[v][u] == ".":
                        self.cells[v][u] = who
                        todo.append((v, u, t + 1))
                elif who == "J":
                    return t
        return None


for _ in range(int(input())):
    print(Maze().escape() or "Impossible")
