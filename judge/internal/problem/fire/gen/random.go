package gen

import "firejudge/judge/fire"

// random has no plan, so it also finds the mistakes that nobody thought of.
func random(d *dice, rows, cols int) fire.Maze {
	m := rubble(d, rows, cols)
	if d.oneIn(5) {
		d.scatter(m.Squares, fire.Fire, d.between(5, 50))
	} else {
		for range d.below(4) {
			m.Squares[d.below(len(m.Squares))] = fire.Fire
		}
	}
	// On the border the answer is always 1, so Joe is mostly kept off it.
	if min(rows, cols) < 3 || d.oneIn(8) {
		m.Squares[d.below(len(m.Squares))] = fire.Joe
	} else {
		m.Squares[inside(d, m)] = fire.Joe
	}
	return m
}

// border starts Joe on a side or a corner, from where he leaves at once however
// he is hemmed in.
func border(d *dice, rows, cols int) fire.Maze {
	return turned(d, func(d *dice, rows, cols int) fire.Maze {
		m := rubble(d, rows, cols)
		joe := 0
		if d.oneIn(2) {
			joe = d.below(cols)
		}
		if d.oneIn(2) {
			// A search from the last square looks past the end of a tight array.
			m.Squares[len(m.Squares)-1] = fire.Fire
		}
		beside := [...]byte{fire.Open, fire.Wall, fire.Fire}[d.below(3)]
		for i := range m.Neighbours(joe) {
			m.Squares[i] = beside
		}
		m.Squares[joe] = fire.Joe
		return m
	}, rows, cols)
}

// sealed has either no fire or only fires with a wall on each side. Their
// corners stay as they were, so a fire that spreads diagonally gets out.
func sealed(d *dice, rows, cols int) fire.Maze {
	m := rubble(d, rows, cols)
	joe := inside(d, m)
	for range d.below(4) {
		at := d.below(len(m.Squares))
		if dr, dc := at/cols-joe/cols, at%cols-joe%cols; dr*dr+dc*dc < 2 {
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
