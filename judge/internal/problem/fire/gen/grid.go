package gen

import (
	"slices"

	"firejudge/judge/fire"
)

// fill sets the rectangle from (top, left) to (bottom, right), both included.
func fill(m fire.Maze, top, left, bottom, right int, square byte) {
	for r := top; r <= bottom; r++ {
		row := m.Row(r)
		for c := left; c <= right; c++ {
			row[c] = square
		}
	}
}

// fence walls the ring of squares that lies inset squares from the border.
func fence(m fire.Maze, inset int) {
	bottom := m.Rows - 1 - inset
	right := m.Cols - 1 - inset
	fill(m, inset, inset, inset, right, fire.Wall)
	fill(m, bottom, inset, bottom, right, fire.Wall)
	fill(m, inset, inset, bottom, inset, fire.Wall)
	fill(m, inset, right, bottom, right, fire.Wall)
}

// borderSquares returns the indexes of the border squares of a maze with an inside.
func borderSquares(m fire.Maze) []int {
	squares := make([]int, 0, 2*(m.Rows+m.Cols))
	for c := range m.Cols {
		squares = append(squares, c, (m.Rows-1)*m.Cols+c)
	}
	for r := 1; r < m.Rows-1; r++ {
		squares = append(squares, r*m.Cols, (r+1)*m.Cols-1)
	}
	return squares
}

// inside returns the index of a random square that is not on the border.
func inside(rnd *rng, m fire.Maze) int {
	return rnd.between(1, m.Rows-2)*m.Cols + rnd.between(1, m.Cols-2)
}

// distances returns the steps from one square to each, or fire.Never. Only
// walls are in the way.
func distances(m fire.Maze, from int) []int32 {
	steps := slices.Repeat([]int32{fire.Never}, len(m.Squares))
	steps[from] = 0
	queue := append(make([]int32, 0, len(m.Squares)), int32(from))
	for head := 0; head < len(queue); head++ {
		at := int(queue[head])
		for to := range m.Neighbours(at) {
			if m.Squares[to] != fire.Wall && steps[to] == fire.Never {
				steps[to] = steps[at] + 1
				queue = append(queue, int32(to))
			}
		}
	}
	return steps
}

// turned builds a maze of the given size in any of the eight orientations.
func turned(rnd *rng, build builder, rows, cols int) fire.Maze {
	var m fire.Maze
	if rnd.oneIn(2) {
		m = build(rnd, cols, rows).Transpose()
	} else {
		m = build(rnd, rows, cols)
	}
	if rnd.oneIn(2) {
		m = m.Mirror()
	}
	if rnd.oneIn(2) {
		slices.Reverse(m.Squares)
	}
	return m
}
