package gen

import "firejudge/judge/fire"

// random has no plan, so it also finds the mistakes that nobody thought of.
func random(rnd *rng, rows, cols int) fire.Maze {
	m := scatteredWalls(rnd, rows, cols)
	if rnd.oneIn(5) {
		rnd.scatter(m.Squares, fire.Fire, rnd.between(5, 50))
	} else {
		for range rnd.below(4) {
			m.Squares[rnd.below(len(m.Squares))] = fire.Fire
		}
	}
	// On the border the answer is always 1, so Joe is mostly kept off it.
	if min(rows, cols) < 3 || rnd.oneIn(8) {
		m.Squares[rnd.below(len(m.Squares))] = fire.Joe
	} else {
		m.Squares[inside(rnd, m)] = fire.Joe
	}
	return m
}

// border starts Joe on a side or a corner, from where he leaves at once however
// he is hemmed in.
func border(rnd *rng, rows, cols int) fire.Maze {
	return turned(rnd, func(rnd *rng, rows, cols int) fire.Maze {
		m := scatteredWalls(rnd, rows, cols)
		joe := 0
		if rnd.oneIn(2) {
			joe = rnd.below(cols)
		}
		if rnd.oneIn(2) {
			// A search from the last square looks past the end of a tight array.
			m.Squares[len(m.Squares)-1] = fire.Fire
		}
		beside := [...]byte{fire.Open, fire.Wall, fire.Fire}[rnd.below(3)]
		for i := range m.Neighbours(joe) {
			m.Squares[i] = beside
		}
		m.Squares[joe] = fire.Joe
		return m
	}, rows, cols)
}

// sealed has either no fire or only fires with a wall on each side. Their
// corners stay as they were, so a fire that spreads diagonally gets out.
func sealed(rnd *rng, rows, cols int) fire.Maze {
	m := scatteredWalls(rnd, rows, cols)
	joe := inside(rnd, m)
	for range rnd.below(4) {
		at := rnd.below(len(m.Squares))
		dr := at/cols - joe/cols
		dc := at%cols - joe%cols
		if dr*dr+dc*dc < 2 {
			continue // no room for a wall between Joe and this fire
		}
		for i := range m.Neighbours(at) {
			m.Squares[i] = fire.Wall
		}
		m.Squares[at] = fire.Fire
	}
	m.Squares[joe] = fire.Joe
	return m
}
