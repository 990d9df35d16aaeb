package gen

import "firejudge/judge/fire"

// embers sets fires a knight's move apart. A search from any one can go round
// the others and cover the field, and after one minute all four neighbours of
// every fire are in the queue together.
func embers(rnd *rng, rows, cols int) fire.Maze {
	m := fire.New(rows, cols, fire.Open)
	for r := range rows {
		for c := 2 * r % 5; c < cols; c += 5 {
			m.Set(r, c, fire.Fire)
		}
	}
	return withThreeExits(rnd, m)
}

// fuse sets fires in alcoves along a winding corridor. One search per fire is
// slow here even if it stops wherever it brings no improvement, because each fire
// is nearer than the last to the whole rest of the corridor.
//
//	.......
//	#F#F#F.
//	######.
//	.......
func fuse(rnd *rng, rows, cols int) fire.Maze {
	m := fire.New(rows, cols, fire.Wall)
	right := cols - 4 // the last column that withThreeExits leaves alone
	for r := 1; r+2 < rows; r += 3 {
		fill(m, r, 0, r, right, fire.Open)
		for c := 1; c < right; c += 2 {
			m.Set(r+1, c, fire.Fire)
		}
		bend := r % 2 * right
		fill(m, r, bend, r+2, bend, fire.Open)
	}
	return withThreeExits(rnd, m)
}

// inferno has nearly as many fires as a maze can hold.
func inferno(rnd *rng, rows, cols int) fire.Maze {
	return withThreeExits(rnd, fire.New(rows, cols, fire.Fire))
}

// withThreeExits walls a way for Joe through a burning field. The first fire of the
// input closes one near exit and the last closes the other: a ring buffer that
// overflows loses the first, and a list that is cut short loses the last.
//
//	######.F
//	FFFFF#.#
//	######.#
//	......J#
//	######.#
//	FFFFF#.#
//	######.F
func withThreeExits(rnd *rng, m fire.Maze) fire.Maze {
	bottom := m.Rows - 1
	right := m.Cols - 1
	middle := m.Rows / 2
	fill(m, 0, 0, 0, right, fire.Wall)
	fill(m, bottom, 0, bottom, right, fire.Wall)
	fill(m, middle-1, 0, middle+1, right, fire.Wall)
	fill(m, 0, right-2, bottom, right, fire.Wall)
	fill(m, 0, right-1, bottom, right-1, fire.Open)
	start := right - 1
	// A third exit that was not the farthest would hide the loss of a fire.
	if right-1 > middle {
		fill(m, middle, 0, middle, right-1, fire.Open)
		start -= rnd.upTo(min(right-1-middle, middle) / 4)
	}
	m.Set(middle, start, fire.Joe)
	m.Set(0, right, fire.Fire)
	m.Set(bottom, right, fire.Fire)
	return m
}
