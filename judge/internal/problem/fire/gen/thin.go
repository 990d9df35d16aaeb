package gen

import (
	"slices"

	"firejudge/judge/fire"
)

// These families are meant to be long and thin, which tries one side's limit at little cost.

const lastLineMinSide = 6

// lastLine decides each maze at one end of its longer side. Each of the four reflections
// comes twice running, so that the second meets any marks that the first left there.
func lastLine(rnd *rng, s Spec, place int) fire.Maze {
	rows := rnd.within(s.Rows)
	cols := rnd.within(s.Cols)
	m := lastColumn(rnd, min(rows, cols), max(rows, cols))
	reflection := place / 2 % 4
	if reflection == 1 || reflection == 3 {
		m = m.Mirror()
	}
	if reflection == 1 || reflection == 2 {
		slices.Reverse(m.Squares)
	}
	if rows > cols {
		return m.Transpose()
	}
	return m
}

// lastColumn has a fire, the exit that it closes and the safe exit all in the last column. The fires
// in the first column are walled in, unless the end of one row is stored as the start of the next.
//
//	F######F
//	F######.
//	F#J.....
//	F#.#####
//	F#......
//	F#######
func lastColumn(rnd *rng, rows, cols int) fire.Maze {
	right := cols - 1
	start := max(2, right-5-rnd.upTo(cols/4))
	m := fire.New(rows, cols, fire.Wall)
	fill(m, 0, 0, rows-1, 0, fire.Fire)
	fill(m, 2, start, 2, right, fire.Open)
	fill(m, 4, start, 4, right, fire.Open)
	m.Set(3, start, fire.Open)
	m.Set(1, right, fire.Open)
	m.Set(0, right, fire.Fire)
	m.Set(2, start, fire.Joe)
	return m
}

// manyRows grows from the fewest rows to the most. Each maze is all wall but for a short chase in its
// last rows, which no earlier maze had. So state left between mazes does no harm, and only speed counts.
func manyRows(rnd *rng, s Spec, place int) fire.Maze {
	const chaseRows = 7
	rows := s.Rows.Min + (s.Rows.Max-s.Rows.Min)*place/max(1, s.Count-1)
	m := fire.New(rows, rnd.within(s.Cols), fire.Wall)
	top := max(0, rows-chaseRows)
	fill(m, top, 1, rows-1, 1, fire.Open)
	m.Set(top, 1, fire.Fire)
	m.Set(min(top+3+rnd.upTo(2), rows-2), 1, fire.Joe)
	return m
}
