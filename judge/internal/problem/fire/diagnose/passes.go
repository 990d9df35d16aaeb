package diagnose

import (
	"bytes"
	"iter"
	"slices"

	"firejudge/judge/fire"
)

// passes each yield mazes that are smaller or plainer than the one given, boldest first.
var passes = []func(fire.Maze) iter.Seq[fire.Maze]{cuts, plainer, cutsWithAMove}

// small is the most squares for which it is worth trying each one in turn.
const small = 150

// cuts yields the maze without a band of rows or of columns.
func cuts(m fire.Maze) iter.Seq[fire.Maze] {
	return func(yield func(fire.Maze) bool) {
		// Every candidate of a large maze costs a long run, so it is cut only coarsely.
		finest := 1024
		if len(m.Squares) > 20_000 {
			finest = 4
		}
		for parts := 2; parts <= finest && parts < 2*max(m.Rows, m.Cols); parts *= 2 {
			for axis, side := range []int{m.Rows, m.Cols} {
				width := (side + parts - 1) / parts
				const mostBands = 8
				stride := width
				if len(m.Squares) > small {
					stride *= max(1, parts/mostBands)
				}
				for start := 0; start < side && parts < 2*side; start += stride {
					if !yield(without(m, axis, start, min(start+width, side))) {
						return
					}
				}
			}
		}
	}
}

// cutsOfAll yields the mazes, each without the same row or column. What one maze
// leaves behind often matters only to a maze of the same size.
func cutsOfAll(mazes []fire.Maze) iter.Seq[[]fire.Maze] {
	return func(yield func([]fire.Maze) bool) {
		sides := [2]int{fire.MaxSide, fire.MaxSide}
		for _, m := range mazes {
			sides = [2]int{min(sides[0], m.Rows), min(sides[1], m.Cols)}
		}
		const mostBands = 8
		for axis, side := range sides {
			width := (side + mostBands - 1) / mostBands
			for start := 0; start < side && side > 1; start += width {
				var cut []fire.Maze
				for _, m := range mazes {
					cut = append(cut, without(m, axis, start, min(start+width, side)))
				}
				if !yield(cut) {
					return
				}
			}
		}
	}
}

// without removes some rows (axis 0) or columns (axis 1). If Joe was there, he
// moves to the nearest that is left.
func without(m fire.Maze, axis, start, end int) fire.Maze {
	size := [2]int{m.Rows, m.Cols}
	joe := [2]int{m.Start() / m.Cols, m.Start() % m.Cols}
	size[axis] -= end - start
	cut := fire.Maze{Rows: size[0], Cols: size[1]}
	if axis == 0 {
		cut.Squares = slices.Concat(m.Squares[:start*m.Cols], m.Squares[end*m.Cols:])
	} else {
		for r := range m.Rows {
			cut.Squares = append(append(cut.Squares, m.Row(r)[:start]...), m.Row(r)[end:]...)
		}
	}
	if cut.Start() < 0 {
		joe[axis] = min(start, size[axis]-1)
		cut.Set(joe[0], joe[1], fire.Joe)
	}
	return cut
}

// plainer yields the maze with fewer fires, or fewer walls. A wall is plainer
// than a fire, and open ground than either.
func plainer(m fire.Maze) iter.Seq[fire.Maze] {
	return func(yield func(fire.Maze) bool) {
		changes := [][2]byte{{fire.Fire, fire.Open}, {fire.Wall, fire.Open}, {fire.Fire, fire.Wall}}
		for _, change := range changes {
			changed := m
			changed.Squares = bytes.ReplaceAll(m.Squares, change[:1], change[1:])
			if !bytes.Equal(changed.Squares, m.Squares) && !yield(changed) {
				return
			}
		}
		for _, change := range changes {
			for i := 0; i < len(m.Squares) && len(m.Squares) <= small; i++ {
				if m.Squares[i] == change[0] {
					one := m.Clone()
					one.Squares[i] = change[1]
					if !yield(one) {
						return
					}
				}
			}
		}
	}
}

// cutsWithAMove cuts a line and moves Joe or a fire by a step, which can keep a
// race as close as it was.
func cutsWithAMove(m fire.Maze) iter.Seq[fire.Maze] {
	return func(yield func(fire.Maze) bool) {
		if len(m.Squares) <= tinySquares || len(m.Squares) > small/2 {
			return
		}
		for cut := range cuts(m) {
			for i, square := range cut.Squares {
				if square != fire.Joe && square != fire.Fire || bytes.Count(cut.Squares, []byte{fire.Fire}) > 3 {
					continue
				}
				for to := range cut.Neighbours(i) {
					moved := cut.Clone()
					moved.Squares[i] = cut.Squares[to]
					moved.Squares[to] = square
					if !yield(moved) {
						return
					}
				}
			}
		}
	}
}
