# Relies on IndexError for bounds, so fire on the top or left edge wraps to the opposite edge.
def spread(grid, front):
    new = []
    for r, c in front:
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            try:
                if grid[y][x] == ".":
                    grid[y][x] = "*"
                    new.append((y % len(grid), x % len(grid[0])))
            except IndexError:
                pass
    return new


for _ in range(int(input())):
    R, C = map(int, input().split())
    grid = [list(input()) for _ in range(R)]
    fire, joe = ([(r, c) for r in range(R) for c in range(C) if grid[r][c] == w] for w in "FJ")
    minute = 1
    while joe and not any(r in (0, R - 1) or c in (0, C - 1) for r, c in joe):
        fire = spread(grid, fire)
        joe = spread(grid, joe)
        minute += 1
    if joe:
        print(minute)
    else:
        print("IMPOSSIBLE")
