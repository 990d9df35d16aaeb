# Mistake: it sets aside a full-size grid for each minute, 700 MB in all, before
# it reads a thing. The search itself is left out, as it would never be reached.
MINUTES = 700
SQUARES = 1000 * 1000

grids = [bytearray(b".") * SQUARES for _ in range(MINUTES)]
