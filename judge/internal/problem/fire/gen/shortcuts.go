package gen

import "firejudge/judge/fire"

// These families are for programs that save work by a rule that is nearly right.

// blaze is a race whose deciding fires have fire on every side that can spare it,
// so a program that skips a "surrounded" fire must look in all four directions.
func blaze(rnd *rng, rows, cols int) fire.Maze {
	m := race.build(rnd, rows, cols)
	answer := fire.Solve(m)
	decides := func(at int) bool {
		m.Squares[at] = fire.Wall
		defer func() { m.Squares[at] = fire.Fire }()
		return fire.Solve(m) != answer
	}
	for at, square := range m.Clone().Squares {
		if square != fire.Fire {
			continue
		}
		for beside := range m.Neighbours(at) {
			if was := m.Squares[beside]; was != fire.Joe {
				m.Squares[beside] = fire.Fire
				if fire.Solve(m) != answer || !decides(at) {
					m.Squares[beside] = was
				}
			}
		}
	}
	return m
}

// oneGap is scattered walls, fenced round but for one gap, with Joe as far from it as he can
// be. Heading for the nearest border leads nowhere, so a best-first search meets
// squares by a longer way before a shorter one.
func oneGap(rnd *rng, rows, cols int) fire.Maze {
	m := fire.New(rows, cols, fire.Open)
	rnd.scatter(m.Squares, fire.Wall, rnd.between(25, 35))
	fence(m, 0)
	gap := rnd.between(1, cols-2)
	fill(m, 0, gap, 2, gap, fire.Open)
	steps := distances(m, gap)
	farthest := gap
	for i, n := range steps {
		if n != fire.Never && n > steps[farthest] {
			farthest = i
		}
	}
	m.Squares[farthest] = fire.Joe
	return m
}

func detour(rnd *rng, rows, cols int) fire.Maze { return turned(rnd, oneGap, rows, cols) }
