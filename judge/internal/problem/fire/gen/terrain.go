package gen

import "firejudge/judge/fire"

// scatteredWalls returns walls of a random density, with neither Joe nor fire.
func scatteredWalls(rnd *rng, rows, cols int) fire.Maze {
	m := fire.New(rows, cols, fire.Open)
	rnd.scatter(m.Squares, fire.Wall, rnd.below(40))
	if min(rows, cols) >= 3 && rnd.oneIn(2) {
		// With few exits the way out is long, and losing one changes the answer.
		walled := rnd.between(40, 90)
		for _, i := range borderSquares(m) {
			if rnd.below(100) < walled {
				m.Squares[i] = fire.Wall
			}
		}
	}
	return m
}

// openBorder returns an open border around a fence with gaps, and neither Joe nor
// fire. A fire's way to an exit then runs along the sides and round the corners.
func openBorder(rnd *rng, rows, cols int) fire.Maze {
	m := fire.New(rows, cols, fire.Open)
	fence(m, 1)
	rnd.scatter(m.Squares, fire.Open, rnd.between(5, 30))
	return m
}

// passages returns winding corridors with a few loops and exits, and neither
// Joe nor fire. The loops make the first route found differ from the shortest.
func passages(rnd *rng, rows, cols int) fire.Maze {
	m := fire.New(rows, cols, fire.Wall)
	m.Set(1, 1, fire.Open)
	type step struct{ r, c int }
	for trail := []step{{1, 1}}; len(trail) > 0; {
		at := trail[len(trail)-1]
		choices := make([]step, 0, 4)
		for _, to := range [...]step{{at.r - 2, at.c}, {at.r + 2, at.c}, {at.r, at.c - 2}, {at.r, at.c + 2}} {
			if to.r > 0 && to.c > 0 && to.r < rows-1 && to.c < cols-1 && m.At(to.r, to.c) == fire.Wall {
				choices = append(choices, to)
			}
		}
		if len(choices) == 0 {
			trail = trail[:len(trail)-1]
			continue
		}
		to := choices[rnd.below(len(choices))]
		m.Set((at.r+to.r)/2, (at.c+to.c)/2, fire.Open)
		m.Set(to.r, to.c, fire.Open)
		trail = append(trail, to)
	}
	rnd.scatter(m.Squares, fire.Open, rnd.between(2, 15))
	edge := borderSquares(m)
	for range 3 {
		m.Squares[edge[rnd.below(len(edge))]] = fire.Open
	}
	return m
}
